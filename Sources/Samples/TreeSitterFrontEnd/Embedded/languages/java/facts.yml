# The keys are explained in docs/facts.md.
enum-cases-are-objects: true
iterators: Iterator ListIterator Enumeration
sequences: Iterable
shared-instances: getInstance INSTANCE
common-types: >
  Exception RuntimeException Throwable Error StringBuilder StringBuffer Comparable AutoCloseable Closeable Class Thread
  Random Scanner UUID BigDecimal BigInteger Date LocalDate LocalDateTime Instant Duration Logger Entry Objects Arrays
  Collections Collectors AtomicInteger AtomicLong AtomicBoolean
types:
  many: >
    Collection List ArrayList LinkedList CopyOnWriteArrayList Vector Stack Set HashSet LinkedHashSet TreeSet SortedSet
    EnumSet CopyOnWriteArraySet Map HashMap LinkedHashMap TreeMap SortedMap EnumMap WeakHashMap IdentityHashMap
    Hashtable ConcurrentMap ConcurrentHashMap Queue Deque ArrayDeque PriorityQueue BlockingQueue LinkedBlockingQueue
    ArrayBlockingQueue ConcurrentLinkedQueue ConcurrentLinkedDeque Stream
  optional: Optional WeakReference SoftReference
  pointer: AtomicReference ThreadLocal Future CompletableFuture
  function: Function BiFunction Supplier Callable UnaryOperator BinaryOperator
  procedure: Runnable Consumer BiConsumer
  predicate: Predicate BiPredicate Comparator
  Bool: boolean Boolean
  Int: int long short byte char Integer Long Short Byte Character
  Double: float double Float Double
  String: String CharSequence
  Any: Object Serializable Cloneable
  Void: void Void
  inferred: var val
functions:
  wraps: >
    Optional.of Optional.ofNullable Objects.requireNonNull requireNonNull Collections.unmodifiableList
    Collections.unmodifiableSet List.copyOf Set.copyOf Arrays.copyOf ImmutableList.copyOf
  collects: List.of Set.of Map.of Stream.of Arrays.asList asList Arrays.stream Collections.singletonList
  creates: new
  maps: .map .flatMap .mapToInt .mapToDouble
  visits: .forEach
  lends: .ifPresent .ifPresentOrElse
  ignored: System Math LOGGER LOG log String.format String.valueOf
methods:
  adds: add addAll addFirst addLast addElement offer offerLast push put putAll putIfAbsent computeIfAbsent set append
  fetches: get getOrDefault computeIfAbsent getFirst getLast peek peekFirst peekLast elementAt next
  removes: remove removeFirst removeLast removeIf removeElement poll pollFirst pollLast pop take
  searches: findFirst findAny anyMatch
  keeps: stream parallelStream iterator values entrySet filter sorted reversed toList toArray collect subList
  unwraps: get orElse orElseGet orElseThrow getValue
  invokes: run call apply accept test get compare
  copies: clone
idioms:
  getters: |
    class $Type {
      $type get$Field() { return this.$field; }
    }
  setters: |
    class $Type {
      void set$Field($type $field) { this.$field = $field; }
    }
  constructor: |
    class $Type {
      $Type($type $field) { this.$field = $field; }
    }
  private-constructor: |
    class $Type { private $Type() {} }
  builder: |
    class $Type {
      static $TypeBuilder builder() { return new $TypeBuilder(); }
      static class $TypeBuilder {
        private $type $fieldValue;
        $TypeBuilder $field($type value) { this.$fieldValue = value; return this; }
        $Type build() {
          return new $Type(
            this.$fieldValue,
            null);
        }
      }
    }
  observable: |
    interface Observer { void update(Observable source, Object change); }
    class $Type {
      private List<Observer> observers;
      void addObserver(Observer observer) { observers.add(observer); }
      void notifyObservers(Object change) { for (Observer observer : observers) observer.update(this, change); }
    }
  bound-properties: |
    interface PropertyChangeListener { void propertyChange(Object event); }
    class $Type {
      private List<PropertyChangeListener> propertyListeners;
      void addPropertyChangeListener(PropertyChangeListener added) { propertyListeners.add(added); }
      private void firePropertyChange(Object event) { propertyListeners.forEach(one -> one.propertyChange(event)); }
    }
