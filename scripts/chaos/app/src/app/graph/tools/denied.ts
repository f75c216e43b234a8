export { default } from "../../errands/tools/denied.ts";
