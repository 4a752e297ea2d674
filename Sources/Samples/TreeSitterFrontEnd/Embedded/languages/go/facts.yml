# The keys are explained in docs/facts.md.
conforms-implicitly: true
needs-self: true
iterators: Seq Seq2
common-types: Mutex RWMutex Once WaitGroup Context Time Duration Builder Buffer T
types:
  many: List Map
  pointer: Pointer
  Bool: bool
  Int: int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 byte rune
  Double: float32 float64
  String: string
  Any: any interface{} struct{} comparable
  Void: error
functions:
  collects: append
  wraps: slices.Clone maps.Clone sync.OnceValue
  iterates: slices.IndexFunc slices.ContainsFunc slices.DeleteFunc slices.SortFunc
  ignored: fmt log errors strings strconv len cap
methods:
  adds: PushBack PushFront Store LoadOrStore <- WriteString WriteByte WriteRune
  fetches: Front Back Load LoadOrStore
  removes: Remove Delete delete clear
  unwraps: Value Load
idioms:
  unexported: |
    func new$Type() *$Type { return &$Type{} }
