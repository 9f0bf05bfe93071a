// Reads a list of Discord messages on stdin, as discord.js and a parser of Discord's Markdown do.
// It throws if one breaks a limit. Else it prints, for each, the text and the kinds of markup in it.
import { readFileSync } from "node:fs";
import { EmbedBuilder, embedLength } from "@discordjs/builders";
import markdown from "discord-markdown-parser";

function read(message) {
  const markup = new Set();
  const shown = (nodes) =>
    nodes
      .map(({ type, content, name }) => {
        if (type === "twemoji") return name;
        markup.add(type);
        if (type === "br" || type === "newline") return "\n";
        return Array.isArray(content) ? shown(content) : (content ?? "");
      })
      .join("");
  const texts = [message.content];
  let length = 0;
  for (const { title, description, fields, footer, color } of message.embeds ?? []) {
    // Only the setters check anything.
    const embed = new EmbedBuilder()
      .setTitle(title ?? null)
      .setDescription(description ?? null)
      .setColor(color)
      .addFields(fields)
      .setFooter(footer ?? null);
    length += embedLength(embed.toJSON());
    texts.push(title, description, ...fields.flatMap(({ name, value }) => [name, value]));
  }
  if (length > 6000) throw new Error(`The embeds hold ${length} characters`);
  const text = texts.filter(Boolean).map((each) => shown(markdown.parse(each, "extended")));
  return { text: text.join("\n"), markup: [...markup].sort() };
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(read)));
