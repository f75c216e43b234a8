export { default } from "../../chat/tools/look_up_order.ts";
