title: Observer
category: behavioural
intent: Tell any number of objects about a change, without knowing who they are.
usual-names: "*Observer*|*Observable*"
roles:
  subject: Announces its changes.
  contract: What the subject knows of its observers.
  observer: {count: 0+, about: Wants to hear of them.}
example: |
  protocol Lookout: AnyObject { func tideTurned() }
  final class Harbour {
      private var lookouts: [Lookout] = []
      func post(_ lookout: Lookout) { lookouts.append(lookout) }
      func turnTide() { announce() }
      private func announce() { lookouts.forEach { $0.tideTurned() } }
  }
forms:
  - name: with a list of observers
    roles: {contract: {also: outside}}
    require:
      - contract is an abstraction
      - subject notifies each contract
      - subject is given contract: observers have to be able to sign up
      - observer is a kind of contract
    distinguish:
      - subject is not a kind of contract or subject does not relay to each of its parts
  - name: with observers of one type
    roles: {observer: {count: 1+}}
    require:
      - subject notifies each observer
      - subject is given observer or subject creates observer
    distinguish:
      - subject is not any observer
      - observer is a class or observer is a protocol or observer holds a closure
    example: |
      final class Pilot { func wake() {} }
      final class Harbour {
          var pilots: [Pilot] = []
          func turnTide() { pilots.forEach { $0.wake() } }
      }
  - name: with closures
    roles: {subject: {also: top-level}}
    require:
      - subject tells the functions that sign up
    example: |
      final class Harbour {
          private var calls: [(Int) -> Void] = []
          func watch(_ call: @escaping (Int) -> Void) { calls.append(call) }
          func rise(to depth: Int) { calls.forEach { $0(depth) } }
      }
  - name: with a property observer
    require:
      - subject reports each change to a listener
    example: |
      final class Gauge {
          var onChange: ((Int) -> Void)?
          var depth = 0 { didSet { onChange?(depth) } }
      }
  - name: with a framework's publisher
    roles: {observer: {count: 1+, also: top-level}}
    require:
      - subject publishes its changes
      - observer subscribes to any subject
    example: |
      final class Gauge { @Published var depth = 0 }
      final class Dial { func watch(_ gauge: Gauge) { _ = gauge.$depth.sink { print($0) } } }
  - name: with notifications
    languages: [swift]
    roles: {subject: {also: top-level}, observer: {count: 1+, also: top-level}}
    require:
      - subject calls post()|postNotificationName()
      - observer awaits a notification from subject
    example: |
      struct Gauge { func rise() { NotificationCenter.default.post(name: .rose, object: nil) } }
      struct Dial { func watch() { _ = NotificationCenter.default.publisher(for: .rose) } }
flaws:
  - name: a subject that does not keep its observers
    where: >-
      subject holds many X, subject fails to keep P, P has the type X,
      X is contract or X is a closure
    say: "{subject} is given the observer '{P}' but never stores it"
    at: P
    example: {old: lookouts.append(lookout), new: print(lookout)}
  - name: a subject that notifies nobody
    where: >-
      subject holds many X, X is a closure or X is shown, subject keeps a given X,
      subject does not work with X, subject does not notify each anything,
      subject has the main member M, M ends at E
    say: "{subject} keeps its observers but never calls one"
    at: E
    example: {old: "$0.tideTurned()", new: "print($0)"}
  - name: a notification that nothing sends
    where: >-
      subject has M, M is a method, M sends a notification, M is never called,
      subject does not have a used notifier
    say: "nothing calls {subject}.{M}, so the observers never hear of a change"
    fix: call it where the state changes
    at: M
    example: {old: "{ announce() }", new: "{}"}
  - name: a subscription that removes the earlier ones
    where: >-
      subject has its own M, M takes in P, P flows into R, R is adding, R changes the property N,
      R follows S, S is clear()|Clear()|removeAll(), S does not take in anything,
      S is not after a test, S is sent to V, V comes from N
    say: "{subject}.{M} empties '{N}' first, so only the latest observer is ever told"
    at: S
    example:
      old: "lookouts.append(lookout)"
      new: "lookouts.removeAll(); lookouts.append(lookout)"
  - name: a list of observers that nothing adds to
    where: >-
      T has the property K, K is named N, T calls each of N, T does not alter N,
      T is not given the value of N, T has the public operation M, M has a body, M takes in P,
      P is not put to use, M does not read a property, M does not have several parameters
    say: "{T} is given the observer '{P}' but never adds it to '{K}'"
    at: M
    example:
      language: python
      code: |
        class Harbour:
            def __init__(self): self.lookouts = []
            def post(self, lookout): pass
            def turn_tide(self):
                for lookout in self.lookouts: lookout.wake()
