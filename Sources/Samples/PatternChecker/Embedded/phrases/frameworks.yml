# What the names of well-known frameworks tell. A name that the program declares itself proves
# nothing.
define:
  T rests on X: T is X or T is a kind of X, X is not a declared type, X is not an alias
  # One of Apple's. It plays a role only where the role admits types from outside.
  T is a framework type:
    - T is UI*|NS*|WK*|MK*|SK*|AV*|CG*|CA*|CL*|URL*
    - >-
      T is Bundle|Calendar|Data|Date|DateFormatter|FileManager|IndexPath|JSONDecoder|JSONEncoder|Locale
    - T is Notification|NotificationCenter|NumberFormatter|OperationQueue|Timer|UserDefaults
  T is a test case: T is a kind of XCTestCase
  T is a view controller:
    - T rests on *ViewController|UI*Controller|NSWindowController
    - T rests on AppCompatActivity|ComponentActivity|FragmentActivity
  # View controllers too.
  T is a view:
    - T is a view controller
    - >-
      T rests on View|*ViewRepresentable|JFrame|JPanel|JComponent|UserControl|ContentPage|React.Component
    - >-
      T rests on X, X is a framework type,
      X is *View|*Cell|*Label|*Button|*Control|*Field|*Switch|*Slider
    - T rests on X, X is a framework type, X is *Picker|*Bar|*Window|*Stepper
  # The system creates it, so nobody could hand it anything.
  T starts the app: T carries @main or T is a kind of *ApplicationDelegate|*SceneDelegate
  M is injected: M carries @Environment|@EnvironmentObject|@Inject|@Injected|@Autowired

  S adds a subview: S is addSubview()|addArrangedSubview()|insertSubview()
  A adds X as a subview:
    - A runs S, S adds a subview, S takes in V, V is not a literal, V stands for X
    - A runs S, S adds a subview, S does not take in anything, S is X
  S adds a child:
    - S is a call, S is addChild*()
    - >-
      S is a call, S is sent to V, V is self, S reaches M, M makes the call R, R is addChild*(),
      R is given a parameter
  T adds X as a child: T has its own M, M performs S, S adds a child, S takes in V, V stands for X

  # Other than as the default of a property that can be replaced.
  M fetches with S: >-
    M performs S, S is sent to R, R is a type, S gives V, V is shared,
    M is not settable or S is not in an initial value
  T fetches a singleton: >-
    T has M, M fetches with S, S gives V, V has the type X, T does not count as X

  S is given a number: S takes in V, V is a literal, V does not have the type String
  S names a colour:
    - >-
      S is black()|white()|gray()|lightGray()|darkGray()|red()|green()|blue()|cyan()|yellow()|magenta()
    - >-
      S is orange()|purple()|brown()|pink()|blackColor()|whiteColor()|grayColor()|lightGrayColor()|darkGrayColor()
    - >-
      S is redColor()|greenColor()|blueColor()|cyanColor()|yellowColor()|magentaColor()|orangeColor()
    - S is purpleColor()|brownColor()
  # A bare `.red` is a colour only if what takes it is.
  M has the colour S:
    - >-
      M performs S, S is a creation, S is given a number, S gives V,
      V is a new UIColor|NSColor|Color
    - >-
      M performs S, S names a colour, S is sent to V, V is a type,
      V has the type UIColor|NSColor|Color
    - >-
      M performs S, S names a colour, S is sent to V, V is a type, V is not known, S is named N,
      M performs R, R is *Color()|foregroundStyle()|background()|tint()|fill(), R takes in W,
      W is named N
  A spells out a colour: A includes M, M has the colour anything

  # It reaches a disk, a database or a network.
  T is a storage type:
    - >-
      T is not a declared type,
      T is URLSession|UserDefaults|FileManager|ModelContext|ModelContainer|Realm|CKDatabase
    - >-
      T is not a declared type,
      T is NSManagedObjectContext|NSPersistentContainer|NSFetchRequest|*Database|SQLite*
    - >-
      T is not a declared type,
      T is Connection|SqlConnection|EntityManager|JdbcTemplate|DbContext|PDO|HttpClient
