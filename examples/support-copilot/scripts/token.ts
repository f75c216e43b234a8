// Prints a token for an hour: npm run -s token -- <id> <tenant>
import { signToken } from "../src/tokens.ts";
import { findUser, users } from "../src/users.ts";

const user = findUser(process.argv[2], process.argv[3]);
if (user) {
  console.log(await signToken(user));
} else {
  console.error(`Name a user and their tenant: ${users.map((it) => `${it.id} ${it.tenant}`).join(", ")}.`);
  process.exitCode = 1;
}
