import ByteText

/// The elements of SVG 1.1 that draw a still picture, and the attributes that each may have.
enum SVGVocabulary {
    private static let graphics = """
        class style clip-path clip-rule color color-interpolation display filter image-rendering \
        mask opacity fill-opacity stroke-opacity shape-rendering text-rendering visibility \
        xml:lang xml:space
        """
    private static let paint =
        graphics
        + " fill fill-rule stroke stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin"
        + " stroke-miterlimit stroke-width"
    private static let type =
        paint
        + " alignment-baseline baseline-shift dominant-baseline font-family font-size"
        + " font-stretch font-style font-variant font-weight letter-spacing text-anchor"
        + " text-decoration word-spacing"
    private static let markers = " marker-end marker-mid marker-start"
    private static let presentation =
        type + markers
        + " color-interpolation-filters flood-color flood-opacity overflow stop-color writing-mode"
    private static let placed = " transform requiredFeatures systemLanguage"
    private static let drawn = presentation + placed
    private static let shape = paint + placed
    private static let box = " x y width height"
    private static let view = " viewBox preserveAspectRatio"
    private static let lettering = " x y dx dy rotate textLength lengthAdjust"
    private static let gradient =
        "class style color stop-color gradientUnits gradientTransform spreadMethod xlink:href"
    private static let effect = "color-interpolation-filters result" + box
    private static let transfer = "type tableValues slope intercept amplitude exponent offset"

    private static let lists: [String: String] = [
        "svg": presentation + box + view, "symbol": presentation + view, "g": drawn, "defs": drawn,
        "switch": drawn,
        "use": drawn + box + " xlink:href",
        "image": graphics + placed + box + " overflow preserveAspectRatio xlink:href",
        "foreignObject": drawn + box, "style": "media", "title": "xml:lang", "desc": "xml:lang",
        "rect": shape + box + " rx ry", "circle": shape + " cx cy r",
        "ellipse": shape + " cx cy rx ry",
        "line": shape + markers + " x1 y1 x2 y2", "polyline": shape + markers + " points",
        "polygon": shape + markers + " points",
        "path": shape + markers + " d pathLength",
        "text": type + placed + lettering + " writing-mode",
        "tspan": type + lettering,
        "textPath": type + " startOffset xlink:href",
        "marker": presentation + view + " refX refY markerUnits markerWidth markerHeight orient",
        "linearGradient": gradient + " x1 y1 x2 y2", "radialGradient": gradient + " cx cy r fx fy",
        "stop": "class style offset stop-color stop-opacity",
        "pattern": presentation + box + view
            + " patternUnits patternContentUnits patternTransform xlink:href",
        "clipPath": type + placed + " clipPathUnits",
        "mask": presentation + box + " maskUnits maskContentUnits",
        "filter": presentation + box + " filterUnits primitiveUnits xlink:href",
        "feBlend": effect + " in in2 mode", "feColorMatrix": effect + " in type values",
        "feComponentTransfer": effect + " in", "feFuncR": transfer, "feFuncG": transfer,
        "feFuncB": transfer,
        "feFuncA": transfer, "feComposite": effect + " in in2 operator k1 k2 k3 k4",
        "feConvolveMatrix": effect
            + " in order kernelMatrix divisor bias targetX targetY edgeMode preserveAlpha",
        "feDiffuseLighting": effect + " in lighting-color surfaceScale diffuseConstant",
        "feSpecularLighting": effect
            + " in lighting-color surfaceScale specularConstant specularExponent",
        "feDistantLight": "azimuth elevation", "fePointLight": "x y z",
        "feSpotLight": "x y z pointsAtX pointsAtY pointsAtZ specularExponent limitingConeAngle",
        "feDisplacementMap": effect + " in in2 scale xChannelSelector yChannelSelector",
        "feDropShadow": effect + " in dx dy stdDeviation flood-color flood-opacity",
        "feFlood": effect + " style flood-color flood-opacity",
        "feGaussianBlur": effect + " in stdDeviation",
        "feImage": effect + " preserveAspectRatio xlink:href", "feMerge": effect,
        "feMergeNode": "in",
        "feMorphology": effect + " in operator radius", "feOffset": effect + " in dx dy",
        "feTile": effect + " in",
        "feTurbulence": effect + " baseFrequency numOctaves seed stitchTiles type",
    ]

    static let attributes = lists.mapValues(Set.init(words:))

    private static let newerProperties = Set(words: "paint-order transform-origin vector-effect")

    /// Whether SVG 1.1 lacks this attribute, or this value of it, though a `style` may say the
    /// same.
    static func isNewerStyle(_ name: String, value: String) -> Bool {
        newerProperties.contains(name)
            || (name == "font-weight" && Int(value).map { $0 % 100 != 0 } == true)
    }
}
