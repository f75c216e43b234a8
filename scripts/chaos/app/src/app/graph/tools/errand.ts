export { default } from "../../errands/tools/errand.ts";
