# The keys are explained in docs/facts.md.
duck-typed: true
omits-brackets: true
assignment-declares: true
abstract-classes-are-interfaces: true
sigils: "@:$"
implicit-parameter: it
iterators: Enumerator
sequences: Enumerable
shared-instances: instance
common-types: StandardError ArgumentError RuntimeError NotImplementedError Time File Mutex Symbol Struct Comparable
types:
  many: Array Hash Set Queue
  function: Proc
  Int: Integer
  Double: Float
  String: String
  Any: Object
  Self: new self class
functions:
  wraps: lambda proc Array Marshal.load
  creates: "*.new"
  copies: Marshal.dump
  maps: .map .flat_map .filter_map .collect
  visits: >
    .each .each_value .each_pair .each_key .each_with_object .reverse_each .inject .reduce .sum .all? .none? .min_by
    .max_by .group_by .partition .delete_if .reject! .select! .map! .with_index .to_h .take_while
  lends: .then
  ignored: format sprintf require require_relative block_given?
methods:
  adds: << push append unshift prepend add store concat merge! insert
  fetches: first last fetch dig
  removes: pop shift delete delete_at
  searches: find detect any?
  keeps: select filter reject sort sort_by reverse values compact uniq to_a each each_with_index flatten
  unwraps: freeze tap
  invokes: call new
  extends: extend
  copies: dup clone
idioms:
  cloneable: |
    class $Type
      def clone = $Type.new(self)
    end
  # The standard library passes on whatever such a class does not answer.
  delegator: |
    class SimpleDelegator
      def initialize(object); @delegate = object; end
      def __getobj__ = @delegate
      def method_missing(name, *arguments) = @delegate.send(name, *arguments)
    end
  # Any object with an `each` hands out iterators over it.
  enumerable: |
    class $Type
      def to_enum = Enumerator.new
    end
  writers: |
    class $Type
      def $field=(value); @$field = value; end
    end
  # The standard library keeps the observers for a class that includes its module.
  observable: |
    class $Type
      def add_observer(observer) = @observer_peers << observer
      def notify_observers(change)
        @observer_peers = [] unless @observer_peers
        @observer_peers.each { |observer| observer.update(change) }
        nil
      end
    end
