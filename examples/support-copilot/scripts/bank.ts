// Runs the demo bank, which prints each webhook for you to send: npm run bank
import { openDemoBank } from "./demo-bank.ts";

const port = Number(process.argv[2] ?? 3001);

await openDemoBank(port, ({ order, usd, callback }) => {
  console.log(`Asked to pay $${usd} for ${JSON.stringify(order)}. To report that it is paid:`);
  console.log(`curl ${encodeURI(callback)} -H "content-type: application/json" -d '{"status":"paid"}'`);
});
console.log(`The demo bank is open on port ${port}.`);
