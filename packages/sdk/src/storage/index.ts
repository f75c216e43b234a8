// For b4's own packages. Anything here can change in any release.
export { isStorageDriver, openStorage, type StorageDriver } from "./storage.ts";
export type {
  CommitOutcome,
  EventBatch,
  EventStore,
  Grant,
  GraphRow,
  GraphStore,
  Lease,
  LeaseStore,
  RecordWrite,
  StoredThread,
  Stores,
  ThreadInfo,
  ThreadPage,
  ThreadStore,
  Transaction,
} from "./stores.ts";
