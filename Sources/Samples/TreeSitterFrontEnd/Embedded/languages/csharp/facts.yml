# The keys are explained in docs/facts.md.
iterators: IEnumerator IAsyncEnumerator
sequences: IEnumerable IAsyncEnumerable
shared-instances: Instance GetInstance
common-types: >
  Exception EventArgs StringBuilder IComparable IEquatable IDisposable Type Thread Random Guid DateTime TimeSpan
  KeyValuePair CancellationToken Enumerable
types:
  many: >
    List IList IReadOnlyList ICollection IReadOnlyCollection Collection ObservableCollection ArrayList LinkedList
    Dictionary IDictionary IReadOnlyDictionary SortedDictionary ConcurrentDictionary Hashtable HashSet ISet Queue Stack
    ConcurrentQueue ConcurrentBag ConcurrentStack
  optional: Nullable WeakReference
  pointer: Tuple Lazy Task ValueTask
  function: Func Converter
  procedure: Action EventHandler PropertyChangedEventHandler
  predicate: Predicate Comparison
  Bool: bool Boolean
  Int: int uint long ulong short ushort byte char Int32 Int64
  Double: float double decimal Double Decimal
  String: string String
  Any: object Object dynamic ICloneable
  Void: void
  inferred: var
functions:
  maps: .Select .SelectMany
  visits: .ForEach
  ignored: Console Math Debug nameof string String
methods:
  adds: Add AddRange AddLast AddFirst Insert Push Enqueue TryAdd GetOrAdd Append AppendLine AppendFormat
  fetches: Last LastOrDefault Peek ElementAt GetOrAdd GetValueOrDefault TryGetValue
  removes: Remove RemoveAt RemoveAll Pop TryPop Dequeue TryDequeue TryTake
  searches: First FirstOrDefault Find Single SingleOrDefault
  keeps: Where OrderBy OrderByDescending Reverse Values ToList ToArray AsReadOnly
  unwraps: Value Item1
  invokes: Invoke
  copies: MemberwiseClone Clone
