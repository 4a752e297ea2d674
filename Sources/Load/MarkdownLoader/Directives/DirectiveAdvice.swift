/// What to write in place of a directive that is not read.
enum DirectiveAdvice {
    static func replacement(for name: String) -> String {
        switch name {
        case "{% hint %}", "{% code %}", "{% tabs %}", "{% tab %}", "{% content-ref %}":
            "start a line with it"
        case "{% include %}", "{% include_relative %}": "write {{#include path}}"
        case "{{#playground}}": "write {{#include path}} in a fence"
        case "{{#title}}": "put the title in the front matter"
        default: "write it in Markdown, or put it in backticks if it is meant to be shown"
        }
    }
}
