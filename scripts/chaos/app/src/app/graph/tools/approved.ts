export { default } from "../../errands/tools/approved.ts";
