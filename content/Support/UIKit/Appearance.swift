import Foundation

open class UIColor: NSObject, @unchecked Sendable {
    open class var label: UIColor { UIColor() }
    open class var systemBackground: UIColor { UIColor() }
    open class var black: UIColor { UIColor() }
    open class var white: UIColor { UIColor() }
    open class var yellow: UIColor { UIColor() }

    public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init()
    }
}

open class UIFont: NSObject, @unchecked Sendable {
    public struct TextStyle: Hashable, RawRepresentable, Sendable {
        public static let body = TextStyle(rawValue: "body")
        public static let headline = TextStyle(rawValue: "headline")
        public static let largeTitle = TextStyle(rawValue: "largeTitle")

        public let rawValue: String

        public init(rawValue: String) {
            self.rawValue = rawValue
        }
    }

    open class func preferredFont(forTextStyle style: TextStyle) -> UIFont { UIFont() }
    open class func boldSystemFont(ofSize fontSize: CGFloat) -> UIFont { UIFont() }
}

open class UIImage: NSObject, @unchecked Sendable {
    /// Unlike UIKit's, this one has no catalogue to look in, and finds every name.
    public init?(systemName name: String) {}
}
