/// The attributes that are copied as they are, and the characters that each may hold. None of them
/// can name a script, a style or a URL. Paint, classes, ids and links are not copied but written
/// afresh.
enum AllowedAttributes {
    private static let numbers = Set("0123456789.,-+e% ".utf8)
    private static let words = Set(
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_".utf8)
    private static let numbersAndWords = numbers.union(words)
    private static let transforms = numbersAndWords.union("()".utf8)
    private static let colours = words.union("#".utf8)

    private static let paint = [
        "stroke-width", "stroke-dasharray", "stroke-opacity", "fill-opacity", "stroke-linecap",
        "fill-rule",
        "transform",
    ]
    private static let font = [
        "font-family", "font-size", "font-weight", "font-style", "font-stretch",
    ]
    private static let byElement = [
        "g": ["transform", "opacity"],
        "polygon": ["points"] + paint,
        "polyline": ["points"] + paint,
        "ellipse": ["cx", "cy", "rx", "ry"] + paint,
        "circle": ["cx", "cy", "r"] + paint,
        "rect": ["x", "y", "width", "height", "rx", "ry"] + paint,
        "line": ["x1", "y1", "x2", "y2"] + paint,
        "path": ["d"] + paint,
        "text": [
            "x", "y", "text-anchor", "text-decoration", "baseline-shift", "dominant-baseline",
            "fill-opacity",
            "transform",
        ] + font,
        "tspan": ["font-weight", "font-style", "text-decoration"],
        "marker": [
            "viewBox", "refX", "refY", "markerWidth", "markerHeight", "markerUnits", "orient",
        ],
        "linearGradient": ["gradientUnits", "x1", "y1", "x2", "y2"],
        "radialGradient": ["cx", "cy", "r", "fx", "fy"],
        "stop": ["offset"],
    ]

    static func of(_ element: SVGElement) -> [SVGWriter.Attribute] {
        byElement[element.name, default: []].compactMap { name in
            guard let value = element[name], value.utf8.allSatisfy(characters(for: name).contains)
            else { return nil }
            return .text(name, value)
        }
    }

    static func isWord(_ value: Substring) -> Bool { value.utf8.allSatisfy(words.contains) }
    /// A colour's name or `#rrggbb`, or an opacity.
    static func isPaint(_ value: String) -> Bool {
        value.utf8.allSatisfy(colours.contains) || Double(value) != nil
    }

    private static func characters(for name: String) -> Set<UInt8> {
        switch name {
        case "transform": transforms
        case "d", "gradientUnits", "text-anchor", "text-decoration", "baseline-shift",
            "dominant-baseline",
            "stroke-linecap", "fill-rule", "markerUnits", "orient":
            numbersAndWords
        case _ where font.contains(name):
            numbersAndWords
        default: numbers
        }
    }
}
