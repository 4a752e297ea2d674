# The keys are explained in docs/facts.md.
enum-cases-are-objects: true
implicit-parameter: it
interpolation: $
iterators: Iterator MutableIterator ListIterator
sequences: Iterable MutableIterable Sequence
shared-instances: getInstance INSTANCE
common-types: >
  Exception RuntimeException Throwable StringBuilder Comparable AutoCloseable Pair Triple Regex Random UUID BigDecimal
  Date LocalDate Instant Duration ByteArray IntArray KClass
types:
  many: >
    Array Collection MutableCollection List MutableList ArrayList LinkedList CopyOnWriteArrayList Set MutableSet HashSet
    LinkedHashSet Map MutableMap HashMap LinkedHashMap ConcurrentHashMap ArrayDeque Deque Queue Stack
  optional: Optional WeakReference
  pointer: Lazy Result Deferred AtomicReference
  procedure: Runnable
  Bool: Boolean
  Int: Int Long Short Byte Char
  Double: Double Float
  String: String CharSequence
  Any: Any Serializable Cloneable
  Void: Unit Nothing
functions:
  wraps: lazy requireNotNull checkNotNull
  collects: >
    listOf mutableListOf arrayListOf emptyList arrayOf setOf mutableSetOf hashSetOf emptySet mapOf mutableMapOf
    hashMapOf linkedMapOf emptyMap
  maps: .map .mapNotNull .flatMap
  visits: .forEach
  lends: .let .run run synchronized
  ignored: require check
methods:
  adds: add addAll addFirst addLast push offer put putIfAbsent getOrPut computeIfAbsent plus set append appendLine putAll
  fetches: get getValue getOrNull getOrElse getOrDefault getOrPut computeIfAbsent last lastOrNull peek next
  removes: remove removeAt removeFirst removeLast removeLastOrNull removeFirstOrNull pop poll
  searches: first firstOrNull find firstNotNullOf firstNotNullOfOrNull
  keeps: >
    filter filterNot filterIsInstance sorted sortedBy reversed asReversed values toList toMutableList toSet toTypedArray
    asSequence iterator
  unwraps: apply also takeIf
  invokes: invoke run
  copies: copy clone
