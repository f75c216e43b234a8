import type { Principal, Restore } from "@b4run/sdk";

// Threads are listed only for someone who has signed in.
export default (): Principal => ({ id: "bench" });

export const restore: Restore = ({ id }) => ({ id });
