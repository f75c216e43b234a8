// Imported before the app. What is set here wins over `.env`, so no test can reach a real model.
import { randomBytes } from "node:crypto";

process.env.JWT_SECRET = randomBytes(32).toString("hex");
process.env.ACME_OPENAI_API_KEY = "";
process.env.GLOBEX_OPENAI_API_KEY = "";
process.env.PUBLIC_URL = "https://copilot.example";
