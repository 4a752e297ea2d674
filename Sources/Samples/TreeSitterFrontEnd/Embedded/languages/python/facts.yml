# The keys are explained in docs/facts.md.
duck-typed: true
conforms-implicitly: true
needs-self: true
assignment-declares: true
abstract-classes-are-interfaces: true
iterators: Iterator Generator AsyncIterator
sequences: Iterable AsyncIterable
common-types: Exception ValueError TypeError KeyError RuntimeError Lock Thread Path Decimal TypeVar type datetime bytes
types:
  many: >
    list List set Set frozenset FrozenSet dict Dict tuple Tuple deque Deque defaultdict DefaultDict OrderedDict Sequence
    MutableSequence Collection Mapping MutableMapping Queue WeakSet WeakValueDictionary WeakKeyDictionary
  optional: Optional
  pointer: ClassVar Final Annotated Awaitable
  function: Callable Type
  Bool: bool
  Int: int
  Double: float
  String: str
  Any: Any object ABC Generic Protocol Enum IntEnum StrEnum NamedTuple
  Self: Self cls mcs __class__ type(self)
functions:
  wraps: sorted reversed enumerate iter weakref.ref weakref.proxy weakref.WeakMethod partial functools.partial types.MethodType
  collects: list set tuple dict frozenset SimpleNamespace types.SimpleNamespace
  copies: copy deepcopy copy.copy copy.deepcopy replace dataclasses.replace
  iterates: map filter reduce functools.reduce
  ignored: len range str int float repr sum min max field logging logger
methods:
  adds: append appendleft add insert extend put setdefault
  fetches: get setdefault
  removes: pop popleft popitem remove discard del
  keeps: values items copy
idioms:
  iterator: |
    class $Type(Iterator):
        pass
