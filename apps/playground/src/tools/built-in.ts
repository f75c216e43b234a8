import { z } from "zod";
import { theme, themeSchema } from "../state/settings.ts";

export interface BrowserTool {
  name: string;
  description: string;
  /** A JSON Schema. */
  parameters: Record<string, unknown>;
  /** Without it, the user gives the result. */
  run?: (input: unknown) => string;
}

export const confirmSchema = z.object({ question: z.string().describe("What the user is asked to confirm") });
const setThemeSchema = z.object({ theme: themeSchema });

export const CONFIRM = "confirm";

export const BUILT_IN_PROMPTS = [
  "What is my time zone?",
  "Switch to the dark theme",
  "Ask me to confirm something",
];

export const BUILT_IN_TOOLS: BrowserTool[] = [
  {
    name: "get_time_zone",
    description: "Read the user's time zone from their browser.",
    parameters: { type: "object", properties: {} },
    run: () => Intl.DateTimeFormat().resolvedOptions().timeZone,
  },
  {
    name: CONFIRM,
    description: "Ask the user a yes-or-no question in a dialog.",
    parameters: z.toJSONSchema(confirmSchema),
  },
  {
    name: "set_theme",
    description: "Change the page's colour theme.",
    parameters: z.toJSONSchema(setThemeSchema),
    run(input) {
      theme.value = setThemeSchema.parse(input).theme;
      return `The theme is now ${theme.value}.`;
    },
  },
];
