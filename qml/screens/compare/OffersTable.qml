import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Each type's best count, with a box for the user's price.
Panel {
    id: card

    required property ComparePage comparison
    readonly property list<offerRow> offers: comparison.rows
    readonly property list<formField> fields: comparison.form.fields
    // Empty values for a row whose offer has just been removed.
    property offerRow noOffer
    property formField noField
    readonly property real inner: width - 2 * Theme.margin
    readonly property real priceWidth: Theme.px(64)
    readonly property list<real> widths: Array.of(0.24, 0.12, 0.12, 0.3, 0.22).map(share => share * (inner - priceWidth - 3 * Theme.gapSmall))

    component Cell: Label {
        horizontalAlignment: Text.AlignRight
        size: Theme.noteSize
        wrapMode: Text.Wrap
    }

    name: qsTr("The best of each type")
    objectName: "offers"
    spacing: Theme.gapSmall

    Label { strong: true; text: card.name }

    Column {
        Layout.fillWidth: true

        Row {
            bottomPadding: Theme.gapTiny
            leftPadding: Theme.gapSmall + card.widths[0]

            Repeater {
                model: [qsTr("Fewest"), qsTr("Best"), card.comparison.serves ? qsTr("Tokens, each") : qsTr("Time"), card.comparison.costHeading, qsTr("Price")]

                Cell {
                    required property int index
                    required property string modelData

                    color: Theme.muted
                    text: modelData
                    width: index < 4 ? card.widths[index + 1] : card.priceWidth + Theme.gapSmall
                }
            }
        }

        Repeater {
            model: card.offers.length

            Rectangle {
                id: row

                required property int index
                readonly property offerRow offer: card.offers[index] ?? card.noOffer
                readonly property formField field: Array.from(card.fields).find(each => each.key === `${index}`) ?? card.noField

                color: offer.best ? Theme.sunken : "transparent"
                height: Math.max(Theme.px(40), figures.height + Theme.gapSmall)
                radius: Theme.controlRadius
                width: card.inner

                Divider { visible: !row.offer.best; width: row.width }

                Readout {
                    id: figures

                    // Tab goes from price to price, and each price speaks its row.
                    activeFocusOnTab: false
                    anchors.verticalCenter: parent.verticalCenter
                    speech: row.offer.speech
                    width: price.x - x - Theme.gapSmall
                    x: Theme.gapSmall

                    Row {
                        Column {
                            anchors.verticalCenter: parent.verticalCenter
                            width: card.widths[0]

                            Label { size: Theme.noteSize; strong: true; text: row.offer.name; width: parent.width; wrapMode: Text.Wrap }
                            Note { color: Theme.warn; size: Theme.tinySize; text: row.offer.remark; visible: text !== ""; width: parent.width; wrapMode: Text.Wrap }
                        }

                        Repeater {
                            model: row.offer.cells

                            Cell {
                                required property int index
                                required property string modelData

                                anchors.verticalCenter: parent?.verticalCenter
                                color: row.offer.inTime ? Theme.text : Theme.muted
                                strong: row.offer.best
                                text: modelData
                                width: card.widths[index + 1]
                            }
                        }
                    }
                }

                ValueField {
                    id: price

                    anchors.verticalCenter: parent.verticalCenter
                    hint: `${row.offer.speech} ${row.field.hint}`
                    label: row.field.name
                    objectName: "offerPrice"
                    refused: card.comparison.form.problem !== ""
                    titled: false
                    value: row.field.text
                    width: card.priceWidth
                    x: row.width - width - Theme.gapTiny
                    onTyped: text => card.comparison.form.type(row.field.key, text)
                }
            }
        }
    }

    Note {
        text: qsTr("Type your own price for one GPU-hour, in any currency. “Fewest” is the smallest count that fits.")
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
}
