export { default } from "../../errands/tools/ignored.ts";
