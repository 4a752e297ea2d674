type-position: before
semicolons: true
declares: var
imports: using namespace
self: this
prefixes: new await ref in out readonly
inherits: where
catch-alls: partial delegate dynamic
standard: >
  String Object Console Array Double Random Timer Thread Stream Action Exception Convert Stack
  Queue Encoding Assert Write WriteLine Length Count Remove Contains Select Where First Format
members:
  any: >
    ToString Equals GetHashCode GetType MemberwiseClone ReferenceEquals HasValue Value
    GetValueOrDefault Should ShouldBe Dump
  enum: HasFlag CompareTo
  record: Deconstruct
  IDisposable: Dispose
  ICloneable: Clone
  IComparable: CompareTo
  IEquatable Serializable Obsolete Flags Test TestMethod Fact: ''
