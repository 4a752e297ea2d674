"""Mermaid and formulas, as a browser draws them and as the exports carry them."""

import subprocess

import pytest

CHAPTER = r"""# Drawn

```mermaid
sequenceDiagram
    autonumber
    actor User
    User->>+ViewModel: load(id)
    Note right of ViewModel: thinks hard
    rect rgb(255, 240, 200)
    alt found
    ViewModel-->>-User: rows
    end
    end
```

```mermaid
classDiagram
    class Lookout {
        <<protocol>>
        +tideTurned(height: Int, warning: Warning) Void
    }
    Lookout <|.. Pilot
    Harbour~T~ "1" o-- "*" Lookout : tells
    note for Pilot "Boards every ship"
```

```mermaid
stateDiagram-v2
    [*] --> Idle
    Idle --> Loading: load
    state Loading {
        Fetching --> Parsing
    }
    Loading --> [*]
    Idle: waits for the shared database connection
```

```mermaid
flowchart LR
    A([Action]) -->|sends| R{Reducer}
    subgraph Store
    R --> S[(List<Item>)]
    end
    S ==> V[View] --> L[Log]
    style V fill:#fcf
    style L fill:#036
```

```mermaid
pie title Uses
    "Observer": 3
    "Visitor": 1
```

It takes $O(n^2)$ steps.

$$
\begin{aligned} s &= \sum_{i=1}^n i \\ &= \frac{n(n+1)}{2} \end{aligned}
$$
"""
BOOK = {"book.yml": "title: Drawn\nmath: true\n", "drawn.md": CHAPTER}
# For each label: its text, its contrast with what is painted behind it, and whether it leaves the
# box that it is in.
LABELS = """labels => labels.map(label => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const paint = (colour, opacity = 1) => {
    Object.assign(pen, { fillStyle: colour, globalAlpha: opacity }).fillRect(0, 0, 1, 1);
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map(part => (part / 255) ** 2.2);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  label.scrollIntoView({ block: "center", behavior: "instant" });
  const box = label.getBoundingClientRect();
  const shapes = document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2)
    .filter(each => each instanceof SVGGeometryElement && getComputedStyle(each).fill !== "none");
  let behind = paint(getComputedStyle(document.body).backgroundColor);
  for (const style of shapes.map(each => getComputedStyle(each)).reverse()) behind = paint(style.fill, style.fillOpacity);
  const ink = paint(getComputedStyle(label).fill);
  const frame = shapes[0]?.getBoundingClientRect() ?? box;
  return [label.textContent, Math.max(ink / behind, behind / ink), box.left < frame.left - 1 || box.right > frame.right + 1];
})"""


@pytest.fixture(scope="module")
def site(build):
    return build(BOOK, "--strict")


@pytest.fixture
def book(write_book):
    return write_book(BOOK)


def assert_legible(page):
    assert page.locator("main svg.pb-mermaid").count() == 4
    # A message's number stands on a marker, which cannot be asked for its colour.
    labels = [
        label
        for label in page.eval_on_selector_all(".pb-drawing text", LABELS)
        if not label[0].isdigit()
    ]
    assert {"load(id)", "Harbour<T>", "Fetching", "List<Item>", "Observer"} <= {
        text for text, _, _ in labels
    }
    assert [text for text, contrast, _ in labels if contrast < 4.5] == []
    assert [text for text, _, overflows in labels if overflows] == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_label_is_legible_and_inside_its_box(site, visit, scheme):
    assert_legible(visit((site / "drawn.html").as_uri(), color_scheme=scheme))


def test_diagrams_and_formulas_need_no_script(site, visit):
    page = visit((site / "drawn.html").as_uri(), java_script_enabled=False)
    assert page.get_by_role("img", name="User → ViewModel (load(id))").is_visible()
    above, below = (part.bounding_box() for part in page.locator("mfrac > *").all())
    assert above["y"] + above["height"] <= below["y"]


def test_the_single_file_keeps_them(export, book, visit):
    page = visit(export("html", book).as_uri(), color_scheme="dark")
    assert_legible(page)
    arrowheads = page.eval_on_selector_all(
        "[marker-end]", "all => all.map(each => each.getAttribute('marker-end'))"
    )
    assert arrowheads and all(
        page.locator("marker" + each[4:-1]).count() == 1 for each in arrowheads
    )
    assert page.locator("math").count() == 2


def test_the_epub_is_valid(export, book, assert_valid):
    assert_valid(export("epub", book))


def test_the_pdf_has_their_text(export, book):
    text = subprocess.run(
        ["pdftotext", export("pdf", book), "-"], capture_output=True, text=True, check=True
    ).stdout
    assert "Reducer" in text
    assert "flowchart" not in text
