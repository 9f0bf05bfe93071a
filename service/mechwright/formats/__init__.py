"""Sheet → text, Markdown, HTML, Discord, Roll20 and Foundry."""
