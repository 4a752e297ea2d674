type-position: after
declares: var const func type
imports: import package
standard: >
  string strings error errors bytes context float32 float64 append close delete panic print
  println recover Print Printf Println Sprint Sprintf Fprint Fprintf Error Errorf Fatal Fatalf
  String Write Close Unlock
members:
  error: Error
  Mutex RWMutex: Lock Unlock TryLock RLock RUnlock TryRLock RLocker Mutex RWMutex
