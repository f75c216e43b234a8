// Prints a token for an hour: npm run -s token -- <id> <tenant> [role]
import { signToken } from "../src/tokens.ts";
import { userSchema } from "../src/user.ts";

const [id, tenant, role = "agent"] = process.argv.slice(2);
console.log(await signToken(userSchema.parse({ id, tenant, role })));
