// Packs the documents in one folder into a compendium, and extracts that into another.
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";

const [source, pack, extracted] = process.argv.slice(2);
await compilePack(source, pack);
await extractPack(pack, extracted);
