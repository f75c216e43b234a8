import type { Principal } from "@b4run/sdk";

// Threads are listed only for someone who has signed in.
export default (): Principal => ({ id: "bench" });
