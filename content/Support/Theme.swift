protocol Theme {
    var background: UIColor { get }
    var headingColor: UIColor { get }
    /// At the default text size.
    var headingFont: UIFont { get }
}

struct NavyTheme: Theme {
    let background = UIColor(
        red: 0, green: 0, blue: 0.4, alpha: 1)
    let headingColor = UIColor.white
    let headingFont = UIFont.boldSystemFont(ofSize: 28)
}

enum Symbol: String, CaseIterable {
    case refresh = "arrow.clockwise"

    var image: UIImage? { UIImage(systemName: rawValue) }
}