define:
  M sends a notification: >-
    M performs S, S is a call, S is on a property, S is on an element or S touches a closure
  T has a used notifier: T has M, M sends a notification, M is used
  T tells the functions that sign up:
    - T notifies each closure, T is given a closure or T does not hold a closure privately
    - >-
      T makes the call S, S is <-()|send(), S is on an element, T has M, M changes a property,
      M is typed
    - >-
      T has M, M takes in P, P flows into S, S is adding, S changes the property N,
      T calls each of N
  T calls each of N: >-
    T makes the call S, S is on an element, S does not reach anything, S is sent to V,
    V comes from N, V does not have the type a declared type, S is not adding, S is not removing
  T reports each change to a listener: >-
    T announces its changes to X, X is a protocol or X is a closure, T is given X,
    T does not change its X
  T publishes its changes:
    - T is marked @Published|@Observable
    - T is marked @objc|@objcMembers, T keeps state
    - >-
      T holds PassthroughSubject|CurrentValueSubject|AsyncStream*|AsyncThrowingStream*|*StateFlow|*SharedFlow|*LiveData
    - T returns AsyncStream|AsyncThrowingStream, T calls yield()
    - T is a kind of ObservableObject, T uses objectWillChange()
    - >-
      T is a kind of EventEmitter|EventTarget|Observable,
      T calls emit()|dispatchEvent()|notifyObservers()|notify_observers()
  T subscribes to X:
    - >-
      T calls sink()|assign()|onReceive()|withObservationTracking()|makeAsyncIterator()|publisher()|collect(),
      T knows X
    - >-
      T calls on()|once()|addListener()|addEventListener()|addObserver()|add_observer()|observe(),
      T knows X
    - >-
      T has M,
      M carries @ObservedObject|@StateObject|@EnvironmentObject|@Bindable|@State|@Environment,
      M has the result X
    - T is a kind of View, T holds X, X carries @Observable
  S names the notification N: S takes in V, V is not self, V is named N
  T posts N: T makes the call S, S is post()|postNotificationName(), S names the notification N
  T listens with S: >-
    T makes the call S, S is addObserver()|addObserverForName()|publisher()|notifications()
  # A name that is spelled out in a string cannot be compared.
  T awaits a notification from X:
    - T listens with S, S names the notification N, T is shown with X, X posts N
    - >-
      T listens with S, T is shown with X,
      X does not post anything or S does not name the notification anything
  # A step that nothing calls. A missing client is no evidence, so a public one counts only if a
  # client is shown.
  # A client that never calls a public notifier is evidence only if it does change the subject.
  T is changed by a client: >-
    T is shown with G, G is a usage example, G runs S, S touches X, X counts as T or T counts as X,
    S is an assignment or S calls a setter
  S calls a setter: >-
    S reaches K, K is a method, K leads to R, R sets the property anything, R gives V, V is not many
  M is never called:
    - M is private, M is not used, M does not carry anything
    - M is protected, M is not used, M does not carry anything, M belongs to T, T is not abstract
    - M is not used, M does not carry anything, M belongs to T, T is changed by a client
related: [mediator, delegate, mvvm]
