// For b4's own packages. Anything here can change in any release.
export type { CallStoreOf } from "./call-store.ts";
export {
  checkSubject,
  type ErasureStore,
  markOf,
  marksOf,
  type Subject,
  withoutErasedIds,
} from "./erasure-store.ts";
export type {
  IssuedRecord,
  RecordPage,
  RecordQuery,
  RecordStore,
  RecordWrite,
  StoredRecord,
} from "./record-store.ts";
export {
  backUpStorage,
  type EventStore,
  type GraphStore,
  type LeaseStore,
  openStorage,
  type StorageDriver,
  type Stores,
} from "./stores.ts";
export {
  applyEdit,
  type ListedThread,
  scopesOf,
  statusOfThread,
  type ThreadCursor,
  type ThreadEdit,
  type ThreadFilter,
  type ThreadInfo,
  type ThreadPage,
  type ThreadStatus,
} from "./thread-info.ts";
export {
  type CommitOutcome,
  type EventBatch,
  type Grant,
  type GrantHolder,
  type GraphRow,
  type GraphRowChanges,
  type InspectedThread,
  keyOfGrant,
  type Lease,
  type ListedGrant,
  type StoredThread,
  type ThreadStore,
  type Transaction,
} from "./thread-store.ts";
export {
  type Allowance,
  amountsOf,
  type Counter,
  keyOfCounter,
  type QuotaStore,
  type Scope,
  tokenCountsOf,
  USAGE_AMOUNTS,
  type UsageAmounts,
  type UsageDimension,
  type UsageQuery,
  type UsageRow,
  type UsageStore,
  type UsageTotal,
  windowOf,
} from "./usage-store.ts";
export {
  type Claim,
  ERASED_BODY,
  type StoredWakeUp,
  type WakeUp,
  type WakeUpChanges,
  type WakeUpStore,
} from "./wake-up-store.ts";
