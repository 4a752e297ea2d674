type-position: before
accessors: [., '::']
getter-prefixes: [get, set, is]
semicolons: true
declares: var
imports: import package
self: this
prefixes: new final
inherits: extends implements permits
standard: >
  String Object Integer Double Float Short Boolean Character Number System Thread Stream Optional
  Collection Collections Arrays Objects Files Paths Timer Random Record Error Exception Logger
  Reader Writer Buffer Stack Queue Deque Vector Clock Locale Pattern Matcher Function Consumer
  print println printf format length equals filter remove contains append insert start close
members:
  any: toString equals hashCode getClass clone notify notifyAll wait finalize
  enum: values valueOf name ordinal compareTo getDeclaringClass describeConstable
  Comparable: compareTo
  Runnable: run
  Callable: call
  AutoCloseable Closeable: close
  Iterable: iterator forEach spliterator
  Iterator: hasNext next remove forEachRemaining
  Serializable Cloneable Override Deprecated FunctionalInterface SuppressWarnings SafeVarargs: ''
  Nullable NonNull Test Inject Autowired: ''
  # Lombok's annotations that add nothing but constructors and the methods of every object.
  NoArgsConstructor ToString EqualsAndHashCode SneakyThrows: ''
  RequiredArgsConstructor AllArgsConstructor: of
  Slf4j: log LOGGER
