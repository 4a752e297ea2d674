title: Interpreter
category: behavioural
intent: Give each rule of a small language a type, and evaluate a sentence as a tree of them.
usual-names: "*Expression*|*Interpreter*"
roles:
  expression: Can be evaluated.
  nonterminal: {count: 1+, about: Combines the values of other expressions.}
  terminal: {count: 1+, about: Has a value of its own.}
example: |
  protocol Filter { func admits(_ word: String) -> Bool }
  struct Starts: Filter {
      let prefix: String
      func admits(_ word: String) -> Bool { word.hasPrefix(prefix) }
  }
  struct Either: Filter {
      let first, second: Filter
      func admits(_ word: String) -> Bool { first.admits(word) || second.admits(word) }
  }
forms:
  - name: with a type for each rule
    require:
      - nonterminal is a kind of expression
      - nonterminal holds expression
      - >-
        nonterminal relays to expression or nonterminal invokes expression
        or anything walks expression
      - terminal is a kind of expression
      - terminal does not hold expression
    distinguish:
      - nonterminal holds several expression or nonterminal passes a context to expression
  - name: with a list of terminals
    roles: {terminal: {count: 2+}}
    require:
      - terminal is a kind of expression
      - terminal implements anything
      - expression does not have operands
    distinguish:
      - terminal works on a context
      - anything runs a script of expression
    example: |
      final class Pen { var x = 0 }
      protocol Word { func run(_ pen: Pen) }
      struct Left: Word { func run(_ pen: Pen) { pen.x -= 1 } }
      struct Right: Word { func run(_ pen: Pen) { pen.x += 1 } }
      func play(_ words: [Word], with pen: Pen) { for word in words { word.run(pen) } }
  - name: with an enum
    require:
      - expression is an enum
      - expression holds one of its own kind
      - expression switches on itself or anything switches on expression
    example: |
      indirect enum Test {
          case yes, not(Test)
          var passes: Bool { switch self { case .yes: true; case .not(let test): !test.passes } }
      }
flaws:
  - name: an operand that is never evaluated
    where: >-
      T is a kind of expression, T has the property K, K has the result expression, K is named N,
      T fulfils M, M is an evaluation, M does not evaluate N, M ends at E
    say: "{T}.{M} never evaluates its operand '{K}'"
    at: E
    example: {old: second.admits, new: first.admits}
  - name: a rule that ignores its own data
    where: >-
      T is a kind of expression, T is not an abstraction, T ignores the part K, K is not used,
      T fulfils M, M is an evaluation
    say: "{T}.{M} never looks at '{K}'"
    at: M
    example: {old: "word.hasPrefix(prefix)", new: "true"}
define:
  T passes a context to X: >-
    T holds X, T does not hold an optional X, T implements M,
    M takes a declared type or M takes a collection or M is interpret()|eval*(),
    M passes on S, S is given a parameter,
    S touches X, M is typed or T holds many X
  M takes a collection: M takes in P, P is many
  T works on a context: >-
    T implements M, M takes X, X is a declared type, X does not know T, M uses X,
    T does not hand itself to anything
  T runs a script of X: >-
    T makes the call S, S is in a loop or S is in a closure, S takes in anything,
    S is not given self, S touches X
  M is an evaluation: >-
    M is not toString()|ToString()|description()|__str__()|__repr__()|to_s()|String(),
    M is not private
  X has operands: X has the subtype U, U holds X
  M evaluates N:
    - M consults N
    - M leads to S, S is in a loop or S is in a closure, S depends on N
  T invokes X: T makes the call S, S is inward, S reaches K, K is stored, K has the result X
  # One function tests which rule it has, and calls itself for the operands.
  T walks X: >-
    T has M, M passes on S, S is a call, M performs R, R is a mention, R gives V, V has the type Y,
    Y is a kind of X
related: [composite, visitor, specification]
