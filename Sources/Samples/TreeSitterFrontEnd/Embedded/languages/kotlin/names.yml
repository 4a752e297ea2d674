accessors: [., '::']
declares: val var fun typealias
imports: import package
self: this
inherits: where
rebinds: apply with run
standard: >
  String Array Double Float Short Boolean Number Result Error Exception Thread Timer Random
  Sequence Collection State Color Modifier
  print println listOf filter remove contains append count first check require error apply
members:
  any: >
    toString equals hashCode javaClass let also apply run takeIf takeUnless to use Companion
    shouldBe shouldNotBe should
  data: copy component1 component2 component3 component4 component5 component6
  enum: values valueOf entries name ordinal compareTo
  Comparable: compareTo coerceIn coerceAtLeast coerceAtMost rangeTo
  Runnable: run
  Cloneable: clone
  JvmStatic JvmField JvmInline JvmOverloads Deprecated Suppress Volatile Synchronized Test: ''
