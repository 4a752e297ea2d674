# The keys are explained in docs/facts.md.
needs-self: true
interpolation: "{"
iterators: Iterator Iter IterMut IntoIter
sequences: IntoIterator
common-types: Error Formatter Duration Instant PhantomData PathBuf Once AtomicUsize AtomicBool Err
types:
  many: Vec VecDeque LinkedList HashMap BTreeMap HashSet BTreeSet BinaryHeap
  optional: Option Weak OnceCell OnceLock
  pointer: >
    Box Rc Arc Cell RefCell Mutex RwLock MutexGuard Ref RefMut Pin Cow Result Lazy LazyLock LazyCell MaybeUninit
  Bool: bool
  Int: i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize char
  Double: f32 f64
  String: String str
  Any: Any Display Debug Default Drop From Into Deref DerefMut PartialEq Eq Hash PartialOrd Ord Clone Copy
  Void: Send Sync Sized
  Self: Self
functions:
  wraps: Some Ok Rc.clone Arc.clone Rc.downgrade Arc.downgrade mem.take
  creates: "*.new *.default *.with_capacity"
  maps: .map .filter_map .flat_map
  lends: .and_then
  fills: .get_or_init .get_or_insert_with
  ignored: format assert assert_eq drop
methods:
  adds: push push_back push_front insert extend or_insert or_insert_with push_str append set
  fetches: get get_mut first last last_mut next or_insert or_insert_with or_default
  removes: pop pop_back pop_front remove retain
  searches: find find_map any
  keeps: iter iter_mut into_iter values values_mut drain rev filter enumerate cloned collect entry
  unwraps: >
    unwrap expect unwrap_or unwrap_or_else as_ref as_mut as_deref as_deref_mut borrow borrow_mut lock read write upgrade
    take get into to_owned to_string as_ptr as_mut_ptr assume_init_ref
  copies: clone
idioms:
  private-fields: |
    impl $Type { fn new() -> Self { Self {} } }
