import QtQuick
import QtQuick.Layouts
import Shardwise.Testing

// The other tests rely on these searches to find a fault where there is one.
StrictTestCase {
    function test_faultsAreFound() {
        compare(Items.faultsIn(sample, 300), '"second" lies on "first"; "too long for its box" is cut off; "at the edge" is cut off')
        compare(Items.repeatersInLayouts(sample), 1)
        compare([labelled("second", sample).x, labelled("hidden", sample)], [5, null])
    }

    name: "items"

    Item {
        id: sample

        Text { text: "first" }
        Text { text: "second"; x: 5 }
        Text { text: "hidden"; visible: false }
        Text { elide: Text.ElideRight; text: "too long for its box"; width: 30; y: 50 }
        Text { text: "at the edge"; x: 290; y: 100 }
        RowLayout { Repeater {} }
        Row { Repeater {} }
    }
}
