<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_US">
<context>
    <name>AboutSheet</name>
    <message>
        <source>About Shardwise</source>
        <translation>Über Shardwise</translation>
    </message>
    <message>
        <source>Shardwise %1 helps you learn, teach and plan how a large model is split across GPUs.</source>
        <translation>Mit Shardwise %1 lernen, lehren und planen Sie, wie ein großes Modell auf GPUs verteilt wird.</translation>
    </message>
    <message>
        <source>Its verdicts come from a rule of thumb and its overheads from a cost model. Try a short run before a long one.</source>
        <translation>Die Urteile beruhen auf einer Faustregel, der Overhead auf einem Kostenmodell. Testen Sie vor einem langen Lauf einen kurzen.</translation>
    </message>
    <message>
        <source>It is free software under the GNU General Public License, version 3, and comes with no warranty.</source>
        <translation>Es ist freie Software unter der GNU General Public License, Version 3, ohne jede Gewährleistung.</translation>
    </message>
    <message>
        <source>It runs on Qt %1.</source>
        <translation>Es läuft mit Qt %1.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
</context>
<context>
    <name>AdjustBar</name>
    <message>
        <source>You are changing the figure of slide %1.</source>
        <translation>Sie ändern die Grafik von Folie %1.</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Strg+D</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>AnswerCard</name>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>See the runs…</source>
        <translation>Läufe zeigen…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Get launch files…</source>
        <translation>Startdateien…</translation>
    </message>
    <message>
        <source>It would have room with any of these, the cheapest first:</source>
        <translation>Jede dieser Änderungen schafft Reserve, die günstigste zuerst:</translation>
    </message>
</context>
<context>
    <name>AnswerForm</name>
    <message>
        <source>Answer %1</source>
        <translation>Antwort %1</translation>
    </message>
    <message>
        <source>Answer %1, in %2</source>
        <translation>Antwort %1, in %2</translation>
    </message>
    <message>
        <source>A number, or arithmetic</source>
        <translation>Eine Zahl oder eine Rechnung</translation>
    </message>
    <message>
        <source>Open it in Build</source>
        <translation>In „Bauen“ öffnen</translation>
    </message>
    <message>
        <source>The program that you leave there is your answer.</source>
        <translation>Das Programm, das Sie dort hinterlassen, ist Ihre Antwort.</translation>
    </message>
    <message>
        <source>Your program is kept as your answer.</source>
        <translation>Ihr Programm ist als Antwort gespeichert.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Nächste Frage</translation>
    </message>
    <message>
        <source>This is the last.</source>
        <translation>Das ist das Ende.</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>Vorige Frage</translation>
    </message>
    <message>
        <source>This is the first.</source>
        <translation>Das ist der Anfang.</translation>
    </message>
</context>
<context>
    <name>AnswerPill</name>
    <message>
        <source>WAITING</source>
        <translation>WARTET</translation>
    </message>
    <message>
        <source>CHECKING</source>
        <translation>PRÜFT</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>JA</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>NEIN</translation>
    </message>
    <message>
        <source>SKIPPED</source>
        <translation>ENTFÄLLT</translation>
    </message>
</context>
<context>
    <name>AxisChips</name>
    <message>
        <source>with</source>
        <translation>mit</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
</context>
<context>
    <name>BookmarkSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Add this as a slide</source>
        <translation>Als Folie hinzufügen</translation>
    </message>
    <message>
        <source>The slide shows this screen at this step. Ctrl+Shift+B opens the slides, where you can add steps, a point and notes.</source>
        <translation>Die Folie zeigt diese Ansicht bei diesem Schritt. Strg+Umschalt+B öffnet die Folien; dort können Sie Schritte, eine Kernaussage und Notizen ergänzen.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
</context>
<context>
    <name>BuildFigure</name>
    <message>
        <source>Activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>Gradienten</translation>
    </message>
    <message>
        <source>A column for each GPU. Down goes through the blocks that it holds.</source>
        <translation>Eine Spalte je GPU. Pfeil nach unten geht durch die Blöcke, die sie hält.</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
</context>
<context>
    <name>BuildPanel</name>
    <message>
        <source>Your program</source>
        <translation>Ihr Programm</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stufe</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>Unavailable. %1</source>
        <translation>Nicht verfügbar. %1</translation>
    </message>
</context>
<context>
    <name>CalibrationSheet</name>
    <message>
        <source>What you measured</source>
        <translation>Ihre Messung</translation>
    </message>
    <message>
        <source>Correct the estimates</source>
        <translation>Schätzungen korrigieren</translation>
    </message>
    <message>
        <source>A launch folder&apos;s smoke test prints both. They correct every estimate for this model on this type of GPU.</source>
        <translation>Der Kurztest eines Startordners gibt beides aus. Die Werte korrigieren jede Schätzung für dieses Modell auf diesem GPU-Typ.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>CaptionBar</name>
    <message>
        <source>Caption bar</source>
        <translation>Untertitelleiste</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Protokoll</translation>
    </message>
</context>
<context>
    <name>CaptionedPoints</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>CardItem</name>
    <message>
        <source>Change the number</source>
        <translation>Nummer ändern</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>CardPalette</name>
    <message>
        <source>Add a card: %1</source>
        <translation>Karte hinzufügen: %1</translation>
    </message>
    <message>
        <source>Add a card…</source>
        <translation>Karte hinzufügen…</translation>
    </message>
</context>
<context>
    <name>CardStack</name>
    <message>
        <source>This is the first.</source>
        <translation>Das ist der Anfang.</translation>
    </message>
    <message>
        <source>This is the last.</source>
        <translation>Das ist das Ende.</translation>
    </message>
    <message>
        <source>Cards. Alt+Up and Alt+Down move one, and Left and Right change its number.</source>
        <translation>Karten. Alt+Auf und Alt+Ab verschieben eine, Links und Rechts ändern ihre Nummer.</translation>
    </message>
</context>
<context>
    <name>CardsSheet</name>
    <message>
        <source>Add a card</source>
        <translation>Karte hinzufügen</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
</context>
<context>
    <name>CardsSlide</name>
    <message>
        <source>Training memory</source>
        <translation>Trainingsspeicher</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>Usable on a GPU</source>
        <translation>Nutzbar je GPU</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln Frage</numerusform>
            <numerusform>%Ln Fragen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChecklistView</name>
    <message>
        <source>assumed</source>
        <translation>vermutet</translation>
    </message>
    <message>
        <source>read</source>
        <translation>gelesen</translation>
    </message>
    <message>
        <source>typed</source>
        <translation>getippt</translation>
    </message>
    <message>
        <source>%1: %2, %3.</source>
        <translation>%1: %2, %3.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the command %1</source>
        <translation>Befehl %1 kopieren</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
</context>
<context>
    <name>ChipStrip</name>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>ChoicePanel</name>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>More models</source>
        <translation>Weitere Modelle</translation>
    </message>
    <message>
        <source>Model size</source>
        <translation>Modellgröße</translation>
    </message>
    <message>
        <source>More GPU counts</source>
        <translation>Weitere GPU-Anzahlen</translation>
    </message>
    <message>
        <source>GPU count</source>
        <translation>GPU-Anzahl</translation>
    </message>
    <message>
        <source>More GPU types</source>
        <translation>Weitere GPU-Typen</translation>
    </message>
    <message>
        <source>GPU type</source>
        <translation>GPU-Typ</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reset</translation>
    </message>
</context>
<context>
    <name>ClearProgressSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Clear your progress?</source>
        <translation>Fortschritt löschen?</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>This computer will forget which lessons you have done, your results and unfinished rounds, and your self-check scores.</source>
        <translation>Dieser Computer vergisst, welche Lektionen Sie gemacht haben, Ihre Ergebnisse und angefangenen Runden und Ihre Punkte im Selbsttest.</translation>
    </message>
</context>
<context>
    <name>CloseUp</name>
    <message>
        <source>Figure</source>
        <translation>Grafik</translation>
    </message>
</context>
<context>
    <name>CloseUpLoader</name>
    <message>
        <source>The figure has the whole window. Tab enters it, and Esc goes back.</source>
        <translation>Die Grafik füllt das Fenster. Tab führt hinein, und Esc geht zurück.</translation>
    </message>
    <message>
        <source>This screen has no figure at the moment.</source>
        <translation>Diese Ansicht hat gerade keine Grafik.</translation>
    </message>
</context>
<context>
    <name>ClusterFigures</name>
    <message>
        <source>No node to draw yet. Choose a preset, or paste what one of your machines prints for

nvidia-smi topo -m

Shardwise runs no command, and sends your paste nowhere.</source>
        <translation>Noch kein Knoten zu zeichnen. Wählen Sie eine Vorlage, oder fügen Sie ein, was Ihr Rechner hierzu ausgibt:

nvidia-smi topo -m

Shardwise führt keinen Befehl aus und sendet Ihren Text nirgendwohin.</translation>
    </message>
    <message>
        <source>No switches to draw yet. Add what ibnetdiscover prints, or Slurm&apos;s topology.conf. Until then every node is assumed to reach every other at its full rate.</source>
        <translation>Noch keine Switches zu zeichnen. Ergänzen Sie die Ausgabe von ibnetdiscover oder Slurms topology.conf. Bis dahin gilt: Jeder Knoten erreicht jeden anderen mit voller Rate.</translation>
    </message>
    <message>
        <source>No layout fits. Try more GPUs in the checklist, or a smaller model.</source>
        <translation>Kein Layout passt. Versuchen Sie mehr GPUs in der Checkliste oder ein kleineres Modell.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>Checkliste</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Pick a cell of the link matrix to light its path.</source>
        <translation>Eine Zelle der Link-Matrix wählen, um ihren Pfad zu sehen.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Memory per GPU. The limit is %1, and * marks a TP on slow links.</source>
        <translation>Speicher je GPU. Die Grenze ist %1, und * steht für TP über langsame Verbindungen.</translation>
    </message>
</context>
<context>
    <name>ClusterPresetSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Choose a cluster</source>
        <translation>Cluster wählen</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
</context>
<context>
    <name>ClusterScreen</name>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Grafiken</translation>
    </message>
    <message>
        <source>Drop files of command output</source>
        <translation>Dateien mit Befehlsausgaben ablegen</translation>
    </message>
    <message>
        <source>Cluster. %1 F6 moves between the paste, the findings, the figures and the sizing.</source>
        <translation>Cluster. %1 F6 wechselt zwischen Eingabe, Befunden, Grafiken und Dimensionierung.</translation>
    </message>
    <message>
        <source>Sizing</source>
        <translation>Dimensionierung</translation>
    </message>
</context>
<context>
    <name>Clusters</name>
    <message>
        <source>32 DGX H100</source>
        <translation>32 DGX H100</translation>
    </message>
    <message>
        <source>256 GPUs; NVSwitch; 8 × 400 Gb/s per node</source>
        <translation>256 GPUs; NVSwitch; 8 × 400 Gb/s je Knoten</translation>
    </message>
    <message>
        <source>Two A100 islands</source>
        <translation>Zwei A100-Inseln</translation>
    </message>
    <message>
        <source>8 GPUs in two NVLink groups of 4</source>
        <translation>8 GPUs in zwei NVLink-Gruppen zu je 4</translation>
    </message>
    <message>
        <source>DGX A100</source>
        <translation>DGX A100</translation>
    </message>
    <message>
        <source>8 GPUs; NVSwitch; 8 × 200 Gb/s</source>
        <translation>8 GPUs; NVSwitch; 8 × 200 Gb/s</translation>
    </message>
    <message>
        <source>DGX-1</source>
        <translation>DGX-1</translation>
    </message>
    <message>
        <source>8 V100s in a cube mesh</source>
        <translation>8 V100 im Würfelnetz</translation>
    </message>
    <message>
        <source>Bridged pairs</source>
        <translation>Paare mit Brücke</translation>
    </message>
    <message>
        <source>8 PCIe A100s with NVLink bridges</source>
        <translation>8 PCIe-A100 mit NVLink-Brücken</translation>
    </message>
    <message>
        <source>PCIe workstation</source>
        <translation>PCIe-Workstation</translation>
    </message>
    <message>
        <source>4 RTX 4090s and no NVLink</source>
        <translation>4 RTX 4090 ohne NVLink</translation>
    </message>
    <message>
        <source>GB200 NVL72</source>
        <translation>GB200 NVL72</translation>
    </message>
    <message>
        <source>18 trays of 4 in one NVLink domain</source>
        <translation>18 Trays zu je 4 in einer NVLink-Domäne</translation>
    </message>
    <message>
        <source>MI300X</source>
        <translation>MI300X</translation>
    </message>
    <message>
        <source>8 GPUs with direct XGMI links</source>
        <translation>8 GPUs mit direkten XGMI-Links</translation>
    </message>
</context>
<context>
    <name>CodeLines</name>
    <message numerus="yes">
        <source>Code, %Ln line(s)</source>
        <translation>
            <numerusform>Code, %Ln Zeile</numerusform>
            <numerusform>Code, %Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Empty line</source>
        <translation>Leere Zeile</translation>
    </message>
    <message>
        <source>This step runs it.</source>
        <translation>Dieser Schritt führt sie aus.</translation>
    </message>
</context>
<context>
    <name>CodePage</name>
    <message>
        <source>This is tensor parallelism for a Llama layer. The other topics have toy numbers, and a script that you can run.</source>
        <translation>Das ist Tensorparallelität für eine Llama-Schicht. Die anderen Themen haben kleine Zahlen und ein Skript, das Sie ausführen können.</translation>
    </message>
    <message>
        <source>Save as a script…</source>
        <translation>Als Skript speichern…</translation>
    </message>
    <message>
        <source>The script adds the set-up and the toy&apos;s numbers, and runs on a CPU.</source>
        <translation>Das Skript ergänzt die Einrichtung und die Zahlen des Beispiels und läuft auf einer CPU.</translation>
    </message>
    <message>
        <source>This run&apos;s code</source>
        <translation>Code dieses Laufs</translation>
    </message>
    <message>
        <source>With PyTorch&apos;s classes</source>
        <translation>Mit PyTorch-Klassen</translation>
    </message>
</context>
<context>
    <name>CodePanel</name>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>PyTorch, the same on every GPU</source>
        <translation>PyTorch, auf jeder GPU gleich</translation>
    </message>
    <message>
        <source>Hide the code</source>
        <translation>Code ausblenden</translation>
    </message>
</context>
<context>
    <name>CodeView</name>
    <message>
        <source>Empty line</source>
        <translation>Leere Zeile</translation>
    </message>
    <message numerus="yes">
        <source>Down reads its %Ln line(s).</source>
        <translation>
            <numerusform>Abwärts liest die %Ln Zeile.</numerusform>
            <numerusform>Abwärts liest die %Ln Zeilen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CollectiveFigure</name>
    <message>
        <source>Chunk %1</source>
        <translation>Block %1</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>%L1 of %L2 sent</source>
        <translation>%L1 von %L2 gesendet</translation>
    </message>
    <message>
        <source>%L1 sent</source>
        <translation>%L1 gesendet</translation>
    </message>
    <message>
        <source>A column for each GPU. Down goes through its numbers.</source>
        <translation>Eine Spalte je GPU. Pfeil nach unten geht durch ihre Zahlen.</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>Chunk</source>
        <translation>Stück</translation>
    </message>
</context>
<context>
    <name>CostPlot</name>
    <message>
        <source>Each step to the left has more GPUs</source>
        <translation>Jeder Schritt nach links hat mehr GPUs</translation>
    </message>
</context>
<context>
    <name>DecidePage</name>
    <message>
        <source>F6 moves to the questions and the result.</source>
        <translation>F6 wechselt zu den Fragen und zum Ergebnis.</translation>
    </message>
    <message>
        <source>Press Space to evaluate, or Page Down to step. F1 lists the keys.</source>
        <translation>Leertaste wertet aus, Bild ab geht einen Schritt weiter. F1 zeigt die Tasten.</translation>
    </message>
    <message>
        <source>Press Ctrl+Enter to evaluate, or Page Down to step. F1 lists the keys.</source>
        <translation>Strg+Eingabe wertet aus, Bild ab geht einen Schritt weiter. F1 zeigt die Tasten.</translation>
    </message>
    <message>
        <source>Decide. %1 %2</source>
        <translation>Wahl. %1 %2</translation>
    </message>
    <message>
        <source>Drop a config.json, or its folder</source>
        <translation>config.json oder ihren Ordner ablegen</translation>
    </message>
</context>
<context>
    <name>DeckPage</name>
    <message>
        <source>Slides</source>
        <translation>Folien</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Title of the deck</source>
        <translation>Titel des Vortrags</translation>
    </message>
    <message>
        <source>Add text</source>
        <translation>Text hinzufügen</translation>
    </message>
    <message>
        <source>Add the screen&apos;s figure</source>
        <translation>Grafik der Ansicht hinzufügen</translation>
    </message>
    <message>
        <source>Add a question</source>
        <translation>Frage hinzufügen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>There is no slide yet.</source>
        <translation>Es gibt noch keine Folie.</translation>
    </message>
    <message>
        <source>Present from here</source>
        <translation>Ab hier präsentieren</translation>
    </message>
    <message>
        <source>There is no slide yet. Add one here, or press Ctrl+D on any screen to add what it shows.</source>
        <translation>Es gibt noch keine Folie. Fügen Sie hier eine hinzu, oder übernehmen Sie mit Strg+D, was eine Ansicht zeigt.</translation>
    </message>
</context>
<context>
    <name>DetailCard</name>
    <message>
        <source>Formulas…</source>
        <translation>Formeln…</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Ränge</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Trade-off</source>
        <translation>Abwägung</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>In all %1 GiB</source>
        <translation>Insgesamt %1 GiB</translation>
    </message>
    <message>
        <source>See one layer</source>
        <translation>Eine Schicht ansehen</translation>
    </message>
    <message>
        <source>Calibrate…</source>
        <translation>Kalibrieren…</translation>
    </message>
    <message>
        <source>Corrects the estimates by a step time or a peak that you have measured.</source>
        <translation>Korrigiert die Schätzungen mit einer gemessenen Schrittzeit oder Speicherspitze.</translation>
    </message>
</context>
<context>
    <name>DoingPage</name>
    <message>
        <source>Change the name</source>
        <translation>Namen ändern</translation>
    </message>
    <message>
        <source>It is now %1. Another name has other numbers.</source>
        <translation>Er lautet jetzt %1. Ein anderer Name hat andere Zahlen.</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Abgeben…</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>It draws your numbers, so give it the same way each time. Your answers are kept as you type them.</source>
        <translation>Daraus entstehen Ihre Zahlen, geben Sie also immer dasselbe an. Ihre Antworten werden beim Tippen gespeichert.</translation>
    </message>
    <message>
        <source>Your name or id</source>
        <translation>Ihr Name oder Ihre Kennung</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Grafik</translation>
    </message>
</context>
<context>
    <name>EditSheet</name>
    <message>
        <source>Edit the layout</source>
        <translation>Layout ändern</translation>
    </message>
    <message>
        <source>%1: %2 per step</source>
        <translation>%1: %2 je Schritt</translation>
    </message>
</context>
<context>
    <name>Elision</name>
    <message>
        <source>%L1 more</source>
        <translation>%L1 weitere</translation>
    </message>
</context>
<context>
    <name>ExerciseSlide</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>ExerciseView</name>
    <message>
        <source>Exercise</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Next exercise</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Leave the self-check</source>
        <translation>Selbsttest verlassen</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Grafik</translation>
    </message>
</context>
<context>
    <name>ExercisesSheet</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Add exercises</source>
        <translation>Aufgaben hinzufügen</translation>
    </message>
</context>
<context>
    <name>ExpertLanes</name>
    <message>
        <source>the busiest GPU sets the pace</source>
        <translation>die vollste GPU bestimmt das Tempo</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>Down changes the GPU, and Right follows it through time.</source>
        <translation>Abwärts wechselt die GPU, und Rechts folgt ihr durch die Zeit.</translation>
    </message>
</context>
<context>
    <name>ExpertQueues</name>
    <message>
        <source>tokens for each expert</source>
        <translation>Tokens je Experte</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Expert %1</source>
        <translation>Experte %1</translation>
    </message>
    <message>
        <source>%1, on GPU %2</source>
        <translation>%1, auf GPU %2</translation>
    </message>
    <message>
        <source>A row for each expert. Right goes through its tokens.</source>
        <translation>Eine Zeile je Experte. Rechts geht durch seine Tokens.</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>Experten</translation>
    </message>
</context>
<context>
    <name>ExpertsFigure</name>
    <message>
        <source>All-to-all</source>
        <translation>All-to-All</translation>
    </message>
</context>
<context>
    <name>Explorable</name>
    <message>
        <source>This is the first.</source>
        <translation>Das ist der Anfang.</translation>
    </message>
    <message>
        <source>This is the last.</source>
        <translation>Das ist das Ende.</translation>
    </message>
    <message>
        <source>This is the first row.</source>
        <translation>Das ist die erste Zeile.</translation>
    </message>
    <message>
        <source>This is the last row.</source>
        <translation>Das ist die letzte Zeile.</translation>
    </message>
    <message>
        <source>This is the first column.</source>
        <translation>Das ist die erste Spalte.</translation>
    </message>
    <message>
        <source>This is the last column.</source>
        <translation>Das ist die letzte Spalte.</translation>
    </message>
    <message>
        <source>The arrows explore it.</source>
        <translation>Mit den Pfeiltasten erkunden.</translation>
    </message>
</context>
<context>
    <name>ExportSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Export for</source>
        <translation>Exportieren für</translation>
    </message>
    <message>
        <source>Use the nearest layout</source>
        <translation>Nächstes Layout nehmen</translation>
    </message>
    <message>
        <source>There is no other layout to offer.</source>
        <translation>Es gibt kein anderes Layout anzubieten.</translation>
    </message>
    <message>
        <source>It is still being looked for.</source>
        <translation>Es wird noch gesucht.</translation>
    </message>
    <message>
        <source>Launch files</source>
        <translation>Startdateien</translation>
    </message>
    <message>
        <source>Save the launch files…</source>
        <translation>Startdateien speichern…</translation>
    </message>
    <message>
        <source>Replace those files</source>
        <translation>Dateien ersetzen</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>Text kopieren</translation>
    </message>
    <message>
        <source>Save the text…</source>
        <translation>Text speichern…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>FactList</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>FigureSheet</name>
    <message>
        <source>This screen has no figure at the moment.</source>
        <translation>Diese Ansicht hat gerade keine Grafik.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation>Grafik exportieren</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>Save PNG…</source>
        <translation>PNG speichern…</translation>
    </message>
    <message>
        <source>Copy description</source>
        <translation>Text kopieren</translation>
    </message>
</context>
<context>
    <name>FindingsCard</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>GPU type: %1…</source>
        <translation>GPU-Typ: %1…</translation>
    </message>
</context>
<context>
    <name>FixItem</name>
    <message>
        <source>Fix %1: %2</source>
        <translation>Abhilfe %1: %2</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Back to your run</source>
        <translation>Zurück zu Ihrem Lauf</translation>
    </message>
    <message>
        <source>Try fix %1</source>
        <translation>Abhilfe %1 testen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy fix %1</source>
        <translation>Abhilfe %1 kopieren</translation>
    </message>
</context>
<context>
    <name>FixesCard</name>
    <message>
        <source>Fixes</source>
        <translation>Abhilfen</translation>
    </message>
    <message>
        <source>cheapest first; any one is enough</source>
        <translation>die günstigste zuerst; eine genügt</translation>
    </message>
</context>
<context>
    <name>FormulaSheet</name>
    <message>
        <source>Formulas for %1</source>
        <translation>Formeln für %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Memory of stage %1</source>
        <translation>Speicher von Stufe %1</translation>
    </message>
</context>
<context>
    <name>FrameworkSheet</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Choose a framework</source>
        <translation>Framework wählen</translation>
    </message>
</context>
<context>
    <name>GenerationCard</name>
    <message>
        <source>Speed</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>GenerationFigure</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>The KV cache</source>
        <translation>Der KV-Cache</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Prompt</translation>
    </message>
    <message>
        <source>The answer, with its newest token marked</source>
        <translation>Die Antwort, ihr neuestes Token ist markiert</translation>
    </message>
    <message>
        <source>What fills the GPU</source>
        <translation>Was die GPU füllt</translation>
    </message>
    <message>
        <source>Capacity %1</source>
        <translation>Kapazität %1</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>What sets the pace of a pass?</source>
        <translation>Was bestimmt das Tempo eines Durchlaufs?</translation>
    </message>
</context>
<context>
    <name>GlossarySheet</name>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Terms. A letter jumps to the next that starts with it</source>
        <translation>Begriffe. Ein Buchstabe springt zum nächsten, der damit beginnt</translation>
    </message>
</context>
<context>
    <name>GoToSheet</name>
    <message>
        <source>Go to a slide</source>
        <translation>Zu einer Folie gehen</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Folien</translation>
    </message>
</context>
<context>
    <name>GpuBox</name>
    <message>
        <source>Layer %1</source>
        <translation>Schicht %1</translation>
    </message>
</context>
<context>
    <name>GpuCountSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Choose a GPU count</source>
        <translation>GPU-Anzahl wählen</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Any whole number up to %1.</source>
        <translation>Eine ganze Zahl bis %1.</translation>
    </message>
    <message>
        <source>Number of GPUs</source>
        <translation>Anzahl der GPUs</translation>
    </message>
</context>
<context>
    <name>GpuDescriptionSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Describe a GPU</source>
        <translation>GPU beschreiben</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>My GPU</source>
        <translation>Meine GPU</translation>
    </message>
</context>
<context>
    <name>GpuTypeSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Choose a GPU</source>
        <translation>GPU wählen</translation>
    </message>
    <message>
        <source>Describe another…</source>
        <translation>Andere beschreiben…</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Type part of a name, such as h100 or 4090. Enter takes the first match, and Down goes to the list.</source>
        <translation>Tippen Sie einen Teil des Namens, etwa h100 oder 4090. Eingabe nimmt den ersten Treffer, Pfeil nach unten führt zur Liste.</translation>
    </message>
    <message>
        <source>Find a GPU</source>
        <translation>GPU suchen</translation>
    </message>
    <message>
        <source>Find a GPU: h100, 4090, NVLink…</source>
        <translation>GPU suchen: h100, 4090, NVLink…</translation>
    </message>
    <message>
        <source>The catalogue has no such GPU. You can describe it.</source>
        <translation>Diese GPU steht nicht im Katalog. Sie können sie beschreiben.</translation>
    </message>
</context>
<context>
    <name>GraphSlide</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
</context>
<context>
    <name>GroupsSlide</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>HandoutSheet</name>
    <message>
        <source>An export is running.</source>
        <translation>Ein Export läuft.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Export a lesson</source>
        <translation>Eine Lektion exportieren</translation>
    </message>
    <message>
        <source>Export the slides</source>
        <translation>Die Folien exportieren</translation>
    </message>
    <message>
        <source>Save a PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Save a web page…</source>
        <translation>Als Webseite speichern…</translation>
    </message>
    <message>
        <source>The web page is one file that works offline in any browser. It hides answers until they are asked for, and has each figure as text for screen readers.</source>
        <translation>Die Webseite ist eine einzige Datei, die in jedem Browser offline funktioniert. Sie zeigt Antworten erst auf Wunsch und enthält jede Grafik als Text für Screenreader.</translation>
    </message>
    <message>
        <source>Include the notes</source>
        <translation>Mit den Notizen</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Space or Enter</source>
        <translation>Leertaste, Eingabe</translation>
    </message>
    <message>
        <source>Evaluate or play, then pause and resume. So does Ctrl+Enter</source>
        <translation>Auswerten oder abspielen, anhalten, fortsetzen. Auch Strg+Eingabe</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Go back to the start, or cancel a search. So does Ctrl+R</source>
        <translation>Zum Anfang zurück oder eine Suche abbrechen. Auch Strg+R</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Bild ab</translation>
    </message>
    <message>
        <source>Step forward or to the next layout, in full sentences</source>
        <translation>Schritt vor oder zum nächsten Layout, in ganzen Sätzen</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Bild auf</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Strg+O</translation>
    </message>
    <message>
        <source>Open a config.json, a file of output or a lesson. With Shift, a workspace</source>
        <translation>config.json, Ausgabedatei oder Lektion öffnen. Mit Umschalt eine Arbeitsmappe</translation>
    </message>
    <message>
        <source>Digit, minus</source>
        <translation>Ziffer, Minus</translation>
    </message>
    <message>
        <source>On Tensor, set a cell of W or x, or flip its sign</source>
        <translation>In Tensor eine Zelle von W oder x setzen oder ihr Vorzeichen umkehren</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Strg+G</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Strg+L</translation>
    </message>
    <message>
        <source>Start the next lesson that you have not finished</source>
        <translation>Die nächste offene Lektion beginnen</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Strg+Z</translation>
    </message>
    <message>
        <source>Undo. With Shift, redo</source>
        <translation>Rückgängig. Mit Umschalt wiederholen</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Next control. With Shift, the one before</source>
        <translation>Nächstes Element. Mit Umschalt das vorige</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move inside a group of choices, a list or a figure</source>
        <translation>In einer Auswahl, Liste oder Grafik bewegen</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Next region. With Shift, the one before</source>
        <translation>Nächster Bereich. Mit Umschalt der vorige</translation>
    </message>
    <message>
        <source>Ctrl+1 to Ctrl+%1</source>
        <translation>Strg+1 bis Strg+%1</translation>
    </message>
    <message>
        <source>Go to a screen: %1</source>
        <translation>Zu einer Ansicht wechseln: %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Open this help. With Shift, About</source>
        <translation>Diese Hilfe öffnen. Mit Umschalt: Info</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Say what the screen shows</source>
        <translation>Ansagen, was die Ansicht zeigt</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Show the recent announcements</source>
        <translation>Die letzten Ansagen zeigen</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>While presenting</source>
        <translation>Beim Vorführen</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Strg+D</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Strg+B</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Strg+S</translation>
    </message>
    <message>
        <source>Save the workspace. With Shift, under another name</source>
        <translation>Arbeitsmappe speichern. Mit Umschalt unter neuem Namen</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Strg+E</translation>
    </message>
    <message>
        <source>Copy or save a figure</source>
        <translation>Grafik kopieren oder speichern</translation>
    </message>
    <message>
        <source>Ctrl+Comma</source>
        <translation>Strg+Komma</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Close a dialog</source>
        <translation>Dialog schließen</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Strg+Q</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Keys and what they do</source>
        <translation>Tasten und ihre Wirkung</translation>
    </message>
    <message>
        <source>On Tensor, watch the next GPU alone. On Simulate, hear what it holds. With Shift, the one before</source>
        <translation>In Tensor die nächste GPU allein ansehen. In Simulation hören, was sie hält. Mit Umschalt die vorige</translation>
    </message>
    <message>
        <source>Read the screen, the lesson or the slide as text, with headings and tables</source>
        <translation>Die Ansicht, die Lektion oder die Folie als Text lesen, mit Überschriften und Tabellen</translation>
    </message>
    <message>
        <source>Say the reason for this step</source>
        <translation>Den Grund für diesen Schritt ansagen</translation>
    </message>
    <message>
        <source>In a lesson, go to the figure, or back to the answer</source>
        <translation>In einer Lektion zur Grafik gehen oder zurück zur Antwort</translation>
    </message>
    <message>
        <source>Give the figure the whole window</source>
        <translation>Der Grafik das ganze Fenster geben</translation>
    </message>
    <message>
        <source>Ctrl+Page Down</source>
        <translation>Strg+Bild ab</translation>
    </message>
    <message>
        <source>In a lesson, go to the next step. Ctrl+Page Up goes back</source>
        <translation>In einer Lektion zum nächsten Schritt gehen. Strg+Bild auf geht zurück</translation>
    </message>
    <message>
        <source>Ctrl+Plus</source>
        <translation>Strg+Plus</translation>
    </message>
    <message>
        <source>Larger text. Ctrl+Minus makes it smaller, and Ctrl+0 follows the desktop</source>
        <translation>Größerer Text. Strg+Minus verkleinert ihn, und Strg+0 folgt dem Desktop</translation>
    </message>
    <message>
        <source>Alt+Up, Alt+Down</source>
        <translation>Alt+Auf, Alt+Ab</translation>
    </message>
    <message>
        <source>In Build, move a card. Left and Right change its number</source>
        <translation>Beim Bauen eine Karte verschieben. Links und Rechts ändern ihre Nummer</translation>
    </message>
    <message>
        <source>Present. With Shift, from the first slide</source>
        <translation>Präsentieren. Mit Umschalt ab der ersten Folie</translation>
    </message>
    <message>
        <source>Space goes on and Left goes back. With Ctrl they skip a whole slide. G goes to any slide, N gives the notes, L points, Z zooms, B blanks the screen, T takes the short path, P pauses the clock, D changes the display, and Esc leaves. I shows the inputs, and R undoes a change to them</source>
        <translation>Leertaste geht weiter und Links zurück, mit Strg um eine ganze Folie. G geht zu einer Folie, N zeigt die Notizen, L den Zeiger, Z vergrößert, B schaltet dunkel, T nimmt den kurzen Weg, P hält die Uhr an, D wechselt den Bildschirm, und Esc beendet. I zeigt die Eingaben, und R nimmt ihre Änderung zurück</translation>
    </message>
    <message>
        <source>Add what the screen shows as a slide</source>
        <translation>Die Ansicht als Folie hinzufügen</translation>
    </message>
    <message>
        <source>The workspace and recent files. With Shift, edit the slides</source>
        <translation>Der Arbeitsbereich und die letzten Dateien. Mit Umschalt die Folien bearbeiten</translation>
    </message>
</context>
<context>
    <name>HintSheet</name>
    <message>
        <source>Hints</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>Nächster Hinweis</translation>
    </message>
    <message>
        <source>Use this solution</source>
        <translation>Diese Lösung übernehmen</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>Eine Lösung zeigen</translation>
    </message>
    <message>
        <source>Hint %1 of %2: %3</source>
        <translation>Hinweis %1 von %2: %3</translation>
    </message>
    <message>
        <source>A solution</source>
        <translation>Eine Lösung</translation>
    </message>
</context>
<context>
    <name>HomeworkCard</name>
    <message>
        <source>Homework</source>
        <translation>Hausaufgaben</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>A student opens an assignment to do it, and a teacher to mark it.</source>
        <translation>Studierende öffnen ein Aufgabenblatt zum Bearbeiten, Lehrende zum Bewerten.</translation>
    </message>
    <message>
        <source>Go on (%L1)…</source>
        <translation>Weiter (%L1)…</translation>
    </message>
    <message>
        <source>Open an assignment…</source>
        <translation>Aufgabenblatt öffnen…</translation>
    </message>
    <message>
        <source>Set homework</source>
        <translation>Hausaufgabe stellen</translation>
    </message>
</context>
<context>
    <name>HomeworkPage</name>
    <message>
        <source>Homework</source>
        <translation>Hausaufgaben</translation>
    </message>
    <message>
        <source>Back to the lessons</source>
        <translation>Zurück zu den Lektionen</translation>
    </message>
</context>
<context>
    <name>HomeworkPageSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save as a page</source>
        <translation>Als Webseite speichern</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>The page has this student&apos;s numbers. They fill it in with any browser, and it saves a hand-in like the others.</source>
        <translation>Die Seite enthält die Zahlen dieser Person. Sie lässt sich in jedem Browser ausfüllen und speichert eine Abgabe wie die anderen.</translation>
    </message>
    <message>
        <source>The student&apos;s name or id</source>
        <translation>Name oder Kennung der Person</translation>
    </message>
</context>
<context>
    <name>HomeworkPuzzleSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Add a puzzle</source>
        <translation>Rätsel hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Add your own file…</source>
        <translation>Eigene Datei hinzufügen…</translation>
    </message>
    <message>
        <source>The solutions of these puzzles are public. For marks that count, write a puzzle of your own, as the manual shows.</source>
        <translation>Die Lösungen dieser Rätsel sind öffentlich. Wenn die Punkte zählen sollen, schreiben Sie ein eigenes Rätsel, wie es das Handbuch zeigt.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
</context>
<context>
    <name>HomeworkSheet</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Answers and drafts stay on this computer until you discard them. Discarding never touches a saved file.</source>
        <translation>Antworten und Entwürfe bleiben auf diesem Computer, bis Sie sie verwerfen. Gespeicherte Dateien bleiben dabei unberührt.</translation>
    </message>
    <message>
        <source>Homework under way</source>
        <translation>Laufende Hausaufgaben</translation>
    </message>
</context>
<context>
    <name>JobPanel</name>
    <message numerus="yes">
        <source>%Ln type(s) of GPU…</source>
        <translation>
            <numerusform>%Ln GPU-Typ…</numerusform>
            <numerusform>%Ln GPU-Typen…</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>JobSheet</name>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>Das Modell</translation>
    </message>
    <message>
        <source>The links, as on Cluster</source>
        <translation>Die Links, wie in Cluster</translation>
    </message>
    <message>
        <source>The links, all assumed</source>
        <translation>Die Links, alle angenommen</translation>
    </message>
</context>
<context>
    <name>JoiningPlot</name>
    <message>
        <source>Tokens a second for each user, against those in all</source>
        <translation>Tokens pro Sekunde je Nutzer, gegen die Summe</translation>
    </message>
    <message>
        <source>Tokens a second: in all to the right, for each user upwards</source>
        <translation>Tokens pro Sekunde: nach rechts insgesamt, nach oben je Nutzer</translation>
    </message>
</context>
<context>
    <name>KeptSheet</name>
    <message>
        <source>There is nothing here.</source>
        <translation>Hier ist nichts.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>%1, for good.</source>
        <translation>%1, endgültig.</translation>
    </message>
</context>
<context>
    <name>KeyRing</name>
    <message>
        <source>queries stay; keys and values travel</source>
        <translation>Queries bleiben; Keys und Values wandern</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>The ring</source>
        <translation>Der Ring</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Queries</translation>
    </message>
    <message>
        <source>Q</source>
        <comment>queries</comment>
        <translation>Q</translation>
    </message>
    <message>
        <source>Keys, values</source>
        <translation>Keys, Values</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>K</source>
        <comment>keys</comment>
        <translation>K</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>ruht</translation>
    </message>
    <message numerus="yes">
        <source>%Ln score(s)</source>
        <translation>
            <numerusform>%Ln Score</numerusform>
            <numerusform>%Ln Scores</numerusform>
        </translation>
    </message>
    <message>
        <source>Right follows the keys and values from GPU to GPU.</source>
        <translation>Rechts folgt den Keys und Values von GPU zu GPU.</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
</context>
<context>
    <name>LayerBandView</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>This is hidden until you have answered.</source>
        <translation>Das bleibt verdeckt, bis Sie geantwortet haben.</translation>
    </message>
</context>
<context>
    <name>LayerCard</name>
    <message>
        <source>This GPU, this layer</source>
        <translation>Diese GPU, diese Schicht</translation>
    </message>
    <message>
        <source>%1: %2, %3.</source>
        <translation>%1: %2, %3.</translation>
    </message>
</context>
<context>
    <name>LayerLegend</name>
    <message>
        <source>This GPU&apos;s frozen slice (inputs × outputs)</source>
        <translation>Eingefrorener Teil dieser GPU (Eingänge × Ausgänge)</translation>
    </message>
    <message>
        <source>This GPU&apos;s slice (inputs × outputs)</source>
        <translation>Teil dieser GPU (Eingänge × Ausgänge)</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>Gradients (tokens × width)</source>
        <translation>Gradienten (Tokens × Breite)</translation>
    </message>
    <message>
        <source>Activations (tokens × width)</source>
        <translation>Aktivierungen (Tokens × Breite)</translation>
    </message>
    <message>
        <source>Kept for backward</source>
        <translation>Für rückwärts behalten</translation>
    </message>
    <message>
        <source>Stored under ZeRO-3</source>
        <translation>Mit ZeRO-3 gespeichert</translation>
    </message>
    <message>
        <source>Gathered for each pass</source>
        <translation>Für jeden Durchlauf gesammelt</translation>
    </message>
    <message>
        <source>The Tensor screen draws matrices transposed.</source>
        <translation>Die Ansicht Tensor zeigt Matrizen transponiert.</translation>
    </message>
</context>
<context>
    <name>LayoutTable</name>
    <message>
        <source>%1 Right reads by column</source>
        <translation>%1 Pfeil rechts liest spaltenweise</translation>
    </message>
    <message>
        <source>Ranked layouts</source>
        <translation>Layout-Rangliste</translation>
    </message>
    <message>
        <source>This is the last.</source>
        <translation>Das ist das Ende.</translation>
    </message>
    <message>
        <source>This is the first column.</source>
        <translation>Das ist die erste Spalte.</translation>
    </message>
    <message>
        <source>This is the first.</source>
        <translation>Das ist der Anfang.</translation>
    </message>
</context>
<context>
    <name>LearnScreen</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Each takes a few minutes, and runs beside the real screens. F4 opens the glossary at any time.</source>
        <translation>Jede dauert wenige Minuten und läuft neben den echten Ansichten. F4 öffnet jederzeit das Glossar.</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>Lektion öffnen…</translation>
    </message>
    <message>
        <source>Export a lesson…</source>
        <translation>Lektion exportieren…</translation>
    </message>
    <message>
        <source>Drop hand-ins, or their folder</source>
        <translation>Abgaben oder ihren Ordner ablegen</translation>
    </message>
    <message>
        <source>Drop a lesson, an assignment or hand-ins</source>
        <translation>Lektion, Aufgabenblatt oder Abgaben ablegen</translation>
    </message>
</context>
<context>
    <name>Lecture</name>
    <message>
        <source>Training on many GPUs</source>
        <translation>Training auf vielen GPUs</translation>
    </message>
    <message>
        <source>One model and one GPU go with us all the way: Llama 3 70B, on H100s.</source>
        <translation>Ein Modell und eine GPU begleiten uns durchgehend: Llama 3 70B auf der H100.</translation>
    </message>
    <message>
        <source>The class needs matrix products and backpropagation, and nothing about GPUs.

The small figures are real computations on whole numbers, so anyone can check a cell. Press **I** on any figure to change an input, and **T** for the 45-minute path.</source>
        <translation>Die Studierenden müssen Matrixprodukte und Backpropagation kennen, aber nichts über GPUs wissen.

Die kleinen Grafiken sind echte Rechnungen mit ganzen Zahlen, sodass alle eine Zelle nachrechnen können. Drücken Sie bei einer Grafik **I**, um eine Eingabe zu ändern, und **T** für die 45-Minuten-Fassung.</translation>
    </message>
    <message>
        <source>Why not train on one GPU?</source>
        <translation>Warum nicht auf einer GPU trainieren?</translation>
    </message>
    <message>
        <source>Why one GPU is not enough</source>
        <translation>Warum eine GPU nicht reicht</translation>
    </message>
    <message>
        <source>Llama 3 70B needs

# 1,051 GiB

to train. **One H100 has 80.**</source>
        <translation>Llama 3 70B braucht

# 1.051 GiB

zum Trainieren. **Eine H100 hat 80.**</translation>
    </message>
    <message>
        <source>Training keeps 16 bytes for each parameter</source>
        <translation>Das Training hält 16 Bytes je Parameter</translation>
    </message>
    <message>
        <source>Three quarters of the memory belongs to the optimizer.</source>
        <translation>Drei Viertel des Speichers gehören dem Optimierer.</translation>
    </message>
    <message>
        <source>Tiny updates would vanish in 16 bits, hence the exact copy. Adam keeps a running average of the gradient and of its square.

Write **2 + 2 + 12** on the board and leave it there. Frameworks that keep gradients in 32 bits need 18.</source>
        <translation>Winzige Updates gingen in 16 Bit verloren, daher die genaue Kopie. Adam führt je einen gleitenden Mittelwert des Gradienten und seines Quadrats.

Schreiben Sie **2 + 2 + 12** an die Tafel und lassen Sie es stehen. Frameworks, die Gradienten in 32 Bit halten, brauchen 18.</translation>
    </message>
    <message>
        <source>| What | Precision | Bytes |
|---|---|---|
| The weight that is computed with | 16 bits | 2 |
| Its gradient | 16 bits | 2 |
| Optimizer state: an exact copy of the weight, and Adam&apos;s two averages | 3 × 32 bits | 12 |

## $16 N$ bytes for $N$ parameters</source>
        <translation>| Was | Genauigkeit | Bytes |
|---|---|---|
| Das Gewicht, mit dem gerechnet wird | 16 Bit | 2 |
| Sein Gradient | 16 Bit | 2 |
| Optimiererzustand: genaue Kopie des Gewichts und Adams zwei Mittelwerte | 3 × 32 Bit | 12 |

## $16 N$ Bytes für $N$ Parameter</translation>
    </message>
    <message>
        <source>And it would take five centuries</source>
        <translation>Und es würde fünf Jahrhunderte dauern</translation>
    </message>
    <message>
        <source>We split for two reasons: to fit, and to finish.</source>
        <translation>Wir teilen aus zwei Gründen auf: damit es passt und damit es fertig wird.</translation>
    </message>
    <message>
        <source>A multiplication and an addition make 2. Backward does two such products, one for the weights and one for the input.

400 trillion is 40% of an H100&apos;s peak, which is a fair share for a real run.</source>
        <translation>Eine Multiplikation und eine Addition ergeben 2. Rückwärts fallen zwei solche Produkte an, eines für die Gewichte und eines für die Eingabe.

400 Billionen sind 40&#xa0;% der Spitzenleistung einer H100, ein ordentlicher Anteil für ein echtes Training.</translation>
    </message>
    <message>
        <source>Each token costs about 6 operations for each parameter: 2 forward and 4 backward.

## time = $\frac{6 N D}{speed}$

With $D$ = 15 trillion tokens, at 400 trillion operations a second: **500 years**. On 2,048 GPUs: **90 days**.</source>
        <translation>Jedes Token kostet etwa 6 Operationen je Parameter: 2 vorwärts und 4 rückwärts.

## Zeit = $\frac{6 N D}{Tempo}$

Mit $D$ = 15 Billionen Tokens und 400 Billionen Operationen je Sekunde: **500 Jahre**. Auf 2.048 GPUs: **90 Tage**.</translation>
    </message>
    <message>
        <source>Your turn: what fits?</source>
        <translation>Sie sind dran: Was passt?</translation>
    </message>
    <message>
        <source>Divide the memory by 16, not by 2.</source>
        <translation>Teilen Sie den Speicher durch 16, nicht durch 2.</translation>
    </message>
    <message>
        <source>Take a show of hands. Those who pick D have counted only the weights, which is about right for using a model, but not for training it.</source>
        <translation>Lassen Sie per Handzeichen abstimmen. Wer D wählt, hat nur die Gewichte gezählt. Das stimmt ungefähr, wenn man ein Modell nutzt, aber nicht, wenn man es trainiert.</translation>
    </message>
    <message>
        <source>With Adam, about how large a model can one GPU of 80 GiB hold for training, at the very most?</source>
        <translation>Wie groß darf ein Modell etwa höchstens sein, damit es zum Training mit Adam auf eine GPU mit 80 GiB passt?</translation>
    </message>
    <message>
        <source>80 GiB ÷ 16 bytes is 5.4 billion, with no room left to compute in.</source>
        <translation>80 GiB ÷ 16 Bytes sind 5,4 Milliarden, und zum Rechnen bleibt dann kein Platz.</translation>
    </message>
    <message>
        <source>1 billion parameters</source>
        <translation>1 Milliarde Parameter</translation>
    </message>
    <message>
        <source>5 billion parameters</source>
        <translation>5 Milliarden Parameter</translation>
    </message>
    <message>
        <source>20 billion parameters</source>
        <translation>20 Milliarden Parameter</translation>
    </message>
    <message>
        <source>40 billion parameters</source>
        <translation>40 Milliarden Parameter</translation>
    </message>
    <message>
        <source>What is inside?</source>
        <translation>Was steckt darin?</translation>
    </message>
    <message>
        <source>What there is to split</source>
        <translation>Was sich aufteilen lässt</translation>
    </message>
    <message>
        <source>To split a transformer is to split matrix products.</source>
        <translation>Einen Transformer aufzuteilen heißt, Matrixprodukte aufzuteilen.</translation>
    </message>
    <message>
        <source>A token is a word or a part of one. Every layer reads the rows and adds something to them.</source>
        <translation>Ein Token ist ein Wort oder ein Teil davon. Jede Schicht liest die Zeilen und addiert etwas dazu.</translation>
    </message>
    <message>
        <source>Text is cut into tokens, and each becomes a row of 8,192 numbers: the width. The rows go through the same kind of layer

# 80 times

Each layer has 856 million parameters, nearly all in **seven matrices**.</source>
        <translation>Text wird in Tokens zerlegt, und jedes wird zu einer Zeile aus 8.192 Zahlen: der Breite. Die Zeilen durchlaufen dieselbe Art von Schicht

# 80-mal

Jede Schicht hat 856 Millionen Parameter, fast alle in **sieben Matrizen**.</translation>
    </message>
    <message>
        <source>First, attention mixes the tokens</source>
        <translation>Zuerst mischt die Attention die Tokens</translation>
    </message>
    <message>
        <source>Four matrices, and 64 heads that work apart from one another.</source>
        <translation>Vier Matrizen und 64 Köpfe, die unabhängig voneinander arbeiten.</translation>
    </message>
    <message>
        <source>The rows of the tokens run down the left, as the **residual stream**. Each part of a layer reads them through a norm, and adds its result back.

Q, K and V make a query, a key and a value for each token. Each head compares queries with keys, and mixes the values.

The brown amounts are kept for the backward pass.</source>
        <translation>Die Zeilen der Tokens laufen links als **Residualstrom** nach unten. Jeder Teil einer Schicht liest sie über eine Norm und addiert sein Ergebnis wieder dazu.

Q, K und V erzeugen für jedes Token eine Query, einen Key und einen Value. Jeder Kopf vergleicht Queries mit Keys und mischt die Values.

Die braun angegebenen Mengen werden für den Rückwärtspass behalten.</translation>
    </message>
    <message>
        <source>Then an MLP works on each token alone</source>
        <translation>Dann bearbeitet ein MLP jedes Token einzeln</translation>
    </message>
    <message>
        <source>Three matrices, which hold four fifths of the layer&apos;s weights.</source>
        <translation>Drei Matrizen, die vier Fünftel der Gewichte der Schicht enthalten.</translation>
    </message>
    <message>
        <source>The MLP, or multilayer perceptron, widens each row, applies a function to each number, and narrows it again.

No head needs another head, and no hidden number needs another. We will cut along both.</source>
        <translation>Das MLP, das mehrschichtige Perzeptron, verbreitert jede Zeile, wendet auf jede Zahl eine Funktion an und macht die Zeile wieder schmal.

Kein Kopf braucht einen anderen Kopf, und keine verborgene Zahl braucht eine andere. An beiden Stellen werden wir schneiden.</translation>
    </message>
    <message>
        <source>The backward pass needs the activations</source>
        <translation>Der Rückwärtspass braucht die Aktivierungen</translation>
    </message>
    <message>
        <source>Activations grow with the tokens, and come on top of the 16 bytes.</source>
        <translation>Aktivierungen wachsen mit den Tokens und kommen zu den 16 Bytes hinzu.</translation>
    </message>
    <message>
        <source>A weight&apos;s gradient is the error at its output times its input, so the input has to be kept.

This count already assumes flash attention, which never stores the scores of all pairs of tokens.</source>
        <translation>Der Gradient eines Gewichts ist der Fehler an seiner Ausgabe mal seine Eingabe, also muss die Eingabe behalten werden.

Diese Rechnung setzt schon Flash-Attention voraus, die nie die Scores aller Token-Paare speichert.</translation>
    </message>
    <message>
        <source>Recompute trades time for that memory</source>
        <translation>Recompute tauscht Zeit gegen diesen Speicher</translation>
    </message>
    <message>
        <source>Keep only each layer&apos;s input, and run its forward pass again: a third more work.</source>
        <translation>Nur die Eingabe jeder Schicht behalten und ihren Vorwärtspass wiederholen: ein Drittel mehr Arbeit.</translation>
    </message>
    <message>
        <source>Compare the amounts that are kept with those on the attention slide. Only the input is left, which is 64 MiB.

Forward is 2 of the 6 operations, so doing it twice makes 8.</source>
        <translation>Vergleichen Sie die behaltenen Mengen mit denen auf der Folie zur Attention. Übrig bleibt nur die Eingabe, das sind 64 MiB.

Der Vorwärtspass macht 2 der 6 Operationen aus. Läuft er zweimal, sind es 8.</translation>
    </message>
    <message>
        <source>Your turn: a longer text</source>
        <translation>Sie sind dran: ein längerer Text</translation>
    </message>
    <message>
        <source>The model&apos;s state and its activations are two separate problems.</source>
        <translation>Der Zustand des Modells und seine Aktivierungen sind zwei getrennte Probleme.</translation>
    </message>
    <message>
        <source>Each method that follows attacks one of the two, or both. Ask the class to keep track of which.</source>
        <translation>Jede der folgenden Methoden geht eines der beiden Probleme an oder beide. Bitten Sie die Studierenden, darauf zu achten, welches.</translation>
    </message>
    <message>
        <source>We make the sequences twice as long. What doubles?</source>
        <translation>Wir machen die Sequenzen doppelt so lang. Was verdoppelt sich?</translation>
    </message>
    <message>
        <source>The same matrices serve every token. Only what is computed from the tokens grows.</source>
        <translation>Alle Tokens nutzen dieselben Matrizen. Nur was aus den Tokens berechnet wird, wächst.</translation>
    </message>
    <message>
        <source>The weights</source>
        <translation>Die Gewichte</translation>
    </message>
    <message>
        <source>The optimizer state</source>
        <translation>Der Optimiererzustand</translation>
    </message>
    <message>
        <source>The activations</source>
        <translation>Die Aktivierungen</translation>
    </message>
    <message>
        <source>All three</source>
        <translation>Alle drei</translation>
    </message>
    <message>
        <source>Splitting means sending</source>
        <translation>Aufteilen heißt senden</translation>
    </message>
    <message>
        <source>How GPUs talk</source>
        <translation>Wie GPUs miteinander reden</translation>
    </message>
    <message>
        <source>Each step away from the GPU is seven to nine times slower.</source>
        <translation>Mit jedem Schritt weg von der GPU wird es sieben- bis neunmal langsamer.</translation>
    </message>
    <message>
        <source>A node usually has eight GPUs. These are the figures of an H100 with a network adapter of its own, and 370 is what NVLink really reaches.

All that follows is about putting heavy traffic on fast links.</source>
        <translation>Ein Knoten hat meist acht GPUs. Dies sind die Werte einer H100 mit eigenem Netzwerkadapter, und 370 ist das, was NVLink tatsächlich erreicht.

In allem Weiteren geht es darum, starken Verkehr auf schnelle Links zu legen.</translation>
    </message>
    <message>
        <source>| From where | GB each second |
|---|---|
| The GPU&apos;s own memory | 3,350 |
| Another GPU in the same machine, or node, over NVLink | 370 |
| A GPU in another node, over the network | 50 |</source>
        <translation>| Woher | GB je Sekunde |
|---|---|
| Eigener Speicher der GPU | 3.350 |
| Andere GPU im selben Rechner (Knoten), über NVLink | 370 |
| GPU in einem anderen Knoten, über das Netz | 50 |</translation>
    </message>
    <message>
        <source>Reduce-scatter: sums grow round a ring</source>
        <translation>Reduce-Scatter: Summen wachsen im Ring</translation>
    </message>
    <message>
        <source>Each GPU ends with the sum of one chunk.</source>
        <translation>Am Ende hat jede GPU die Summe eines Blocks.</translation>
    </message>
    <message>
        <source>All-gather: each chunk reaches everyone</source>
        <translation>All-Gather: Jeder Block erreicht alle</translation>
    </message>
    <message>
        <source>Reduce-scatter and then all-gather make an all-reduce: everyone has the whole sum.</source>
        <translation>Reduce-Scatter und danach All-Gather ergeben ein All-Reduce: Alle haben die ganze Summe.</translation>
    </message>
    <message>
        <source>It is the same ring, but it copies where the other added.

Operations in which all GPUs take part are called **collectives**. These two halves come back separately in ZeRO.</source>
        <translation>Es ist derselbe Ring, nur wird kopiert, wo vorher addiert wurde.

Operationen, an denen alle GPUs teilnehmen, heißen **Kollektive**. Diese beiden Hälften begegnen uns bei ZeRO einzeln wieder.</translation>
    </message>
    <message>
        <source>What an all-reduce costs</source>
        <translation>Was ein All-Reduce kostet</translation>
    </message>
    <message>
        <source>However many GPUs join the ring, each sends less than twice its data.</source>
        <translation>Egal, wie viele GPUs im Ring sind: Jede sendet weniger als das Doppelte ihrer Daten.</translation>
    </message>
    <message>
        <source>Your turn: a larger ring</source>
        <translation>Sie sind dran: ein größerer Ring</translation>
    </message>
    <message>
        <source>The traffic of each GPU hardly grows with their number.</source>
        <translation>Der Verkehr je GPU wächst kaum mit der Zahl der GPUs.</translation>
    </message>
    <message>
        <source>Let neighbours work it out together. This is why the simplest method, which comes next, scales so far.</source>
        <translation>Lassen Sie das zu zweit ausrechnen. Es ist der Grund, warum die einfachste Methode, die als Nächstes kommt, so weit skaliert.</translation>
    </message>
    <message>
        <source>From 2 × 7/8 = 1.75 GB to 2 × 63/64 = 1.97 GB.</source>
        <translation>Statt 2 × 7/8 = 1,75 GB nun 2 × 63/64 = 1,97 GB.</translation>
    </message>
    <message>
        <source>Eight times as much</source>
        <translation>Achtmal so viel</translation>
    </message>
    <message>
        <source>Twice as much</source>
        <translation>Doppelt so viel</translation>
    </message>
    <message>
        <source>An eighth more</source>
        <translation>Ein Achtel mehr</translation>
    </message>
    <message>
        <source>Nothing more</source>
        <translation>Gleich viel</translation>
    </message>
    <message>
        <source>How do we finish sooner?</source>
        <translation>Wie werden wir schneller fertig?</translation>
    </message>
    <message>
        <source>Data parallelism</source>
        <translation>Datenparallelität</translation>
    </message>
    <message>
        <source>A sum can be shared out: give each GPU its own part of the batch.</source>
        <translation>Eine Summe lässt sich verteilen: Jede GPU bekommt ihren eigenen Teil des Batches.</translation>
    </message>
    <message>
        <source>The batch is 1,024 sequences of 4,096 tokens. Ask what the GPUs would have to tell one another, and when.</source>
        <translation>Der Batch besteht aus 1.024 Sequenzen mit je 4.096 Tokens. Fragen Sie, was die GPUs einander mitteilen müssten und wann.</translation>
    </message>
    <message>
        <source>Suppose for now that the model fits. One step has

# 4 million tokens

and their gradients are simply **added up**.</source>
        <translation>Nehmen wir vorerst an, das Modell passt. Ein Schritt hat

# 4 Millionen Tokens

und ihre Gradienten werden einfach **addiert**.</translation>
    </message>
    <message>
        <source>Replicas learn from different samples</source>
        <translation>Repliken lernen aus verschiedenen Beispielen</translation>
    </message>
    <message>
        <source>Data parallelism (DP): copy the model, split the batch, and all-reduce the gradients.</source>
        <translation>Datenparallelität (DP): Modell kopieren, Batch aufteilen, Gradienten per All-Reduce addieren.</translation>
    </message>
    <message>
        <source>Each copy is a **replica**. The forward pass is done: the same weights, but different samples and errors.

Backward gives different gradients. After the all-reduce they are equal, so the updates are equal too.

The toy adds the gradients, where frameworks average them. It moves each weight by 1 against its gradient&apos;s sign, and keeps one optimizer number for each.</source>
        <translation>Jede Kopie ist eine **Replik**. Der Vorwärtspass ist fertig: dieselben Gewichte, aber verschiedene Beispiele und Fehler.

Der Rückwärtspass liefert verschiedene Gradienten. Nach dem All-Reduce sind sie gleich, also auch die Updates.

Das Spielzeugmodell addiert die Gradienten, während Frameworks sie mitteln. Es verschiebt jedes Gewicht um 1 entgegen dem Vorzeichen seines Gradienten und hält je Gewicht eine Zahl Optimiererzustand.</translation>
    </message>
    <message>
        <source>The GPUs wait for their links</source>
        <translation>Die GPUs warten auf ihre Links</translation>
    </message>
    <message>
        <source>If each all-reduce stops the computation, this step takes 5.5.</source>
        <translation>Wenn jedes All-Reduce das Rechnen anhält, dauert dieser Schritt 5,5.</translation>
    </message>
    <message>
        <source>The upper lane computes and the lower one sends. Ask: **which wait is needless?** Layer 1&apos;s backward pass does not need layer 2&apos;s sum.</source>
        <translation>Die obere Spur rechnet, die untere sendet. Fragen Sie: **Welche Wartezeit ist unnötig?** Der Rückwärtspass von Schicht 1 braucht die Summe von Schicht 2 nicht.</translation>
    </message>
    <message>
        <source>Overlap hides traffic behind the backward pass</source>
        <translation>Überlappung verbirgt Verkehr hinter dem Rückwärtsdurchlauf</translation>
    </message>
    <message>
        <source>Layer 2&apos;s gradients travel while layer 1 computes: 4.5 in place of 5.5.</source>
        <translation>Die Gradienten von Schicht 2 sind unterwegs, während Schicht 1 rechnet: 4,5 statt 5,5.</translation>
    </message>
    <message>
        <source>The same work is done, and the same bytes are sent. With 80 layers, all but the last all-reduce can hide in this way.</source>
        <translation>Es wird dieselbe Arbeit getan, und es werden dieselben Bytes gesendet. Bei 80 Schichten lassen sich so alle All-Reduces bis auf das letzte verdecken.</translation>
    </message>
    <message>
        <source>When does the traffic hide?</source>
        <translation>Wann bleibt der Verkehr verdeckt?</translation>
    </message>
    <message>
        <source>The size of the model cancels. Only the tokens on each GPU count.</source>
        <translation>Die Größe des Modells kürzt sich heraus. Es zählen nur die Tokens je GPU.</translation>
    </message>
    <message>
        <source>2 bytes for a gradient, sent twice, make 4. Then 400 trillion over 50 billion is 8,000.

The batch cannot grow without harming the training, so this limits how many replicas are of use.</source>
        <translation>2 Bytes je Gradient, zweimal gesendet, ergeben 4. Und 400 Billionen durch 50 Milliarden sind 8.000.

Der Batch kann nicht wachsen, ohne dem Training zu schaden. Das begrenzt also, wie viele Repliken sinnvoll sind.</translation>
    </message>
    <message>
        <source>Each GPU sends about $4 N$ bytes. Its backward pass takes $4 N$ operations for each token.

## tokens on each GPU &gt; $\frac{operations per second}{bytes per second}$

For an H100 on one network link: **8,000 tokens**.</source>
        <translation>Jede GPU sendet etwa $4 N$ Bytes. Ihr Rückwärtspass braucht $4 N$ Operationen je Token.

## Tokens je GPU &gt; $\frac{Operationen je Sekunde}{Bytes je Sekunde}$

Für eine H100 an einem Link ins Netz: **8.000 Tokens**.</translation>
    </message>
    <message>
        <source>Break it: leave out one all-reduce</source>
        <translation>Machen Sie es kaputt: ein All-Reduce weglassen</translation>
    </message>
    <message>
        <source>Nothing crashes. The replicas just drift apart, and train four different models.</source>
        <translation>Nichts stürzt ab. Die Repliken driften nur auseinander und trainieren vier verschiedene Modelle.</translation>
    </message>
    <message>
        <source>Ask what is missing from this step.

Then press **I**, choose the card for layer 1&apos;s backward pass, and add **All-reduce gradients**. Esc shows the mended step.

Try the all-reduce after the update too. This is puzzle 3 of Build, for homework.</source>
        <translation>Fragen Sie, was in diesem Schritt fehlt.

Drücken Sie dann **I**, wählen Sie die Karte für den Rückwärtspass von Schicht 1 und fügen Sie **All-Reduce Gradienten** hinzu. Esc zeigt den reparierten Schritt.

Probieren Sie das All-Reduce auch nach dem Update aus. Dies ist Rätsel 3 unter „Bauen“, als Hausaufgabe.</translation>
    </message>
    <message>
        <source>Your turn: does it fit now?</source>
        <translation>Sie sind dran: Passt es jetzt?</translation>
    </message>
    <message>
        <source>Data parallelism saves time, and none of the 16 bytes.</source>
        <translation>Datenparallelität spart Zeit, aber keines der 16 Bytes.</translation>
    </message>
    <message>
        <source>A is tempting, and it is where the next section ends up.</source>
        <translation>A ist verlockend, und genau dort endet der nächste Abschnitt.</translation>
    </message>
    <message>
        <source>Our model needs 1,051 GiB on one GPU. How much does each of 64 replicas need?</source>
        <translation>Unser Modell braucht auf einer GPU 1.051 GiB. Wie viel braucht jede von 64 Repliken?</translation>
    </message>
    <message>
        <source>Every replica keeps everything.</source>
        <translation>Jede Replik hält alles.</translation>
    </message>
    <message>
        <source>16 GiB</source>
        <translation>16 GiB</translation>
    </message>
    <message>
        <source>131 GiB</source>
        <translation>131 GiB</translation>
    </message>
    <message>
        <source>263 GiB</source>
        <translation>263 GiB</translation>
    </message>
    <message>
        <source>1,051 GiB</source>
        <translation>1.051 GiB</translation>
    </message>
    <message>
        <source>Why keep 64 copies of everything?</source>
        <translation>Wozu 64 Kopien von allem?</translation>
    </message>
    <message>
        <source>ZeRO</source>
        <translation>ZeRO</translation>
    </message>
    <message>
        <source>ZeRO, the zero redundancy optimizer, gives each replica one share, or shard, to look after.</source>
        <translation>Bei ZeRO, dem Zero Redundancy Optimizer, ist jede Replik für einen Anteil zuständig, ihren Shard.</translation>
    </message>
    <message>
        <source>It has three stages, one for each of our three terms: the 12, then a 2, and then the other 2.</source>
        <translation>Es hat drei Stufen, eine für jeden unserer drei Summanden: die 12, dann eine 2 und dann die andere 2.</translation>
    </message>
    <message>
        <source>Each replica keeps

# 788 GiB

of optimizer state, and **all 64 compute the same update**.</source>
        <translation>Jede Replik hält

# 788 GiB

Optimiererzustand, und **alle 64 berechnen dasselbe Update**.</translation>
    </message>
    <message>
        <source>ZeRO-1 shares out the optimizer state</source>
        <translation>ZeRO-1 teilt den Optimiererzustand auf</translation>
    </message>
    <message>
        <source>Reduce-scatter the gradients, update your own rows, and all-gather the new weights.</source>
        <translation>Reduce-Scatter der Gradienten, Update der eigenen Zeilen, All-Gather der neuen Gewichte.</translation>
    </message>
    <message>
        <source>Each GPU has one row of optimizer state, so it needs the sum of only that row.

After the update its other rows are out of date, until the all-gather.

These are the two halves of the all-reduce that we paid for anyway.</source>
        <translation>Jede GPU hat eine Zeile des Optimiererzustands und braucht daher nur die Summe dieser Zeile.

Nach dem Update sind ihre anderen Zeilen bis zum All-Gather veraltet.

Das sind die beiden Hälften des All-Reduce, das wir ohnehin bezahlt haben.</translation>
    </message>
    <message>
        <source>ZeRO-2 shares out the gradients too</source>
        <translation>ZeRO-2 teilt auch die Gradienten auf</translation>
    </message>
    <message>
        <source>Once a layer&apos;s gradients have gone to their owners, the other rows are freed.</source>
        <translation>Sobald die Gradienten einer Schicht bei ihren Besitzern sind, werden die übrigen Zeilen freigegeben.</translation>
    </message>
    <message>
        <source>Only one layer&apos;s gradients are whole at a time. With 80 layers that is next to nothing.</source>
        <translation>Es sind immer nur die Gradienten einer Schicht vollständig. Bei 80 Schichten ist das fast nichts.</translation>
    </message>
    <message>
        <source>ZeRO-3 borrows each layer</source>
        <translation>ZeRO-3 leiht sich jede Schicht</translation>
    </message>
    <message>
        <source>Gather a layer&apos;s weights, use them, and free them.</source>
        <translation>Die Gewichte einer Schicht einsammeln, verwenden und freigeben.</translation>
    </message>
    <message>
        <source>Now no GPU has the model. It is still data parallelism, since each GPU runs every layer on its own samples.

The backward pass has to gather them again. If we kept every layer, each GPU would hold all the weights.

PyTorch calls this FSDP.</source>
        <translation>Jetzt hat keine GPU mehr das Modell. Es ist trotzdem Datenparallelität, denn jede GPU rechnet jede Schicht mit ihren eigenen Beispielen.

Der Rückwärtspass muss die Gewichte erneut einsammeln. Würden wir jede Schicht behalten, hielte jede GPU alle Gewichte.

In PyTorch heißt das FSDP.</translation>
    </message>
    <message>
        <source>Backward borrows it again</source>
        <translation>Der Rückwärtspass leiht sie erneut</translation>
    </message>
    <message>
        <source>Two gathers and a reduce-scatter: three passes round the ring, where DP makes two.</source>
        <translation>Zwei All-Gathers und ein Reduce-Scatter: drei Umläufe im Ring, wo DP zwei braucht.</translation>
    </message>
    <message>
        <source>Watch the count under the figure rise and fall. The next layer can be gathered while this one computes, which hides most of the traffic.</source>
        <translation>Beobachten Sie, wie die Zahl unter der Grafik steigt und fällt. Die nächste Schicht lässt sich einsammeln, während diese rechnet. Das verdeckt den größten Teil des Verkehrs.</translation>
    </message>
    <message>
        <source>ZeRO at real size</source>
        <translation>ZeRO in echter Größe</translation>
    </message>
    <message>
        <source>Only ZeRO-3 makes the state fit, and it sends 1.5 times as much.</source>
        <translation>Nur mit ZeRO-3 passt der Zustand, und es sendet 1,5-mal so viel.</translation>
    </message>
    <message>
        <source>Your turn: what is left?</source>
        <translation>Sie sind dran: Was bleibt übrig?</translation>
    </message>
    <message>
        <source>16 + 80 GiB still does not fit: compute the activations twice, or split them.</source>
        <translation>16 + 80 GiB passen immer noch nicht: Berechnen Sie die Aktivierungen zweimal oder teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>Recompute keeps only each layer&apos;s input and runs its forward pass again, for a third more work. Tensor parallelism splits the activations.</source>
        <translation>Recompute behält nur die Eingabe jeder Schicht und wiederholt ihren Vorwärtspass, für ein Drittel mehr Arbeit. Tensorparallelität teilt die Aktivierungen auf.</translation>
    </message>
    <message>
        <source>ZeRO-3 has cut the 1,051 GiB to 16. What has it not made any smaller?</source>
        <translation>ZeRO-3 hat die 1.051 GiB auf 16 gesenkt. Was ist dabei nicht kleiner geworden?</translation>
    </message>
    <message>
        <source>Each GPU still runs whole sequences through whole layers: 80 GiB for 4,096 tokens.</source>
        <translation>Jede GPU schickt weiter ganze Sequenzen durch ganze Schichten: 80 GiB für 4.096 Tokens.</translation>
    </message>
    <message>
        <source>The gradients</source>
        <translation>Die Gradienten</translation>
    </message>
    <message>
        <source>Can several GPUs share one product?</source>
        <translation>Können sich mehrere GPUs ein Produkt teilen?</translation>
    </message>
    <message>
        <source>Tensor parallelism</source>
        <translation>Tensorparallelität</translation>
    </message>
    <message>
        <source>Tensor parallelism (TP) cuts each matrix, so that each GPU does a part of each product.</source>
        <translation>Tensorparallelität (TP) zerschneidet jede Matrix, sodass jede GPU einen Teil jedes Produkts rechnet.</translation>
    </message>
    <message>
        <source>Unlike with ZeRO-3, the weights now stay where they are. It is the activations that travel.</source>
        <translation>Anders als bei ZeRO-3 bleiben die Gewichte jetzt, wo sie sind. Unterwegs sind die Aktivierungen.</translation>
    </message>
    <message>
        <source>One matrix of the MLP has

# 235 million weights

for 28,672 outputs, and **no output needs another**.</source>
        <translation>Eine Matrix des MLP hat

# 235 Millionen Gewichte

für 28.672 Ausgaben, und **keine Ausgabe braucht eine andere**.</translation>
    </message>
    <message>
        <source>Cut by outputs, and join the results</source>
        <translation>Nach Ausgaben schneiden, Ergebnisse aneinanderfügen</translation>
    </message>
    <message>
        <source>Each GPU needs all of the input, and finishes its own part of the output.</source>
        <translation>Jede GPU braucht die ganze Eingabe und rechnet ihren Teil der Ausgabe fertig.</translation>
    </message>
    <message>
        <source>Each row of W makes one output. Let the class check one by hand.</source>
        <translation>Jede Zeile von W ergibt eine Ausgabe. Lassen Sie die Studierenden eine von Hand nachrechnen.</translation>
    </message>
    <message>
        <source>Cut by inputs, and add the results</source>
        <translation>Nach Eingaben schneiden, Ergebnisse addieren</translation>
    </message>
    <message>
        <source>Each GPU needs a part of the input, and gets a part of every sum.</source>
        <translation>Jede GPU braucht einen Teil der Eingabe und erhält einen Teil jeder Summe.</translation>
    </message>
    <message>
        <source>This cut takes just what the other one gives. Ask what follows from that for two matrices in a row.</source>
        <translation>Dieser Schnitt braucht genau das, was der andere liefert. Fragen Sie, was daraus für zwei Matrizen hintereinander folgt.</translation>
    </message>
    <message>
        <source>Outputs, then inputs</source>
        <translation>Erst Ausgaben, dann Eingaben</translation>
    </message>
    <message>
        <source>The first cut gives just what the second takes, so two matrices need one all-reduce.</source>
        <translation>Der erste Schnitt liefert genau, was der zweite braucht: Für zwei Matrizen genügt ein All-Reduce.</translation>
    </message>
    <message>
        <source>Each GPU finishes its half of the hidden numbers, so it can apply the function between the matrices by itself. Only the last results are partial sums.</source>
        <translation>Jede GPU rechnet ihre Hälfte der verborgenen Zahlen fertig und kann die Funktion zwischen den Matrizen daher allein anwenden. Nur die letzten Ergebnisse sind Teilsummen.</translation>
    </message>
    <message>
        <source>The same cuts in a real MLP</source>
        <translation>Dieselben Schnitte in einem echten MLP</translation>
    </message>
    <message>
        <source>Drawn transposed, as in papers: cut by outputs, then by inputs, and then one all-reduce.</source>
        <translation>Transponiert gezeichnet, wie in Fachartikeln: Schnitt nach Ausgaben, dann nach Eingaben, dann ein All-Reduce.</translation>
    </message>
    <message>
        <source>Here each column of a matrix makes one output. That is why Megatron-LM calls the first cut column-parallel, and the second row-parallel.</source>
        <translation>Hier ergibt jede Spalte einer Matrix eine Ausgabe. Deshalb nennt Megatron-LM den ersten Schnitt spaltenparallel und den zweiten zeilenparallel.</translation>
    </message>
    <message>
        <source>Attention is cut by heads</source>
        <translation>Die Attention wird nach Köpfen geschnitten</translation>
    </message>
    <message>
        <source>Each GPU has 8 of the 64 heads. A layer needs two all-reduces forward, and two backward.</source>
        <translation>Jede GPU hat 8 der 64 Köpfe. Eine Schicht braucht zwei All-Reduces vorwärts und zwei rückwärts.</translation>
    </message>
    <message>
        <source>Heads do not depend on one another, so attention is cut like the MLP: Q, K and V by outputs, and the last matrix by inputs. In this figure the outputs are the columns.

Going backward, the all-reduce sits where the figure says **No traffic**.</source>
        <translation>Die Köpfe hängen nicht voneinander ab, also wird die Attention wie das MLP geschnitten: Q, K und V nach Ausgaben, die letzte Matrix nach Eingaben. In dieser Grafik sind die Ausgaben die Spalten.

Rückwärts sitzt das All-Reduce dort, wo in der Grafik **Kein Verkehr** steht.</translation>
    </message>
    <message>
        <source>Sequence parallelism shares out the rest</source>
        <translation>Sequenzparallelität verteilt den Rest</translation>
    </message>
    <message>
        <source>Between the parts, each GPU keeps an eighth of the tokens. The traffic stays the same.</source>
        <translation>Zwischen den Teilen hält jede GPU ein Achtel der Tokens. Der Verkehr bleibt gleich.</translation>
    </message>
    <message>
        <source>The residual stream and the norms were repeated on all eight GPUs. Split each all-reduce into its two halves, and put the norm between them.</source>
        <translation>Der Residualstrom und die Normen wurden auf allen acht GPUs wiederholt. Zerlegen Sie jedes All-Reduce in seine zwei Hälften und setzen Sie die Norm dazwischen.</translation>
    </message>
    <message>
        <source>What tensor parallelism costs</source>
        <translation>Was Tensorparallelität kostet</translation>
    </message>
    <message>
        <source>The next product waits for each all-reduce, so TP needs NVLink.</source>
        <translation>Auf jedes All-Reduce wartet das nächste Produkt, deshalb braucht TP NVLink.</translation>
    </message>
    <message>
        <source>4,096 × 8,192 numbers of 2 bytes are 64 MiB. Four all-reduces at 2 × 7/8 of that make 448.

More tokens do not help here, since the traffic grows with them as the work does. Sequence parallelism brings the 28 GiB down to 10.</source>
        <translation>4.096 × 8.192 Zahlen zu je 2 Bytes sind 64 MiB. Vier All-Reduces mit je 2 × 7/8 davon ergeben 448.

Mehr Tokens helfen hier nicht, denn der Verkehr wächst mit ihnen genauso wie die Arbeit. Sequenzparallelität senkt die 28 GiB auf 10.</translation>
    </message>
    <message>
        <source>Each layer all-reduces tokens × width numbers, four times. On 8 GPUs, for 4,096 tokens:

| For one layer | Time |
|---|---|
| Computing | 6.6 ms |
| Sending 448 MiB over NVLink | 1.3 ms |
| Sending the same over the network | **9.4 ms** |

In return, the 80 GiB of activations become 28.</source>
        <translation>Jede Schicht braucht vier All-Reduces der Größe Tokens × Breite. Auf 8 GPUs, für 4.096 Tokens:

| Für eine Schicht | Zeit |
|---|---|
| Rechnen | 6,6 ms |
| 448 MiB über NVLink senden | 1,3 ms |
| Dasselbe über das Netz senden | **9,4 ms** |

Dafür werden aus 80 GiB Aktivierungen 28.</translation>
    </message>
    <message>
        <source>Your turn: twice the TP</source>
        <translation>Sie sind dran: doppelt so viel TP</translation>
    </message>
    <message>
        <source>TP seldom goes beyond the GPUs of one node.</source>
        <translation>TP geht selten über die GPUs eines Knotens hinaus.</translation>
    </message>
    <message>
        <source>With TP 8, each GPU still has 131 GiB of state. We need a cut that is cheap enough for the network.</source>
        <translation>Mit TP 8 hat jede GPU noch 131 GiB Zustand. Wir brauchen einen Schnitt, der billig genug für das Netz ist.</translation>
    </message>
    <message>
        <source>We go from TP 8 to TP 16. What happens on each GPU?</source>
        <translation>Wir gehen von TP 8 auf TP 16. Was geschieht auf jeder GPU?</translation>
    </message>
    <message>
        <source>The all-reduces are as large as before, and now they leave the node of eight GPUs.</source>
        <translation>Die All-Reduces sind so groß wie zuvor und verlassen nun den Knoten mit seinen acht GPUs.</translation>
    </message>
    <message>
        <source>Work and traffic both halve</source>
        <translation>Arbeit und Verkehr halbieren sich</translation>
    </message>
    <message>
        <source>Work halves, and traffic hardly changes</source>
        <translation>Die Arbeit halbiert sich, der Verkehr bleibt fast gleich</translation>
    </message>
    <message>
        <source>Work stays, and traffic doubles</source>
        <translation>Die Arbeit bleibt gleich, der Verkehr verdoppelt sich</translation>
    </message>
    <message>
        <source>Which cut is cheap enough for the network?</source>
        <translation>Welcher Schnitt ist billig genug für das Netz?</translation>
    </message>
    <message>
        <source>Pipelines</source>
        <translation>Pipelines</translation>
    </message>
    <message>
        <source>Pipeline parallelism (PP) gives each GPU a run of layers, which is called a stage.</source>
        <translation>Pipeline-Parallelität (PP) gibt jeder GPU eine Folge von Schichten, eine sogenannte Stufe.</translation>
    </message>
    <message>
        <source>Time runs to the right. F is forward and B is backward, which takes twice as long. The idle time is called the **bubble**.</source>
        <translation>Die Zeit läuft nach rechts. F ist der Vorwärtspass und B der Rückwärtspass, der doppelt so lange dauert. Der Leerlauf heißt **Blase**.</translation>
    </message>
    <message>
        <source>Micro-batches fill the line</source>
        <translation>Mikro-Batches füllen die Pipeline</translation>
    </message>
    <message>
        <source>Follow the marked micro-batch down and back up. The gradients of all micro-batches are added before one update, so the result is the same.

This order is called GPipe. Press **I** to try 16 micro-batches.</source>
        <translation>Verfolgen Sie den markierten Mikro-Batch nach unten und wieder nach oben. Die Gradienten aller Mikro-Batches werden vor einem einzigen Update addiert, das Ergebnis ist also dasselbe.

Diese Reihenfolge heißt GPipe. Drücken Sie **I**, um 16 Mikro-Batches auszuprobieren.</translation>
    </message>
    <message>
        <source>How large is the bubble?</source>
        <translation>Wie groß ist die Blase?</translation>
    </message>
    <message>
        <source>A pipeline sends little, and pays with idle time.</source>
        <translation>Eine Pipeline sendet wenig und bezahlt mit Leerlauf.</translation>
    </message>
    <message>
        <source>The line takes p − 1 turns to fill and to drain, beside the m turns of real work.</source>
        <translation>Die Pipeline braucht p − 1 Takte, um sich zu füllen und zu leeren, zusätzlich zu den m Takten echter Arbeit.</translation>
    </message>
    <message>
        <source>With $p$ stages and $m$ micro-batches, each GPU is idle for

## $\frac{p - 1}{m + p - 1}$

of the step. With 4 stages, that is **27%** for 8 micro-batches and **9%** for 32.</source>
        <translation>Bei $p$ Stufen und $m$ Mikro-Batches ruht jede GPU für

## $\frac{p - 1}{m + p - 1}$

des Schritts. Bei 4 Stufen sind das **27&#xa0;%** für 8 Mikro-Batches und **9&#xa0;%** für 32.</translation>
    </message>
    <message>
        <source>1F1B saves memory, not time</source>
        <translation>1F1B spart Speicher, nicht Zeit</translation>
    </message>
    <message>
        <source>One forward, one backward: a stage holds at most 4 micro-batches, and not all 8.</source>
        <translation>Einmal vorwärts, einmal rückwärts: Eine Stufe hält höchstens 4 Mikro-Batches statt aller 8.</translation>
    </message>
    <message>
        <source>Zero-bubble fills the gaps</source>
        <translation>Zero-Bubble füllt die Lücken</translation>
    </message>
    <message>
        <source>Nobody waits for the weights&apos; gradients, so they can be put off into idle time.</source>
        <translation>Niemand wartet auf die Gradienten der Gewichte, also lassen sie sich in den Leerlauf verschieben.</translation>
    </message>
    <message>
        <source>Your turn: a deeper pipeline</source>
        <translation>Sie sind dran: eine tiefere Pipeline</translation>
    </message>
    <message>
        <source>Deep pipelines need large batches.</source>
        <translation>Tiefe Pipelines brauchen große Batches.</translation>
    </message>
    <message>
        <source>Replicas need their share of the same batch, so DP and PP compete for it.</source>
        <translation>Die Repliken brauchen ihren Anteil am selben Batch, also konkurrieren DP und PP darum.</translation>
    </message>
    <message>
        <source>With 8 stages, what is the smallest number of micro-batches that keeps the bubble to 10%?</source>
        <translation>Wie viele Mikro-Batches braucht man bei 8 Stufen mindestens, damit die Blase höchstens 10&#xa0;% beträgt?</translation>
    </message>
    <message>
        <source>7 ÷ (63 + 7) = 10%.</source>
        <translation>7 ÷ (63 + 7) = 10&#xa0;%.</translation>
    </message>
    <message>
        <source>8</source>
        <translation>8</translation>
    </message>
    <message>
        <source>10</source>
        <translation>10</translation>
    </message>
    <message>
        <source>63</source>
        <translation>63</translation>
    </message>
    <message>
        <source>80</source>
        <translation>80</translation>
    </message>
    <message>
        <source>Two more things to split</source>
        <translation>Noch zwei Dinge zum Aufteilen</translation>
    </message>
    <message>
        <source>Long texts and experts</source>
        <translation>Lange Texte und Experten</translation>
    </message>
    <message>
        <source>CP splits the tokens of one sequence, and EP splits the experts.</source>
        <translation>CP teilt die Tokens einer Sequenz auf, EP die Experten.</translation>
    </message>
    <message>
        <source>**Long texts.** At 131,072 tokens, one layer keeps 32 GiB. Context parallelism (CP) gives each GPU a part of the sequence, and passes 512 MiB of keys and values round.

**Experts.** DeepSeek-V3 has 256 small MLPs in a layer, and picks 8 for each token. Expert parallelism (EP) gives each GPU some of them, and sends 224 KiB for each token.</source>
        <translation>**Lange Texte.** Bei 131.072 Tokens behält eine Schicht 32 GiB. Kontextparallelität (CP) gibt jeder GPU einen Teil der Sequenz und reicht 512 MiB Keys und Values herum.

**Experten.** DeepSeek-V3 hat 256 kleine MLPs je Schicht und wählt 8 je Token. Expertenparallelität (EP) gibt jeder GPU einige davon und sendet 224 KiB je Token.</translation>
    </message>
    <message>
        <source>Keys and values go round a ring</source>
        <translation>Keys und Values wandern im Ring</translation>
    </message>
    <message>
        <source>Each GPU keeps its queries, and scores each block of keys as it comes by.</source>
        <translation>Jede GPU behält ihre Queries und berechnet die Scores für jeden Block von Keys, der vorbeikommt.</translation>
    </message>
    <message>
        <source>A token sees only those before it, so half the grid is masked. Ask: **which GPU has the most to do?** The last one.

The scores grow with the square of the tokens and the traffic only in proportion, so long blocks hide it. Running totals make the softmax over all blocks exact.</source>
        <translation>Ein Token sieht nur die Tokens davor, also ist das halbe Gitter maskiert. Fragen Sie: **Welche GPU hat am meisten zu tun?** Die letzte.

Die Scores wachsen quadratisch mit den Tokens, der Verkehr nur linear, daher verdecken ihn lange Blöcke. Laufende Summen machen den Softmax über alle Blöcke exakt.</translation>
    </message>
    <message>
        <source>Zigzag evens out the work</source>
        <translation>Zickzack gleicht die Arbeit aus</translation>
    </message>
    <message>
        <source>Give each GPU an early piece and a late one, and all have as much to do.</source>
        <translation>Bekommt jede GPU ein frühes und ein spätes Stück, haben alle gleich viel zu tun.</translation>
    </message>
    <message>
        <source>The sums are the same as before. Only the owners of the tokens have changed.</source>
        <translation>Die Summen sind dieselben wie zuvor. Nur die Besitzer der Tokens haben gewechselt.</translation>
    </message>
    <message>
        <source>Tokens travel to their experts</source>
        <translation>Tokens reisen zu ihren Experten</translation>
    </message>
    <message>
        <source>A router picks each token&apos;s expert. An all-to-all takes it there, and another brings it back.</source>
        <translation>Ein Router wählt für jedes Token den Experten. Ein All-to-All bringt es hin, ein zweites zurück.</translation>
    </message>
    <message>
        <source>In an all-to-all, each GPU has something different for each of the others.

For DeepSeek-V3 a token is 7,168 numbers, sent to 8 experts and back, in every such layer.</source>
        <translation>Bei einem All-to-All hat jede GPU für jede andere etwas Eigenes.

Bei DeepSeek-V3 besteht ein Token aus 7.168 Zahlen, die in jeder solchen Schicht zu 8 Experten und zurück gesendet werden.</translation>
    </message>
    <message>
        <source>Your turn: a popular expert</source>
        <translation>Sie sind dran: ein beliebter Experte</translation>
    </message>
    <message>
        <source>Under EP, the busiest GPU sets the pace.</source>
        <translation>Bei EP bestimmt die am stärksten belastete GPU das Tempo.</translation>
    </message>
    <message>
        <source>That is why these models are trained to spread their tokens evenly.</source>
        <translation>Deshalb werden diese Modelle darauf trainiert, ihre Tokens gleichmäßig zu verteilen.</translation>
    </message>
    <message>
        <source>The busiest GPU has a half in place of a quarter, and the others wait for it.</source>
        <translation>Die am stärksten belastete GPU hat die Hälfte statt eines Viertels, und die anderen warten auf sie.</translation>
    </message>
    <message>
        <source>Just as long</source>
        <translation>Genauso lange</translation>
    </message>
    <message>
        <source>Twice as long</source>
        <translation>Doppelt so lange</translation>
    </message>
    <message>
        <source>Four times as long</source>
        <translation>Viermal so lange</translation>
    </message>
    <message>
        <source>The others wait for the busiest</source>
        <translation>Alle warten auf die GPU mit der meisten Arbeit</translation>
    </message>
    <message>
        <source>The second all-to-all brings the tokens home, once the last expert has finished.</source>
        <translation>Das zweite All-to-All bringt die Tokens zurück, sobald der letzte Experte fertig ist.</translation>
    </message>
    <message>
        <source>Frameworks may cap the tokens of an expert, and let the rest skip the layer.</source>
        <translation>Frameworks können die Zahl der Tokens je Experte begrenzen und die übrigen die Schicht überspringen lassen.</translation>
    </message>
    <message>
        <source>Which one should we use?</source>
        <translation>Welche Methode sollen wir nehmen?</translation>
    </message>
    <message>
        <source>Putting it together</source>
        <translation>Alles zusammen</translation>
    </message>
    <message>
        <source>Traffic that cannot hide behind computation gets the fastest link.</source>
        <translation>Verkehr, der sich nicht hinter dem Rechnen verbergen lässt, bekommt den schnellsten Link.</translation>
    </message>
    <message>
        <source>This is a rule of thumb. On a fast network, ZeRO-3 alone is simpler and often as good. CP and EP join when the text or the model calls for them.</source>
        <translation>Das ist eine Faustregel. In einem schnellen Netz ist ZeRO-3 allein einfacher und oft ebenso gut. CP und EP kommen hinzu, wenn der Text oder das Modell sie verlangt.</translation>
    </message>
    <message>
        <source>Eight GPUs, cut three ways</source>
        <translation>Acht GPUs, auf drei Arten aufgeteilt</translation>
    </message>
    <message>
        <source>Pick a GPU, and let the class name its partner on each axis.

The two frames show TP&apos;s all-reduce within a stage, and then the send to the next stage.</source>
        <translation>Wählen Sie eine GPU und lassen Sie die Studierenden deren Partnerin auf jeder Achse nennen.

Die beiden Bilder zeigen das All-Reduce von TP innerhalb einer Stufe und dann das Senden an die nächste Stufe.</translation>
    </message>
    <message>
        <source>Our model on 256 GPUs</source>
        <translation>Unser Modell auf 256 GPUs</translation>
    </message>
    <message>
        <source>Your turn: plan a run</source>
        <translation>Sie sind dran: ein Training planen</translation>
    </message>
    <message>
        <source>Split the model only as far as it needs, and use the rest for replicas.</source>
        <translation>Teilen Sie das Modell nur so weit wie nötig auf und nutzen Sie den Rest für Repliken.</translation>
    </message>
    <message>
        <source>Have someone say what is wrong with each of the other three.</source>
        <translation>Lassen Sie jemanden sagen, was an jeder der drei anderen Antworten falsch ist.</translation>
    </message>
    <message>
        <source>TP 32, DP 16</source>
        <translation>TP 32, DP 16</translation>
    </message>
    <message>
        <source>TP 8, PP 4, DP 16</source>
        <translation>TP 8, PP 4, DP 16</translation>
    </message>
    <message>
        <source>PP 32, DP 16</source>
        <translation>PP 32, DP 16</translation>
    </message>
    <message>
        <source>Six ways to split a model</source>
        <translation>Sechs Arten, ein Modell aufzuteilen</translation>
    </message>
    <message>
        <source>Keep TP on NVLink, and leave the slowest links to DP and PP.</source>
        <translation>Halten Sie TP auf NVLink und überlassen Sie die langsamsten Links DP und PP.</translation>
    </message>
    <message>
        <source>Leave this up for questions.

For homework, the puzzles in Simulate&apos;s Build mode let students write each of these steps themselves.

We left out failures and checkpoints. To read: the papers on ZeRO (2020), Megatron-LM (2019 and 2021) and GPipe (2019).</source>
        <translation>Lassen Sie diese Folie für Fragen stehen.

Als Hausaufgabe können die Studierenden jeden dieser Schritte selbst schreiben, in den Rätseln des Modus „Bauen“ unter „Simulation“.

Ausfälle und Checkpoints haben wir ausgelassen. Zum Nachlesen: die Artikel zu ZeRO (2020), Megatron-LM (2019 und 2021) und GPipe (2019).</translation>
    </message>
    <message>
        <source>In the figure, each of 4 GPUs sends 12 numbers for a list of 8.

141 GB is the 131 GiB of the second slide. In a large ring each GPU sends nearly twice that.

Each round also has a fixed delay, so very large rings and very small messages do suffer.</source>
        <translation>In der Grafik sendet jede der 4 GPUs 12 Zahlen für eine Liste von 8.

141 GB sind die 131 GiB der zweiten Folie. In einem großen Ring sendet jede GPU fast das Doppelte.

Jede Runde hat außerdem eine feste Verzögerung. Sehr große Ringe und sehr kleine Nachrichten sind also doch im Nachteil.</translation>
    </message>
    <message>
        <source>With $n$ GPUs in a ring, each one sends

## $\frac{2 (n - 1)}{n}$ of the data

That is 2 passes of $n - 1$ rounds, with $1 / n$ of the data in each.

Our 141 GB of gradients take at most **0.8 s** on NVLink, and **5.6 s** on the network.</source>
        <translation>Bei $n$ GPUs im Ring sendet jede

## $\frac{2 (n - 1)}{n}$ der Daten

Das sind 2 Umläufe zu $n - 1$ Runden mit je $1 / n$ der Daten.

Unsere 141 GB Gradienten brauchen höchstens **0,8 s** über NVLink und **5,6 s** im Netz.</translation>
    </message>
    <message>
        <source>| On $d$ = 64 replicas | Bytes for a parameter | On each GPU | Traffic |
|---|---|---|---|
| DP | 16 | 1,051 GiB | 1 × |
| ZeRO-1 | 4 + 12 / $d$ | 275 GiB | 1 × |
| ZeRO-2 | 2 + 14 / $d$ | 146 GiB | 1 × |
| **ZeRO-3** | 16 / $d$ | **16 GiB** | **1.5 ×** |

If a GPU takes its batch in pieces, ZeRO-2 and ZeRO-3 send for every piece.</source>
        <translation>| Bei $d$ = 64 Repliken | Bytes je Parameter | Je GPU | Verkehr |
|---|---|---|---|
| DP | 16 | 1.051 GiB | 1 × |
| ZeRO-1 | 4 + 12 / $d$ | 275 GiB | 1 × |
| ZeRO-2 | 2 + 14 / $d$ | 146 GiB | 1 × |
| **ZeRO-3** | 16 / $d$ | **16 GiB** | **1,5 ×** |

Rechnet eine GPU ihren Batch in Stücken, senden ZeRO-2 und ZeRO-3 für jedes Stück.</translation>
    </message>
    <message>
        <source>Four stages have 20 layers each, and send at just three places. With TP 8, the forward pass of 20 layers takes 44 ms. Ask what the catch is.</source>
        <translation>Vier Stufen haben je 20 Schichten und senden an nur drei Stellen. Mit TP 8 dauert der Vorwärtspass von 20 Schichten 44 ms. Fragen Sie, wo der Haken ist.</translation>
    </message>
    <message>
        <source>Between one layer and the next, a sequence is only

# 64 MiB

which takes **1.3 ms** on the network, once for every 20 layers.</source>
        <translation>Zwischen zwei Schichten hat eine Sequenz nur

# 64 MiB

Das dauert im Netz **1,3 ms**, einmal alle 20 Schichten.</translation>
    </message>
    <message>
        <source>With one micro-batch, one stage works at a time</source>
        <translation>Mit einem Mikro-Batch arbeitet immer nur eine Stufe</translation>
    </message>
    <message>
        <source>A micro-batch is one piece of the batch. Alone it takes 12, as on one GPU.</source>
        <translation>Ein Mikro-Batch ist ein Stück des Batches. Allein braucht er 12, wie auf einer GPU.</translation>
    </message>
    <message>
        <source>Eight micro-batches take 33, and not 8 × 12 = 96: the stages work at once.</source>
        <translation>Acht Mikro-Batches brauchen 33 und nicht 8 × 12 = 96: Die Stufen arbeiten gleichzeitig.</translation>
    </message>
    <message>
        <source>All of them at once:

## GPUs = TP × PP × DP

1. **TP** inside a node, where the links are fast.
2. **PP** across nodes, until the model fits.
3. **DP** on all the rest, with ZeRO-1, which sends only once a step.</source>
        <translation>Alle zugleich:

## GPUs = TP × PP × DP

1. **TP** im Knoten, wo die Links schnell sind.
2. **PP** über Knoten hinweg, bis das Modell passt.
3. **DP** für den Rest, mit ZeRO-1, das nur einmal je Schritt sendet.</translation>
    </message>
    <message>
        <source>Split 16 ways, with ZeRO-1, it fits. By this estimate, most of a step is computation.</source>
        <translation>In 16 Teile geteilt und mit ZeRO-1 passt es. Nach dieser Schätzung besteht ein Schritt vor allem aus Rechnen.</translation>
    </message>
    <message>
        <source>You have 64 nodes of 8 GPUs, and a **larger** model that fits once it is split 32 ways. What do you try first?</source>
        <translation>Sie haben 64 Knoten mit je 8 GPUs und ein **größeres** Modell, das in 32 Teile geteilt passt. Was probieren Sie zuerst?</translation>
    </message>
    <message>
        <source>## How do you train a model that no GPU can hold?

By the end you can say, for each way to split a model:

- what it **splits**,
- what it has to **send**,
- and how fast its **link** has to be.</source>
        <translation>## Wie trainiert man ein Modell, das auf keine GPU passt?

Am Ende wissen Sie für jede Art, ein Modell aufzuteilen:

- was sie **aufteilt**,
- was sie **senden** muss
- und wie schnell der **Link** dafür sein muss.</translation>
    </message>
    <message>
        <source>Before it sees a single token, this model needs 14 GPUs.</source>
        <translation>Noch bevor es ein einziges Token sieht, füllt dieses Modell 14 GPUs.</translation>
    </message>
    <message>
        <source>Ask for guesses before you show this. 70.6 billion numbers of 2 bytes make 131 GiB, so most will guess far too low.

**Where does the factor of 8 come from?** That is the next slide.</source>
        <translation>Lassen Sie schätzen, bevor Sie dies zeigen. 70,6 Milliarden Zahlen zu je 2 Bytes ergeben 131 GiB, daher schätzen die meisten viel zu niedrig.

**Woher kommt der Faktor 8?** Das zeigt die nächste Folie.</translation>
    </message>
    <message>
        <source>We all-reduce 1 GB on 64 GPUs in place of 8. How much more does each GPU send?</source>
        <translation>Ein All-Reduce von 1 GB läuft auf 64 statt auf 8 GPUs. Wie viel mehr sendet jede GPU?</translation>
    </message>
    <message>
        <source>DP makes two passes round the ring. ZeRO-3 makes three: gather, gather again, and reduce-scatter.

Our batch gives each replica 16 sequences, which do not fit at once. DP and ZeRO-1 add their gradients up and send once, so with such pieces they have the advantage.</source>
        <translation>DP macht zwei Umläufe im Ring. ZeRO-3 macht drei: All-Gather, noch ein All-Gather und Reduce-Scatter.

Unser Batch gibt jeder Replik 16 Sequenzen, die nicht auf einmal passen. DP und ZeRO-1 addieren ihre Gradienten auf und senden nur einmal, sind bei solchen Stücken also im Vorteil.</translation>
    </message>
    <message>
        <source>Both orders end at the same time. But going backward early frees activations early, so many micro-batches cost no more memory than a few. Each keeps 8 numbers in this toy.

The first stage still holds 4 micro-batches of 20 layers, so its activations do not shrink.</source>
        <translation>Beide Reihenfolgen enden zur selben Zeit. Doch ein früher Rückwärtspass gibt die Aktivierungen früh frei, sodass viele Mikro-Batches nicht mehr Speicher kosten als wenige. In diesem Spielzeugmodell behält jeder 8 Zahlen.

Die erste Stufe hält immer noch 4 Mikro-Batches mit je 20 Schichten. Eine Pipeline verkleinert die Aktivierungen dieser Stufe also nicht.</translation>
    </message>
    <message>
        <source>Only attention looks across tokens, so only it needs traffic under CP. The amounts that are sent are for the forward pass of one layer.

With experts, a token uses 37 of 671 billion parameters. It is cheaper to send it to them than to fetch them.</source>
        <translation>Nur die Attention blickt auf andere Tokens, also braucht bei CP nur sie Verkehr. Beide gesendeten Mengen gelten für den Vorwärtspass einer Schicht.

Mit Experten nutzt ein Token 37 von 671 Milliarden Parametern. Es ist billiger, das Token zu ihnen zu senden, als sie zu holen.</translation>
    </message>
    <message>
        <source>TP stays inside each node of two GPUs. Only PP and DP cross the network.</source>
        <translation>TP bleibt in jedem Knoten aus zwei GPUs. Nur PP und DP gehen über das Netz.</translation>
    </message>
    <message>
        <source>We want the sum of four lists. Sending all to one GPU would swamp its link.

So cut each list into four chunks. In each round every GPU passes one chunk on, and its neighbour adds its own.

Follow one chunk with the pointer, and let the class add.</source>
        <translation>Wir wollen die Summe von vier Listen. Alles an eine GPU zu senden, würde ihren Link überlasten.

Also schneiden wir jede Liste in vier Blöcke. In jeder Runde gibt jede GPU einen Block weiter, und ihre Nachbarin addiert den eigenen dazu.

Verfolgen Sie einen Block mit dem Zeiger und lassen Sie die Studierenden addieren.</translation>
    </message>
    <message>
        <source>Each layer keeps what it computed, until the gradient comes back.

## 1 GiB × 80 layers ≈ 80 GiB

for **one** sequence of 4,096 tokens, and in proportion for more.</source>
        <translation>Jede Schicht behält, was sie berechnet hat, bis der Gradient zurückkommt.

## 1 GiB × 80 Schichten ≈ 80 GiB

für **eine** Sequenz mit 4.096 Tokens, für weitere entsprechend mehr.</translation>
    </message>
    <message>
        <source>B now only passes the error back, and W works out the weights&apos; gradients. This is the variant ZB-H1, which needs no more memory than 1F1B, and leaves a third of its idle time.

Another remedy is interleaving, which gives each GPU several short runs of layers. Press **I** to show it.</source>
        <translation>B reicht jetzt nur den Fehler zurück, und W berechnet die Gradienten der Gewichte. Dies ist die Variante ZB-H1, die nicht mehr Speicher braucht als 1F1B und ein Drittel von dessen Leerlauf lässt.

Ein anderes Mittel ist Interleaving, bei dem jede GPU mehrere kurze Folgen von Schichten bekommt. Drücken Sie **I**, um es zu zeigen.</translation>
    </message>
    <message>
        <source>Four GPUs have an expert each. One expert gets half of all tokens. How long do the experts compute, against an even load?</source>
        <translation>Vier GPUs haben je einen Experten. Einer bekommt die Hälfte aller Tokens. Wie lange rechnen die Experten im Vergleich zu gleichmäßiger Last?</translation>
    </message>
    <message>
        <source>This layout uses only what the class has seen. A full search adds interleaving and overlaps the traffic of TP, and is a little quicker. Check that the three numbers multiply to 256, and note that TP 8 is a ceiling, not a target.

Megatron-LM keeps gradients in 32 bits, so they are twice the weights here. The estimate assumes 1F1B and sequence parallelism, and comes out above our round 400 trillion. Logits are the scores for the next token.

Press **I** to try the class&apos;s own model.</source>
        <translation>Dieses Layout nutzt nur, was die Studierenden gesehen haben. Eine volle Suche fügt Interleaving hinzu, überlappt den Verkehr von TP und ist etwas schneller. Prüfen Sie, dass das Produkt der drei Zahlen 256 ist, und weisen Sie darauf hin, dass TP 8 eine Obergrenze ist und kein Ziel.

Megatron-LM hält Gradienten in 32 Bit, daher sind sie hier doppelt so groß wie die Gewichte. Die Schätzung setzt 1F1B und Sequenzparallelität voraus und liegt über unseren runden 400 Billionen. Logits sind die Scores für das nächste Token.

Drücken Sie **I**, um ein eigenes Modell der Studierenden auszuprobieren.</translation>
    </message>
    <message>
        <source>TP 32 would leave the node, 32 stages would make a large bubble, and TP 8 alone does not fit.</source>
        <translation>TP 32 würde den Knoten verlassen, 32 Stufen ergäben eine große Blase, und mit TP 8 allein passt es nicht.</translation>
    </message>
    <message>
        <source>TP 8, DP 64</source>
        <translation>TP 8, DP 64</translation>
    </message>
    <message>
        <source>| Method | Splits | Sends | Needs |
|---|---|---|---|
| **DP** | the batch | gradients | network |
| **ZeRO-3** | batch and state | weights and gradients | network, with overlap |
| **TP** | each matrix | activations, often | **NVLink** |
| **PP** | the layers | activations, seldom | network |
| **CP** | the sequence | keys and values | network, with overlap |
| **EP** | the experts | tokens, out and back | NVLink, if possible |</source>
        <translation>| Methode | Teilt | Sendet | Braucht |
|---|---|---|---|
| **DP** | den Batch | Gradienten | Netz |
| **ZeRO-3** | Batch und Zustand | Gewichte, Gradienten | Netz, überlappt |
| **TP** | jede Matrix | Aktivierungen, oft | **NVLink** |
| **PP** | die Schichten | Aktivierungen, selten | Netz |
| **CP** | die Sequenz | Keys und Values | Netz, überlappt |
| **EP** | die Experten | Tokens, hin und zurück | möglichst NVLink |</translation>
    </message>
    <message>
        <source>Answering: one pass for each token</source>
        <translation>Antworten: ein Durchlauf für jedes Token</translation>
    </message>
    <message>
        <source>Serving the model</source>
        <translation>Das Modell bereitstellen</translation>
    </message>
    <message>
        <source>A prompt keeps the arithmetic busy. Each later token only waits for the weights to be read.</source>
        <translation>Ein Prompt lastet die Arithmetik aus. Jedes spätere Token wartet nur auf das Lesen der Gewichte.</translation>
    </message>
    <message>
        <source>The trained model needs no gradients and no optimizer, so four GPUs hold it. The first frame is the prefill, and the second one step of decoding. Compare the bars.</source>
        <translation>Das trainierte Modell braucht keine Gradienten und keinen Optimierer, darum fassen es vier GPUs. Das erste Bild ist das Prefill, das zweite ein Schritt des Decodings. Vergleichen Sie die Balken.</translation>
    </message>
    <message>
        <source>Your turn: 32 users</source>
        <translation>Sie sind dran: 32 Nutzer</translation>
    </message>
    <message>
        <source>Batching is nearly free, until the memory is full.</source>
        <translation>Batching kostet fast nichts, bis der Speicher voll ist.</translation>
    </message>
    <message>
        <source>Ask what does grow with the users.</source>
        <translation>Fragen Sie, was mit den Nutzern doch wächst.</translation>
    </message>
    <message>
        <source>Reading the weights takes 13 ms in each pass. How long does it take for 32 users at once?</source>
        <translation>Das Lesen der Gewichte dauert in jedem Durchlauf 13 ms. Wie lange dauert es für 32 Nutzer zugleich?</translation>
    </message>
    <message>
        <source>One pass writes a token for every user, and reads each weight once.</source>
        <translation>Ein Durchlauf schreibt für jeden Nutzer ein Token und liest jedes Gewicht einmal.</translation>
    </message>
    <message>
        <source>13 ms</source>
        <translation>13 ms</translation>
    </message>
    <message>
        <source>52 ms</source>
        <translation>52 ms</translation>
    </message>
    <message>
        <source>416 ms</source>
        <translation>416 ms</translation>
    </message>
    <message>
        <source>The KV cache limits the users</source>
        <translation>Der KV-Cache begrenzt die Nutzer</translation>
    </message>
    <message>
        <source>Each user keeps a key and a value for every token, and each pass reads them all.</source>
        <translation>Jeder Nutzer behält für jedes Token einen Key und einen Value, und jeder Durchlauf liest sie alle.</translation>
    </message>
    <message>
        <source>One token takes 320 KiB in this model. Press **I** and double the users until the cache no longer fits.</source>
        <translation>Ein Token belegt in diesem Modell 320 KiB. Drücken Sie **I** und verdoppeln Sie die Nutzer, bis der Cache nicht mehr passt.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
</context>
<context>
    <name>LectureCard</name>
    <message>
        <source>Lecture</source>
        <translation>Vorlesung</translation>
    </message>
    <message>
        <source>Give the lecture</source>
        <translation>Die Vorlesung halten</translation>
    </message>
    <message>
        <source>The whole course as slides with notes, for 75 minutes or 45. Space goes on and Left goes back.</source>
        <translation>Der ganze Kurs als Folien mit Notizen, für 75 oder 45 Minuten. Leertaste geht weiter und Links zurück.</translation>
    </message>
    <message>
        <source>Edit or export it</source>
        <translation>Bearbeiten oder exportieren</translation>
    </message>
</context>
<context>
    <name>LessonCard</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Lektion %1: %2</translation>
    </message>
    <message>
        <source>Remove %1 from the list</source>
        <translation>%1 aus der Liste entfernen</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>%1 zeigen</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>This is the first step.</source>
        <translation>Dies ist der erste Schritt.</translation>
    </message>
    <message>
        <source>Leave lesson</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Whole screen</source>
        <translation>Ganze Ansicht</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>Nahansicht</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Where training memory goes</source>
        <translation>Wohin der Speicher geht</translation>
    </message>
    <message>
        <source>Why training takes eight times the memory of the model itself.</source>
        <translation>Warum Training achtmal so viel Speicher braucht wie das Modell selbst.</translation>
    </message>
    <message>
        <source>A model is a list of numbers</source>
        <translation>Ein Modell ist eine Zahlenliste</translation>
    </message>
    <message>
        <source>Learning needs notes</source>
        <translation>Lernen braucht Notizen</translation>
    </message>
    <message>
        <source>To learn, the model works out a gradient for every weight: a number that says which way to nudge it. That takes another {gradients}. The optimizer, the rule that does the nudging, keeps a precise copy of each weight and two running averages, 4 bytes each.</source>
        <translation>Zum Lernen berechnet das Modell für jedes Gewicht einen Gradienten: eine Zahl, die sagt, wohin es zu verschieben ist. Das kostet weitere {gradients}. Der Optimierer, die Regel für dieses Verschieben, hält je Gewicht eine genaue Kopie und zwei gleitende Mittel, zu je 4 Byte.</translation>
    </message>
    <message>
        <source>How many bytes does training keep for each parameter?</source>
        <translation>Wie viele Byte hält das Training je Parameter?</translation>
    </message>
    <message>
        <source>Not all of a GPU is yours</source>
        <translation>Nicht die ganze GPU ist frei</translation>
    </message>
    <message>
        <source>Seven times the model</source>
        <translation>Das siebenfache Modell</translation>
    </message>
    <message>
        <source>How much does training a {then.model} model take?</source>
        <translation>Wie viel braucht das Training eines {then.model}-Modells?</translation>
    </message>
    <message>
        <source>Seven times {training_memory} is {then.training_memory}.</source>
        <translation>Sieben mal {training_memory} ergibt {then.training_memory}.</translation>
    </message>
    <message>
        <source>The first wall</source>
        <translation>Die erste Hürde</translation>
    </message>
    <message>
        <source>The weights of {model} are only {weights}, so you could run this model on one GPU with room to spare. Training it is another matter.</source>
        <translation>Die Gewichte von {model} belegen nur {weights}. Ausführen ließe sich das Modell also bequem auf einer GPU. Training ist etwas anderes.</translation>
    </message>
    <message>
        <source>Can one {gpu} train it?</source>
        <translation>Kann eine {gpu} es trainieren?</translation>
    </message>
    <message>
        <source>Training takes {training_memory}, and only {usable_memory} is usable. Every strategy in the next lessons is a way to spread that over more GPUs.</source>
        <translation>Das Training braucht {training_memory}, nutzbar sind nur {usable_memory}. Jede Strategie der nächsten Lektionen verteilt das auf mehr GPUs.</translation>
    </message>
    <message>
        <source>Copies work faster</source>
        <translation>Kopien arbeiten schneller</translation>
    </message>
    <message>
        <source>Copies save no memory</source>
        <translation>Kopien sparen keinen Speicher</translation>
    </message>
    <message>
        <source>ZeRO-1: share the optimizer</source>
        <translation>ZeRO-1: den Optimierer teilen</translation>
    </message>
    <message>
        <source>Go from {gpus} GPUs to {then.gpus}. What will each hold in all?</source>
        <translation>Aus {gpus} GPUs werden {then.gpus}. Wie viel hält jede insgesamt?</translation>
    </message>
    <message>
        <source>{then.optimizer_per_gpu}</source>
        <translation>{then.optimizer_per_gpu}</translation>
    </message>
    <message>
        <source>{then.per_gpu}</source>
        <translation>{then.per_gpu}</translation>
    </message>
    <message>
        <source>{per_gpu}</source>
        <translation>{per_gpu}</translation>
    </message>
    <message>
        <source>ZeRO-2: and the gradients</source>
        <translation>ZeRO-2: auch die Gradienten</translation>
    </message>
    <message>
        <source>ZeRO-3: and the weights</source>
        <translation>ZeRO-3: auch die Gewichte</translation>
    </message>
    <message>
        <source>With everything sharded over {gpus} GPUs, how much does each hold?</source>
        <translation>Alles ist auf {gpus} GPUs verteilt. Wie viel hält jede?</translation>
    </message>
    <message>
        <source>The price of stage 3</source>
        <translation>Der Preis von Stufe 3</translation>
    </message>
    <message>
        <source>Splitting a layer</source>
        <translation>Eine Schicht teilen</translation>
    </message>
    <message>
        <source>Cut one matrix over several GPUs, and get the same answer.</source>
        <translation>Eine Matrix auf mehrere GPUs verteilen und dasselbe Ergebnis erhalten.</translation>
    </message>
    <message>
        <source>A layer is a product</source>
        <translation>Eine Schicht ist ein Produkt</translation>
    </message>
    <message>
        <source>A model is a stack of layers, and most of a layer&apos;s work is multiplying a table of weights, the matrix W, by a list of inputs, x. Each row of W gives one number of the output Y. Multiply the row by x pair by pair, and add up.</source>
        <translation>Ein Modell ist ein Stapel von Schichten. Eine Schicht multipliziert vor allem eine Tabelle von Gewichten, die Matrix W, mit einer Liste von Eingaben, x. Jede Zeile von W ergibt eine Zahl der Ausgabe Y: Zeile und x paarweise multiplizieren, dann addieren.</translation>
    </message>
    <message>
        <source>Cut it by columns</source>
        <translation>Nach Spalten teilen</translation>
    </message>
    <message>
        <source>Tensor parallelism, or TP, cuts W into shards and gives each GPU one. Here each has {shard_width} columns, and the {shard_width} numbers of x that go with them. So it can work out only part of each row&apos;s sum, called a partial.</source>
        <translation>Tensorparallelität, kurz TP, teilt W in Shards und gibt jeder GPU einen. Hier hat jede {shard_width} Spalten und die {shard_width} zugehörigen Zahlen von x. Sie kann also nur einen Teil jeder Zeilensumme berechnen, eine Teilsumme.</translation>
    </message>
    <message>
        <source>What is GPU 0&apos;s partial for the top row?</source>
        <translation>Wie lautet die Teilsumme von GPU 0 für die oberste Zeile?</translation>
    </message>
    <message>
        <source>It uses only its own columns: {first_partial_sum}.</source>
        <translation>Sie nutzt nur ihre eigenen Spalten: {first_partial_sum}.</translation>
    </message>
    <message>
        <source>Add the partials</source>
        <translation>Teilsummen addieren</translation>
    </message>
    <message>
        <source>What is the top number of Y?</source>
        <translation>Wie lautet die oberste Zahl von Y?</translation>
    </message>
    <message>
        <source>{first_partials} add up to {first_output}, just as on one GPU.</source>
        <translation>{first_partials} ergeben zusammen {first_output}, wie auf einer GPU.</translation>
    </message>
    <message>
        <source>Or cut it by rows</source>
        <translation>Oder nach Zeilen teilen</translation>
    </message>
    <message>
        <source>Which collective would that cut need?</source>
        <translation>Welches Kollektiv bräuchte diese Teilung?</translation>
    </message>
    <message>
        <source>There is nothing left to add, so the slices of Y are only joined.</source>
        <translation>Es bleibt nichts zu addieren, die Abschnitte von Y werden nur verkettet.</translation>
    </message>
    <message>
        <source>Two cuts, one collective</source>
        <translation>Zwei Schnitte, ein Kollektiv</translation>
    </message>
    <message>
        <source>Talking takes time</source>
        <translation>Austausch kostet Zeit</translation>
    </message>
    <message>
        <source>Pipelines and their bubble</source>
        <translation>Pipelines und ihre Blase</translation>
    </message>
    <message>
        <source>Deal the layers out in stages, and pay for it in waiting.</source>
        <translation>Die Schichten auf Stufen verteilen und mit Wartezeit dafür zahlen.</translation>
    </message>
    <message>
        <source>When TP is not enough</source>
        <translation>Wenn TP nicht reicht</translation>
    </message>
    <message>
        <source>An assembly line</source>
        <translation>Ein Fließband</translation>
    </message>
    <message>
        <source>Filling the line</source>
        <translation>Das Band füllen</translation>
    </message>
    <message>
        <source>Long runs hide the bubble</source>
        <translation>Lange Läufe verbergen die Blase</translation>
    </message>
    <message>
        <source>Reading a topology</source>
        <translation>Eine Topologie lesen</translation>
    </message>
    <message>
        <source>Find the fast links in what a real machine prints.</source>
        <translation>Die schnellen Links in der Ausgabe eines echten Rechners finden.</translation>
    </message>
    <message>
        <source>A map of the wires</source>
        <translation>Eine Karte der Leitungen</translation>
    </message>
    <message>
        <source>A node is one computer with its GPUs, and its topology is how they are wired. The command nvidia-smi topo -m prints it as a matrix. Each cell names the path from the GPU of its row to the GPU of its column.</source>
        <translation>Ein Knoten ist ein Rechner mit seinen GPUs, seine Topologie ist ihre Verdrahtung. Der Befehl nvidia-smi topo -m gibt sie als Matrix aus. Jede Zelle nennt den Pfad von der GPU ihrer Zeile zur GPU ihrer Spalte.</translation>
    </message>
    <message>
        <source>NV means fast</source>
        <translation>NV heißt schnell</translation>
    </message>
    <message>
        <source>A cell that starts with NV is NVLink, a direct link between GPUs, and its number counts the links. Here all {fast_group_size} GPUs meet in a switch and exchange data at {link_bandwidth}. GPUs that all have NVLink to one another form a group, and TP should stay inside one.</source>
        <translation>Eine Zelle, die mit NV beginnt, steht für NVLink, eine direkte Verbindung zwischen GPUs; ihre Zahl zählt die Links. Hier hängen alle {fast_group_size} GPUs an einem Switch und tauschen Daten mit {link_bandwidth} aus. GPUs, die alle per NVLink verbunden sind, bilden eine Gruppe, und TP sollte in einer Gruppe bleiben.</translation>
    </message>
    <message>
        <source>SYS means slow</source>
        <translation>SYS heißt langsam</translation>
    </message>
    <message>
        <source>How many NVLink groups does this node have?</source>
        <translation>Wie viele NVLink-Gruppen hat dieser Knoten?</translation>
    </message>
    <message>
        <source>The NV cells form {fast_groups} blocks of {fast_group_size} GPUs. TP across both would make a step {slow_tp_factor} times as long.</source>
        <translation>Die NV-Zellen bilden {fast_groups} Blöcke zu je {fast_group_size} GPUs. Mit TP über beide würde ein Schritt {slow_tp_factor}-mal so lange dauern.</translation>
    </message>
    <message>
        <source>The group sets the TP</source>
        <translation>Die Gruppe bestimmt TP</translation>
    </message>
    <message>
        <source>The largest useful TP is the size of a group, here {largest_tp}. Another node also has eight GPUs, but its NVLink only joins GPU 0 to 1, 2 to 3, 4 to 5 and 6 to 7. The rest goes over PCIe, the slower link that every card has.</source>
        <translation>Das größte sinnvolle TP ist die Größe einer Gruppe, hier {largest_tp}. Ein anderer Knoten hat auch acht GPUs, doch sein NVLink verbindet nur GPU 0 mit 1, 2 mit 3, 4 mit 5 und 6 mit 7. Der Rest läuft über PCIe, den langsameren Link, den jede Karte hat.</translation>
    </message>
    <message>
        <source>What is the largest TP on that node?</source>
        <translation>Was ist das größte TP auf jenem Knoten?</translation>
    </message>
    <message>
        <source>Its groups are pairs, so TP {then.largest_tp}. Counting the GPUs tells you little; the matrix does.</source>
        <translation>Seine Gruppen sind Paare, also TP {then.largest_tp}. Die Zahl der GPUs verrät wenig, die Matrix viel.</translation>
    </message>
    <message>
        <source>Leaving the node</source>
        <translation>Den Knoten verlassen</translation>
    </message>
    <message>
        <source>Nodes talk through network cards, or NICs. Their speed is quoted in gigabits per second, Gb/s, and 8 bits make a byte. This node&apos;s NICs add up to {node_gigabits} Gb/s.</source>
        <translation>Knoten kommunizieren über Netzwerkkarten, kurz NICs. Deren Tempo gibt man in Gigabit pro Sekunde an, Gb/s, und 8 Bit sind ein Byte. Die NICs dieses Knotens haben zusammen {node_gigabits} Gb/s.</translation>
    </message>
    <message>
        <source>How many gigabytes a second is that?</source>
        <translation>Wie viele Gigabyte pro Sekunde sind das?</translation>
    </message>
    <message>
        <source>{node_gigabits} ÷ 8 is {node_bandwidth}, on paper and for all eight GPUs together. Over NVLink, each one reaches {link_bandwidth} in practice.</source>
        <translation>{node_gigabits} ÷ 8 ergibt {node_bandwidth}, auf dem Papier und für alle acht GPUs zusammen. Über NVLink erreicht jede in der Praxis {link_bandwidth}.</translation>
    </message>
    <message>
        <source>Sizing a real run</source>
        <translation>Einen echten Lauf auslegen</translation>
    </message>
    <message>
        <source>70B and 405B on 256 H100s, and a rule of thumb that runs out of memory.</source>
        <translation>70B und 405B auf 256 H100 und eine Faustregel, der der Speicher ausgeht.</translation>
    </message>
    <message>
        <source>The rule of thumb</source>
        <translation>Die Faustregel</translation>
    </message>
    <message>
        <source>70B needs TP</source>
        <translation>70B braucht TP</translation>
    </message>
    <message>
        <source>The weights of {model} are {sized_whole}, too much for one GPU. So TP splits them over a group of {sized_tp}.</source>
        <translation>Die Gewichte von {model} belegen {sized_whole}, zu viel für eine GPU. Also verteilt TP sie auf eine Gruppe von {sized_tp}.</translation>
    </message>
    <message>
        <source>How many copies of the model will {gpus} GPUs hold?</source>
        <translation>Wie viele Kopien des Modells fassen {gpus} GPUs?</translation>
    </message>
    <message>
        <source>Each GPU holds {sized_per_gpu}, which fits, and {gpus} ÷ {sized_tp} = {sized_dp}. The layout is {sized_layout}.</source>
        <translation>Jede GPU hält {sized_per_gpu}, das passt, und {gpus} ÷ {sized_tp} = {sized_dp}. Das Layout ist {sized_layout}.</translation>
    </message>
    <message>
        <source>405B needs stages</source>
        <translation>405B braucht Stufen</translation>
    </message>
    <message>
        <source>The weights of {model} are {sized_whole}. Divide that by a TP of {sized_tp}, and compare it with {sized_limit}.</source>
        <translation>Die Gewichte von {model} belegen {sized_whole}. Teilen Sie das durch ein TP von {sized_tp} und vergleichen Sie mit {sized_limit}.</translation>
    </message>
    <message>
        <source>How few pipeline stages make the weights fit?</source>
        <translation>Ab wie vielen Pipeline-Stufen passen die Gewichte?</translation>
    </message>
    <message>
        <source>With {sized_pp} stages a GPU holds {sized_per_gpu}. The rule says {sized_layout}.</source>
        <translation>Mit {sized_pp} Stufen hält eine GPU {sized_per_gpu}. Die Regel ergibt {sized_layout}.</translation>
    </message>
    <message>
        <source>But will it train?</source>
        <translation>Aber reicht es zum Training?</translation>
    </message>
    <message>
        <source>That layout counts only weights. Training adds gradients of the same size, and an optimizer state six times as large, which ZeRO-1 can shard over the {sized_dp} copies.</source>
        <translation>Dieses Layout zählt nur Gewichte. Im Training kommen ebenso große Gradienten hinzu und ein sechsmal so großer Optimiererzustand, den ZeRO-1 auf die {sized_dp} Kopien verteilen kann.</translation>
    </message>
    <message>
        <source>Does training fit in {sized_layout}?</source>
        <translation>Passt das Training in {sized_layout}?</translation>
    </message>
    <message>
        <source>It would put {sized_in_training} on each GPU of {sized_limit}, before any activations. The job would run out of memory in its first step.</source>
        <translation>Auf jede GPU mit {sized_limit} kämen {sized_in_training}, noch ohne Aktivierungen. Dem Job ginge im ersten Schritt der Speicher aus.</translation>
    </message>
    <message>
        <source>Count all of it</source>
        <translation>Alles mitzählen</translation>
    </message>
    <message>
        <source>Let the search decide</source>
        <translation>Die Suche entscheiden lassen</translation>
    </message>
    <message>
        <source>A GPU is the chip that does the arithmetic, and this one has {gpu_memory} of its own memory, which its maker writes as 80GB. Training also stores activations, the numbers that flow through the model, so we plan with only {usable_share} of it. That leaves {usable_memory}, and {model} fits.</source>
        <translation>Eine GPU ist der Chip, der rechnet; diese hat {gpu_memory} eigenen Speicher, was ihr Hersteller als 80GB schreibt. Das Training speichert auch Aktivierungen, die Zahlen, die durch das Modell fließen. Daher planen wir nur mit {usable_share} davon. Es bleiben {usable_memory}, und {model} passt.</translation>
    </message>
    <message>
        <source>Only the optimizer&apos;s shard halves, to {then.optimizer_per_gpu}. The weights and gradients stay at {weights} each, so the total is {then.per_gpu}. This counts 16 bytes per parameter; at 18, four GPUs would be too full.</source>
        <translation>Nur der Shard des Optimierers halbiert sich, auf {then.optimizer_per_gpu}. Gewichte und Gradienten bleiben bei je {weights}, zusammen also {then.per_gpu}. Das rechnet mit 16 Byte je Parameter; bei 18 wären vier GPUs zu voll.</translation>
    </message>
    <message>
        <source>On the training basis the same steps count the whole state, and keep room for activations. That takes {sized_layout}, with {sized_per_gpu} on each GPU, and the activations fit with {sized_recompute}. The weights alone are only a lower bound.</source>
        <translation>Auf der Basis Trainingszustand zählen dieselben Schritte den ganzen Zustand und lassen Platz für Aktivierungen. Das erfordert {sized_layout}, mit {sized_per_gpu} je GPU, und die Aktivierungen passen mit {sized_recompute}. Die Gewichte allein sind nur eine untere Schranke.</translation>
    </message>
    <message>
        <source>Rules of thumb leave out activations and time. Plan counts both, for each of {plan_layouts} layouts. It recommends {plan_layout}: a step takes {plan_step}. At 18 bytes per parameter, the fullest GPU needs {plan_peak} of the {plan_capacity} that the driver leaves free. Before you spend GPU hours, open your own config here.</source>
        <translation>Faustregeln übergehen Aktivierungen und Zeit. Plan zählt beides, für jedes von {plan_layouts} Layouts. Es empfiehlt {plan_layout}: Ein Schritt dauert {plan_step}. Bei 18 Byte je Parameter braucht die vollste GPU {plan_peak} der {plan_capacity}, die der Treiber frei lässt. Öffnen Sie hier Ihre eigene Konfiguration, bevor Sie GPU-Stunden ausgeben.</translation>
    </message>
    <message>
        <source>Add the weight, its gradient and the optimizer&apos;s three numbers.</source>
        <translation>Addieren Sie das Gewicht, seinen Gradienten und die drei Zahlen des Optimierers.</translation>
    </message>
    <message>
        <source>That is the optimizer alone.</source>
        <translation>Das ist nur der Optimierer.</translation>
    </message>
    <message>
        <source>The optimizer keeps three numbers of 4 bytes, not one.</source>
        <translation>Der Optimierer hält drei Zahlen zu 4 Bytes, nicht eine.</translation>
    </message>
    <message>
        <source>Multiply what {model} takes by seven.</source>
        <translation>Multiplizieren Sie den Bedarf von {model} mit sieben.</translation>
    </message>
    <message>
        <source>That is the weights alone.</source>
        <translation>Das sind nur die Gewichte.</translation>
    </message>
    <message>
        <source>Compare the training memory, not the weights, with what is usable.</source>
        <translation>Vergleichen Sie den Trainingsspeicher, nicht die Gewichte, mit dem nutzbaren Speicher.</translation>
    </message>
    <message>
        <source>Activations and recompute</source>
        <translation>Aktivierungen und Recompute</translation>
    </message>
    <message>
        <source>The memory that grows with the tokens, and how time buys it back.</source>
        <translation>Der Speicher, der mit den Tokens wächst, und wie Zeit ihn zurückkauft.</translation>
    </message>
    <message>
        <source>The forward pass leaves a trail</source>
        <translation>Der Vorwärtsdurchlauf hinterlässt Spuren</translation>
    </message>
    <message>
        <source>Count them</source>
        <translation>Nachzählen</translation>
    </message>
    <message>
        <source>For each token, every one of these {layers} layers keeps about {plan_token_activations}. That is some 34 bytes for each of the {width} numbers that stand for a token, which are called the model&apos;s width. A GiB is 1,024 × 1,024 KiB.</source>
        <translation>Je Token behält jede dieser {layers} Schichten etwa {plan_token_activations}. Das sind rund 34 Bytes für jede der {width} Zahlen, die für ein Token stehen und die Breite des Modells heißen. Ein GiB sind 1.024 × 1.024 KiB.</translation>
    </message>
    <message>
        <source>How much do the activations of {then.plan_tokens} tokens take?</source>
        <translation>Wie viel belegen die Aktivierungen von {then.plan_tokens} Tokens?</translation>
    </message>
    <message>
        <source>{plan_token_activations} × {then.plan_tokens} tokens × {layers} layers is about {then.plan_activations}. Unlike the training state, activations grow with the tokens.</source>
        <translation>{plan_token_activations} × {then.plan_tokens} Tokens × {layers} Schichten sind etwa {then.plan_activations}. Anders als der Trainingszustand wachsen Aktivierungen mit den Tokens.</translation>
    </message>
    <message>
        <source>Multiply by the tokens and by the layers.</source>
        <translation>Multiplizieren Sie mit den Tokens und mit den Schichten.</translation>
    </message>
    <message>
        <source>That is one layer&apos;s share.</source>
        <translation>Das ist der Anteil einer Schicht.</translation>
    </message>
    <message>
        <source>Several at once</source>
        <translation>Mehrere auf einmal</translation>
    </message>
    <message>
        <source>The sequences that go through together are a micro-batch, and each of them leaves its own activations. This GPU has room for {plan_capacity}.</source>
        <translation>Die Sequenzen, die gemeinsam durchlaufen, sind ein Mikro-Batch, und jede hinterlässt ihre eigenen Aktivierungen. Diese GPU hat Platz für {plan_capacity}.</translation>
    </message>
    <message>
        <source>Does a micro-batch of four such sequences fit?</source>
        <translation>Passt ein Mikro-Batch aus vier solchen Sequenzen?</translation>
    </message>
    <message>
        <source>The activations alone take {then.plan_activations}, and everything {then.plan_peak}. Even a small model can run out of memory.</source>
        <translation>Allein die Aktivierungen belegen {then.plan_activations}, alles zusammen {then.plan_peak}. Auch einem kleinen Modell kann der Speicher ausgehen.</translation>
    </message>
    <message>
        <source>Take four times the activations, and add the training state.</source>
        <translation>Nehmen Sie die Aktivierungen mal vier, und addieren Sie den Trainingszustand.</translation>
    </message>
    <message>
        <source>Forget, and work it out again</source>
        <translation>Vergessen und neu berechnen</translation>
    </message>
    <message>
        <source>With full recompute, a layer keeps only its input: 2 bytes for each number of the width, in place of 34. Just before its backward pass, the layer runs forward once more to get the rest back.</source>
        <translation>Mit vollem Recompute behält eine Schicht nur ihre Eingabe: 2 Bytes je Zahl der Breite statt 34. Kurz vor ihrem Rückwärtsdurchlauf läuft die Schicht noch einmal vorwärts, um den Rest zurückzubekommen.</translation>
    </message>
    <message>
        <source>About what is left of the {plan_activations}?</source>
        <translation>Was bleibt ungefähr von den {plan_activations}?</translation>
    </message>
    <message>
        <source>Only {then.plan_activations} is kept, with the input of the model&apos;s last part. Now the micro-batch fits.</source>
        <translation>Nur {then.plan_activations} bleiben, samt der Eingabe des letzten Modellteils. Jetzt passt der Mikro-Batch.</translation>
    </message>
    <message>
        <source>It is 2 bytes in place of 34.</source>
        <translation>Es sind 2 Bytes statt 34.</translation>
    </message>
    <message>
        <source>34 GiB</source>
        <translation>34 GiB</translation>
    </message>
    <message>
        <source>17 GiB</source>
        <translation>17 GiB</translation>
    </message>
    <message>
        <source>{then.plan_activations}</source>
        <translation>{then.plan_activations}</translation>
    </message>
    <message>
        <source>The price is time</source>
        <translation>Der Preis ist Zeit</translation>
    </message>
    <message>
        <source>A backward pass is twice the arithmetic of a forward pass, since it finds gradients for both a layer&apos;s weights and its input. So a forward pass costs 1 and a backward pass 2.</source>
        <translation>Ein Rückwärtsdurchlauf rechnet doppelt so viel wie ein Vorwärtsdurchlauf, denn er findet Gradienten für die Gewichte und für die Eingabe einer Schicht. Vorwärts kostet also 1 und rückwärts 2.</translation>
    </message>
    <message>
        <source>By how many percent does full recompute raise the arithmetic?</source>
        <translation>Um wie viel Prozent erhöht volles Recompute die Rechenarbeit?</translation>
    </message>
    <message>
        <source>It costs 4 in place of 3, which is a third more. So recompute only when the activations do not fit.</source>
        <translation>Es kostet 4 statt 3, also ein Drittel mehr. Nutzen Sie Recompute darum nur, wenn die Aktivierungen nicht passen.</translation>
    </message>
    <message>
        <source>It adds one more forward pass.</source>
        <translation>Es kommt ein Vorwärtsdurchlauf hinzu.</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>That is its share of the new total. Compare it with the old one.</source>
        <translation>Das ist sein Anteil an der neuen Summe. Vergleichen Sie mit der alten.</translation>
    </message>
    <message>
        <source>Collectives and their cost</source>
        <translation>Kollektivoperationen und ihre Kosten</translation>
    </message>
    <message>
        <source>The few ways in which GPUs exchange numbers, and how long each takes.</source>
        <translation>Die wenigen Arten, wie GPUs Zahlen austauschen, und wie lange jede dauert.</translation>
    </message>
    <message>
        <source>GPUs have to talk</source>
        <translation>GPUs müssen reden</translation>
    </message>
    <message>
        <source>A GPU can compute only with numbers in its own memory. To work together, GPUs send numbers over links, and an exchange in which a whole group takes part is a collective. The simplest is this broadcast: every GPU ends up with the numbers of GPU 0.</source>
        <translation>Eine GPU kann nur mit Zahlen in ihrem eigenen Speicher rechnen. Um zusammenzuarbeiten, senden GPUs Zahlen über Verbindungen, und ein Austausch, an dem eine ganze Gruppe teilnimmt, ist eine Kollektivoperation. Die einfachste ist dieser Broadcast: Jede GPU hat am Ende die Zahlen von GPU 0.</translation>
    </message>
    <message>
        <source>Add up, round a ring</source>
        <translation>Im Ring addieren</translation>
    </message>
    <message>
        <source>How many numbers will each GPU have sent by the end?</source>
        <translation>Wie viele Zahlen hat jede GPU am Ende gesendet?</translation>
    </message>
    <message>
        <source>Three rounds of 2 numbers are {run_sent}. Each GPU is left with one finished chunk of the sum.</source>
        <translation>Drei Runden zu 2 Zahlen sind {run_sent}. Jeder GPU bleibt ein fertiges Stück der Summe.</translation>
    </message>
    <message>
        <source>A chunk starts on one GPU, and has to visit the three others.</source>
        <translation>Ein Stück beginnt auf einer GPU und muss die drei anderen besuchen.</translation>
    </message>
    <message>
        <source>The last GPU keeps the chunk, so there is one round fewer.</source>
        <translation>Die letzte GPU behält das Stück, also ist es eine Runde weniger.</translation>
    </message>
    <message>
        <source>Hand the pieces round</source>
        <translation>Die Stücke herumreichen</translation>
    </message>
    <message>
        <source>An all-gather is the other half. Each GPU starts with one chunk, and the chunks go round the ring as copies until everyone has them all. It sends just as much as a reduce-scatter. Page Up and Page Down step through the rounds.</source>
        <translation>Ein All-Gather ist die andere Hälfte. Jede GPU beginnt mit einem Stück, und die Stücke gehen als Kopien um den Ring, bis alle sie haben. Er sendet genau so viel wie ein Reduce-Scatter. Bild auf und Bild ab gehen durch die Runden.</translation>
    </message>
    <message>
        <source>Both make an all-reduce</source>
        <translation>Beide ergeben ein All-Reduce</translation>
    </message>
    <message>
        <source>An all-reduce gives every GPU the whole sum. It is a reduce-scatter, which has just ended here, and then an all-gather. Now take eight GPUs with {then.run_numbers} numbers each, so that a chunk is one number.</source>
        <translation>Ein All-Reduce gibt jeder GPU die ganze Summe. Es ist ein Reduce-Scatter, der hier gerade zu Ende ist, und dann ein All-Gather. Nehmen Sie nun acht GPUs mit je {then.run_numbers} Zahlen, sodass ein Stück eine Zahl ist.</translation>
    </message>
    <message>
        <source>How many numbers does each of the eight send in an all-reduce?</source>
        <translation>Wie viele Zahlen sendet jede der acht in einem All-Reduce?</translation>
    </message>
    <message>
        <source>2 × 7 rounds of one number are {then.run_sent}. With n GPUs, each sends 2 × (n − 1) ÷ n of its data, which is always less than twice.</source>
        <translation>2 × 7 Runden zu einer Zahl sind {then.run_sent}. Bei n GPUs sendet jede 2 × (n − 1) ÷ n ihrer Daten, also immer weniger als das Doppelte.</translation>
    </message>
    <message>
        <source>Each half takes one round fewer than there are GPUs.</source>
        <translation>Jede Hälfte braucht eine Runde weniger, als es GPUs gibt.</translation>
    </message>
    <message>
        <source>That is only one of the two halves.</source>
        <translation>Das ist nur eine der beiden Hälften.</translation>
    </message>
    <message>
        <source>What it costs</source>
        <translation>Was es kostet</translation>
    </message>
    <message>
        <source>Eight GPUs all-reduce 4 GB at 200 GB/s. How many milliseconds does that take?</source>
        <translation>Acht GPUs machen ein All-Reduce von 4 GB mit 200 GB/s. Wie viele Millisekunden dauert das?</translation>
    </message>
    <message>
        <source>Each sends 7 GB, and 7 ÷ 200 seconds are 35 ms.</source>
        <translation>Jede sendet 7 GB, und 7 ÷ 200 Sekunden sind 35 ms.</translation>
    </message>
    <message>
        <source>Each sends 2 × 7/8 of the 4 GB.</source>
        <translation>Jede sendet 2 × 7/8 der 4 GB.</translation>
    </message>
    <message>
        <source>That sends the 4 GB only once.</source>
        <translation>Das sendet die 4 GB nur einmal.</translation>
    </message>
    <message>
        <source>Close. A GPU sends 7/8 of the data twice, not all of it.</source>
        <translation>Fast. Eine GPU sendet zweimal 7/8 der Daten, nicht alle.</translation>
    </message>
    <message>
        <source>A chunk for everyone</source>
        <translation>Ein Stück für jede</translation>
    </message>
    <message>
        <source>Data parallelism and overlap</source>
        <translation>Datenparallelität und Überlappung</translation>
    </message>
    <message>
        <source>Copies of the model share the data, and hide their traffic behind compute.</source>
        <translation>Kopien des Modells teilen sich die Daten und verbergen ihren Verkehr hinter dem Rechnen.</translation>
    </message>
    <message>
        <source>The gradients differ</source>
        <translation>Die Gradienten sind verschieden</translation>
    </message>
    <message>
        <source>Which collective do they need?</source>
        <translation>Welche Kollektivoperation brauchen sie?</translation>
    </message>
    <message>
        <source>Now all four have the same gradients for layer 2.</source>
        <translation>Jetzt haben alle vier dieselben Gradienten für Schicht 2.</translation>
    </message>
    <message>
        <source>Every GPU needs the whole sum.</source>
        <translation>Jede GPU braucht die ganze Summe.</translation>
    </message>
    <message>
        <source>Broadcast</source>
        <translation>Broadcast</translation>
    </message>
    <message>
        <source>All-gather</source>
        <translation>All-Gather</translation>
    </message>
    <message>
        <source>All-reduce</source>
        <translation>All-Reduce</translation>
    </message>
    <message>
        <source>That joins pieces, and adds nothing up.</source>
        <translation>Das fügt Stücke zusammen und addiert nichts.</translation>
    </message>
    <message>
        <source>Waiting for the link</source>
        <translation>Warten auf die Verbindung</translation>
    </message>
    <message>
        <source>Each all-reduce and each layer&apos;s backward pass takes 1. How long is the step with overlap?</source>
        <translation>Jedes All-Reduce und jeder Rückwärtsdurchlauf einer Schicht dauert 1. Wie lang ist der Schritt mit Überlappung?</translation>
    </message>
    <message>
        <source>Layer 2&apos;s all-reduce hides behind layer 1&apos;s backward pass, which leaves {then.run_time}. With many layers, nearly all of the traffic can hide.</source>
        <translation>Das All-Reduce von Schicht 2 verbirgt sich hinter dem Rückwärtsdurchlauf von Schicht 1, es bleiben {then.run_time}. Bei vielen Schichten lässt sich fast der ganze Verkehr verbergen.</translation>
    </message>
    <message>
        <source>Only an all-reduce that has a backward pass after it can hide.</source>
        <translation>Nur ein All-Reduce, auf das noch ein Rückwärtsdurchlauf folgt, lässt sich verbergen.</translation>
    </message>
    <message>
        <source>The last all-reduce has nothing to hide behind.</source>
        <translation>Das letzte All-Reduce hat nichts, hinter dem es sich verbergen kann.</translation>
    </message>
    <message>
        <source>Pile the gradients up</source>
        <translation>Die Gradienten anhäufen</translation>
    </message>
    <message>
        <source>A GPU can run several micro-batches one after another and add their gradients to one pile, which is called gradient accumulation. It holds the activations of only one at a time. With one micro-batch, each GPU has sent {run_sent} numbers.</source>
        <translation>Eine GPU kann mehrere Mikro-Batches nacheinander rechnen und ihre Gradienten auf einen Haufen addieren. Das heißt Gradientenakkumulation. Sie hält dabei immer nur die Aktivierungen von einem. Mit einem Mikro-Batch hat jede GPU {run_sent} Zahlen gesendet.</translation>
    </message>
    <message>
        <source>How much does it send with four micro-batches?</source>
        <translation>Wie viel sendet sie mit vier Mikro-Batches?</translation>
    </message>
    <message>
        <source>Only the finished pile is summed, so it is still {then.run_sent} numbers. The traffic depends on the model, and the compute on the tokens.</source>
        <translation>Nur der fertige Haufen wird summiert, es bleiben also {then.run_sent} Zahlen. Der Verkehr hängt vom Modell ab, das Rechnen von den Tokens.</translation>
    </message>
    <message>
        <source>The replicas have to agree only before the update.</source>
        <translation>Die Repliken müssen sich erst vor dem Update einig sein.</translation>
    </message>
    <message>
        <source>Just as much</source>
        <translation>Genau so viel</translation>
    </message>
    <message>
        <source>Twice as much</source>
        <translation>Doppelt so viel</translation>
    </message>
    <message>
        <source>Four times as much</source>
        <translation>Viermal so viel</translation>
    </message>
    <message>
        <source>The batch that hides the traffic</source>
        <translation>Der Batch, der den Verkehr verbirgt</translation>
    </message>
    <message>
        <source>A GPU does 300,000 billion FLOPs a second and sends 15 GB/s. With how many tokens do both take equally long?</source>
        <translation>Eine GPU schafft 300.000 Milliarden FLOPs je Sekunde und sendet 15 GB/s. Bei wie vielen Tokens dauert beides gleich lang?</translation>
    </message>
    <message>
        <source>ZeRO and FSDP</source>
        <translation>ZeRO und FSDP</translation>
    </message>
    <message>
        <source>How replicas stop keeping the same thing many times.</source>
        <translation>Wie Repliken aufhören, dasselbe vielfach zu halten.</translation>
    </message>
    <message>
        <source>After a step of data parallelism, all four GPUs hold the same {run_kept} numbers: {run_numbers} weights, their gradients, and in this toy one number of optimizer state for each. They have all made the same update, too. So DP alone cannot help a model that is too large.</source>
        <translation>Nach einem Schritt mit Datenparallelität halten alle vier GPUs dieselben {run_kept} Zahlen: {run_numbers} Gewichte, ihre Gradienten und in diesem Spielzeugmodell je eine Zahl Optimiererzustand. Alle haben auch dasselbe Update gemacht. DP allein hilft einem zu großen Modell also nicht.</translation>
    </message>
    <message>
        <source>ZeRO lets the replicas deal out what they would all keep, one piece or shard to each. In its stage 1, a GPU updates only a quarter of the weights, so it needs only that quarter of the optimizer state. A reduce-scatter brings it the summed gradients, and an all-gather hands the new weights round.</source>
        <translation>Mit ZeRO teilen die Repliken auf, was sie sonst alle hielten, ein Stück oder Shard für jede. In Stufe 1 aktualisiert eine GPU nur ein Viertel der Gewichte und braucht darum nur dieses Viertel des Optimiererzustands. Ein Reduce-Scatter bringt ihr die summierten Gradienten, und ein All-Gather reicht die neuen Gewichte herum.</translation>
    </message>
    <message>
        <source>How many numbers does a GPU keep under ZeRO-1?</source>
        <translation>Wie viele Zahlen hält eine GPU unter ZeRO-1?</translation>
    </message>
    <message>
        <source>32 weights, 32 gradients and 8 of optimizer state are {then.run_kept}. The two collectives are the halves of an all-reduce, so nothing more is sent.</source>
        <translation>32 Gewichte, 32 Gradienten und 8 Zahlen Optimiererzustand sind {then.run_kept}. Die beiden Operationen sind die Hälften eines All-Reduce, es wird also nicht mehr gesendet.</translation>
    </message>
    <message>
        <source>Only one of the three parts of {run_numbers} is cut in four.</source>
        <translation>Nur einer der drei Teile zu {run_numbers} wird geviertelt.</translation>
    </message>
    <message>
        <source>That shares out everything. The weights and gradients stay whole.</source>
        <translation>Das teilt alles auf. Gewichte und Gradienten bleiben ganz.</translation>
    </message>
    <message>
        <source>Layer 2&apos;s gradients have just been reduce-scattered. Each GPU has the sum of its own row, and the other rows are of no more use to it. Stage 2 frees them at once, so a GPU keeps only {run_kept} numbers between steps.</source>
        <translation>Die Gradienten von Schicht 2 gingen gerade durch den Reduce-Scatter. Jede GPU hat die Summe ihrer eigenen Zeile, und die anderen Zeilen nützen ihr nichts mehr. Stufe 2 gibt sie sofort frei, sodass eine GPU zwischen den Schritten nur {run_kept} Zahlen hält.</translation>
    </message>
    <message>
        <source>How many times DP&apos;s traffic does ZeRO-3 send?</source>
        <translation>Das Wievielfache des Verkehrs von DP sendet ZeRO-3?</translation>
    </message>
    <message>
        <source>That holds for stages 1 and 2, which gather the weights only once.</source>
        <translation>Das gilt für Stufe 1 und 2, die die Gewichte nur einmal sammeln.</translation>
    </message>
    <message>
        <source>At real size</source>
        <translation>In echter Größe</translation>
    </message>
    <message>
        <source>Training {model} takes {training_memory}, too much for one GPU. Most of that is the optimizer&apos;s state, so stage 1 already helps a great deal: a GPU keeps {optimizer_per_gpu} of the {optimizer}.</source>
        <translation>Das Training von {model} braucht {training_memory}, zu viel für eine GPU. Das meiste davon ist Optimiererzustand, also hilft schon Stufe 1 sehr: Eine GPU hält {optimizer_per_gpu} der {optimizer}.</translation>
    </message>
    <message>
        <source>In the diagram, only the optimizer&apos;s part is cut into shards.</source>
        <translation>Im Diagramm ist nur der Teil des Optimierers in Shards geteilt.</translation>
    </message>
    <message>
        <source>Everything sharded</source>
        <translation>Alles aufgeteilt</translation>
    </message>
    <message>
        <source>Each GPU gets an equal share of the whole.</source>
        <translation>Jede GPU bekommt einen gleichen Anteil am Ganzen.</translation>
    </message>
    <message>
        <source>Multiply the first two numbers of the row by the first two of x, and add.</source>
        <translation>Multiplizieren Sie die ersten zwei Zahlen der Zeile mit den ersten zwei von x, und addieren Sie.</translation>
    </message>
    <message>
        <source>That is the whole row. GPU 0 has only half of it.</source>
        <translation>Das ist die ganze Zeile. GPU 0 hat nur die Hälfte.</translation>
    </message>
    <message>
        <source>No GPU has the answer yet. An all-reduce adds up the partials and gives every GPU the sums. The partials of the top row are {first_partials}.</source>
        <translation>Noch hat keine GPU die Antwort. Ein All-Reduce addiert die Teilsummen und gibt jeder GPU die Summen. Die Teilsummen der obersten Zeile sind {first_partials}.</translation>
    </message>
    <message>
        <source>Add the partials, and mind their signs.</source>
        <translation>Addieren Sie die Teilsummen, und achten Sie auf die Vorzeichen.</translation>
    </message>
    <message>
        <source>Suppose that each GPU had whole rows of W instead, and all of x. The numbers that it computed would be finished, but it would have only some of them.</source>
        <translation>Angenommen, jede GPU hätte stattdessen ganze Zeilen von W und das ganze x. Die Zahlen, die sie berechnet, wären fertig, aber sie hätte nur einige davon.</translation>
    </message>
    <message>
        <source>Is anything left to add up?</source>
        <translation>Bleibt noch etwas zu addieren?</translation>
    </message>
    <message>
        <source>For how many all-reduces does a micro-batch wait, forward and back through 80 layers?</source>
        <translation>Auf wie viele All-Reduces wartet ein Mikro-Batch, vorwärts und rückwärts durch 80 Schichten?</translation>
    </message>
    <message>
        <source>2 pairs × 2 directions × 80 layers are 320. More GPUs compute less each, but talk more.</source>
        <translation>2 Paare × 2 Richtungen × 80 Schichten sind 320. Mehr GPUs rechnen je weniger, reden aber mehr.</translation>
    </message>
    <message>
        <source>Count the pairs of a layer, and both directions.</source>
        <translation>Zählen Sie die Paare einer Schicht und beide Richtungen.</translation>
    </message>
    <message>
        <source>That is only one direction, or only one pair.</source>
        <translation>Das ist nur eine Richtung oder nur ein Paar.</translation>
    </message>
    <message>
        <source>Sequence parallelism</source>
        <translation>Sequenzparallelität</translation>
    </message>
    <message>
        <source>How much do those two send, compared with the all-reduce?</source>
        <translation>Wie viel senden diese beiden, verglichen mit dem All-Reduce?</translation>
    </message>
    <message>
        <source>What is an all-reduce made of?</source>
        <translation>Woraus besteht ein All-Reduce?</translation>
    </message>
    <message>
        <source>Half as much</source>
        <translation>Halb so viel</translation>
    </message>
    <message>
        <source>Pipeline parallelism, or PP, deals the layers out in runs called stages. A stage only hands its output to the next, which is little enough to send over a slow link. Here one micro-batch goes forward down four stages, taking 1 on each, and back up, taking 2. Only one stage works at a time.</source>
        <translation>Pipeline-Parallelität, kurz PP, verteilt die Schichten auf aufeinanderfolgende Stufen. Eine Stufe reicht nur ihre Ausgabe an die nächste weiter, und das ist wenig genug für eine langsame Verbindung. Hier geht ein Mikro-Batch vier Stufen vorwärts hinab, was je 1 dauert, und zurück hinauf, was je 2 dauert. Es arbeitet immer nur eine Stufe.</translation>
    </message>
    <message>
        <source>At what time is the last backward pass over?</source>
        <translation>Wann ist der letzte Rückwärtsdurchlauf vorbei?</translation>
    </message>
    <message>
        <source>12 + 3 × 3 is {run_time}. With p stages and m micro-batches it is 3 × (m + p − 1).</source>
        <translation>12 + 3 × 3 ist {run_time}. Bei p Stufen und m Mikro-Batches sind es 3 × (m + p − 1).</translation>
    </message>
    <message>
        <source>One micro-batch alone took 12. Each further one adds a forward and a backward pass.</source>
        <translation>Ein Mikro-Batch allein brauchte 12. Jeder weitere fügt einen Vorwärts- und einen Rückwärtsdurchlauf hinzu.</translation>
    </message>
    <message>
        <source>That runs them one after another. Here they overlap.</source>
        <translation>So liefen sie nacheinander. Hier überlappen sie sich.</translation>
    </message>
    <message>
        <source>What share of the time is the bubble with 12 micro-batches?</source>
        <translation>Welchen Anteil der Zeit hat die Blase bei 12 Mikro-Batches?</translation>
    </message>
    <message>
        <source>9 in {then.run_time} is {then.run_bubble}. In general it is (p − 1) ÷ (m + p − 1), so a pipeline needs many more micro-batches than it has stages.</source>
        <translation>9 von {then.run_time} sind {then.run_bubble}. Allgemein ist es (p − 1) ÷ (m + p − 1), eine Pipeline braucht also viel mehr Mikro-Batches als Stufen.</translation>
    </message>
    <message>
        <source>A stage now works for 12 × 3, and is still idle for 9.</source>
        <translation>Eine Stufe arbeitet jetzt 12 × 3 und ruht weiter 9.</translation>
    </message>
    <message>
        <source>One forward, one backward</source>
        <translation>Einmal vorwärts, einmal rückwärts</translation>
    </message>
    <message>
        <source>What does 1F1B save?</source>
        <translation>Was spart 1F1B?</translation>
    </message>
    <message>
        <source>Both take {run_time}. But under 1F1B the first stage holds only four micro-batches, however many there are.</source>
        <translation>Beide dauern {run_time}. Aber unter 1F1B hält die erste Stufe nur vier Mikro-Batches, egal wie viele es sind.</translation>
    </message>
    <message>
        <source>Filling and draining take just as long in both.</source>
        <translation>Füllen und Leeren dauern bei beiden gleich lang.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>Smaller bubbles</source>
        <translation>Kleinere Blasen</translation>
    </message>
    <message>
        <source>Back to {model}. Its {layers} layers are dealt out in {pp} stages, each on {tp} GPUs, so one copy of the model takes {replica_gpus}. Each copy gets {micro_batches} micro-batches in a step, which keeps the bubble to {bubble}. The activations fit only with {recompute}.</source>
        <translation>Zurück zu {model}. Seine {layers} Schichten sind auf {pp} Stufen zu je {tp} GPUs verteilt, eine Kopie des Modells braucht also {replica_gpus}. Jede Kopie bekommt {micro_batches} Mikro-Batches je Schritt, was die Blase bei {bubble} hält. Die Aktivierungen passen nur mit {recompute}.</translation>
    </message>
    <message>
        <source>Long sequences</source>
        <translation>Lange Sequenzen</translation>
    </message>
    <message>
        <source>Cut one sequence across GPUs, and pass its keys round a ring.</source>
        <translation>Eine Sequenz auf GPUs verteilen und ihre Keys im Ring weiterreichen.</translation>
    </message>
    <message>
        <source>Every token looks back</source>
        <translation>Jedes Token blickt zurück</translation>
    </message>
    <message>
        <source>A very long sequence has too many activations for one GPU. Context parallelism, or CP, gives each GPU a piece of it. That is easy but for attention, where each token&apos;s query is scored against the key of every token up to itself. A causal mask hides the later ones. So far each GPU has scored only its own keys.</source>
        <translation>Eine sehr lange Sequenz hat zu viele Aktivierungen für eine GPU. Kontextparallelität, kurz CP, gibt jeder GPU ein Stück davon. Das ist leicht, bis auf die Attention, wo die Query jedes Tokens mit dem Key jedes Tokens bis zu ihm selbst bewertet wird. Eine kausale Maske verbirgt die späteren. Bisher hat jede GPU nur ihre eigenen Keys bewertet.</translation>
    </message>
    <message>
        <source>Keys and values go round</source>
        <translation>Keys und Values gehen herum</translation>
    </message>
    <message>
        <source>In ring attention the queries stay where they are, and the keys travel round the GPUs, together with each token&apos;s value. In the next round, GPU 0 gets the keys of G and H.</source>
        <translation>Bei Ring-Attention bleiben die Queries, wo sie sind, und die Keys wandern um die GPUs, zusammen mit dem Value jedes Tokens. In der nächsten Runde bekommt GPU 0 die Keys von G und H.</translation>
    </message>
    <message>
        <source>How many scores will GPU 0 compute in that round?</source>
        <translation>Wie viele Scores berechnet GPU 0 in dieser Runde?</translation>
    </message>
    <message>
        <source>All four pairs are masked, so GPU 0 is idle while the others work.</source>
        <translation>Alle vier Paare sind maskiert, also ruht GPU 0, während die anderen arbeiten.</translation>
    </message>
    <message>
        <source>GPU 0 has the queries of A and B. May they look at G and H?</source>
        <translation>GPU 0 hat die Queries von A und B. Dürfen sie G und H ansehen?</translation>
    </message>
    <message>
        <source>That leaves out the mask.</source>
        <translation>Das lässt die Maske außer Acht.</translation>
    </message>
    <message>
        <source>Running sums</source>
        <translation>Laufende Summen</translation>
    </message>
    <message>
        <source>Zigzag evens it out</source>
        <translation>Zickzack gleicht es aus</translation>
    </message>
    <message>
        <source>GPU 0 has computed {run_fewest_scores} scores and GPU 3 has computed {run_most_scores}, and everyone waits for the busiest. The zigzag order pairs an early piece with a late one: GPU 0 gets A and H, GPU 1 gets B and G, and so on.</source>
        <translation>GPU 0 hat {run_fewest_scores} Scores berechnet und GPU 3 {run_most_scores}, und alle warten auf die vollste. Die Zickzack-Reihenfolge paart ein frühes Stück mit einem späten: GPU 0 bekommt A und H, GPU 1 bekommt B und G, und so weiter.</translation>
    </message>
    <message>
        <source>How many scores does the busiest GPU compute then?</source>
        <translation>Wie viele Scores berechnet die vollste GPU dann?</translation>
    </message>
    <message>
        <source>A has 1 and H has 8, B has 2 and G has 7. Every GPU has {then.run_most_scores}, and none is ever idle.</source>
        <translation>A hat 1 und H hat 8, B hat 2 und G hat 7. Jede GPU hat {then.run_most_scores}, und keine ruht je.</translation>
    </message>
    <message>
        <source>Count the scores in the rows of A and of H.</source>
        <translation>Zählen Sie die Scores in den Zeilen von A und H.</translation>
    </message>
    <message>
        <source>When the traffic hides</source>
        <translation>Wann sich der Verkehr verbirgt</translation>
    </message>
    <message>
        <source>Twice the tokens send twice as much. How many times as many scores do they take?</source>
        <translation>Doppelt so viele Tokens senden doppelt so viel. Das Wievielfache an Scores brauchen sie?</translation>
    </message>
    <message>
        <source>Both the queries and the keys double.</source>
        <translation>Sowohl die Queries als auch die Keys verdoppeln sich.</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>Experten</translation>
    </message>
    <message>
        <source>Send each token to the few weights that it needs, and wait for the busiest.</source>
        <translation>Jedes Token zu den wenigen Gewichten schicken, die es braucht, und auf den vollsten warten.</translation>
    </message>
    <message>
        <source>Many MLPs, and a router</source>
        <translation>Viele MLPs und ein Router</translation>
    </message>
    <message>
        <source>The tokens travel</source>
        <translation>Die Tokens reisen</translation>
    </message>
    <message>
        <source>In expert parallelism, or EP, each GPU holds only some of the experts. Their weights stay put, and the tokens go to them. So each GPU has different tokens for each of the others.</source>
        <translation>Bei Expertenparallelität, kurz EP, hält jede GPU nur einige der Experten. Ihre Gewichte bleiben, wo sie sind, und die Tokens gehen zu ihnen. Jede GPU hat also für jede andere eigene Tokens.</translation>
    </message>
    <message>
        <source>How many tokens will the busiest expert get?</source>
        <translation>Wie viele Tokens bekommt der vollste Experte?</translation>
    </message>
    <message>
        <source>It gets {run_most_load} of the 8, twice its share. The collective that takes them there is an all-to-all.</source>
        <translation>Er bekommt {run_most_load} der 8, das Doppelte seines Anteils. Die Operation, die sie hinbringt, ist ein All-to-All.</translation>
    </message>
    <message>
        <source>Count the marked scores in each expert&apos;s column.</source>
        <translation>Zählen Sie die markierten Scores in der Spalte jedes Experten.</translation>
    </message>
    <message>
        <source>That would be an even share. This router has a favourite.</source>
        <translation>Das wäre ein gleicher Anteil. Dieser Router hat einen Liebling.</translation>
    </message>
    <message>
        <source>The busiest sets the pace</source>
        <translation>Der vollste bestimmt das Tempo</translation>
    </message>
    <message>
        <source>A GPU works on one token in each turn. The results go home in a second all-to-all, which cannot start until every GPU is done.</source>
        <translation>Eine GPU bearbeitet je Takt ein Token. Die Ergebnisse kehren in einem zweiten All-to-All heim, das erst beginnen kann, wenn jede GPU fertig ist.</translation>
    </message>
    <message>
        <source>While the experts compute, what share of the four GPUs&apos; time is spent waiting?</source>
        <translation>Welcher Anteil der Zeit der vier GPUs ist Warten, während die Experten rechnen?</translation>
    </message>
    <message>
        <source>4 GPUs × {run_turns} turns are 16, and only 8 of those have a token.</source>
        <translation>4 GPUs × {run_turns} Takte sind 16, und nur 8 davon haben ein Token.</translation>
    </message>
    <message>
        <source>All four are there for as many turns as the busiest takes, and there are 8 tokens to work on.</source>
        <translation>Alle vier sind so viele Takte dabei, wie die vollste braucht, und es gibt 8 Tokens zu bearbeiten.</translation>
    </message>
    <message>
        <source>An even router</source>
        <translation>Ein gleichmäßiger Router</translation>
    </message>
    <message>
        <source>With a router that spreads the same tokens evenly, the experts take only {run_turns} turns and nobody waits. A router is learned, so training adds a penalty for an uneven load, or caps the tokens that an expert takes.</source>
        <translation>Mit einem Router, der dieselben Tokens gleichmäßig verteilt, brauchen die Experten nur {run_turns} Takte, und niemand wartet. Ein Router wird gelernt, darum bestraft das Training ungleiche Last oder begrenzt die Tokens, die ein Experte annimmt.</translation>
    </message>
    <message>
        <source>Two experts for each token</source>
        <translation>Zwei Experten je Token</translation>
    </message>
    <message>
        <source>A GPU has 1,024 tokens of 8 KiB, and 3/4 of their top-2 visits are to other GPUs. How many MiB does it send there?</source>
        <translation>Eine GPU hat 1.024 Tokens zu 8 KiB, und 3/4 ihrer Top-2-Besuche gehen an andere GPUs. Wie viele MiB sendet sie dorthin?</translation>
    </message>
    <message>
        <source>8 MiB × 2 visits × 3/4 is 12 MiB. As much comes back, and the backward pass sends both again.</source>
        <translation>8 MiB × 2 Besuche × 3/4 sind 12 MiB. Ebenso viel kommt zurück, und der Rückwärtsdurchlauf sendet beides noch einmal.</translation>
    </message>
    <message>
        <source>1,024 KiB are 1 MiB, and each token is sent once for each visit.</source>
        <translation>1.024 KiB sind 1 MiB, und jedes Token wird je Besuch einmal gesendet.</translation>
    </message>
    <message>
        <source>That is the size of a group. How many are there?</source>
        <translation>Das ist die Größe einer Gruppe. Wie viele gibt es?</translation>
    </message>
    <message>
        <source>All the GPUs of a TP group need NVLink to one another.</source>
        <translation>Alle GPUs einer TP-Gruppe brauchen NVLink zueinander.</translation>
    </message>
    <message>
        <source>A byte is 8 bits.</source>
        <translation>Ein Byte sind 8 Bit.</translation>
    </message>
    <message>
        <source>That is still in gigabits.</source>
        <translation>Das sind noch Gigabit.</translation>
    </message>
    <message>
        <source>One copy takes one TP group.</source>
        <translation>Eine Kopie braucht eine TP-Gruppe.</translation>
    </message>
    <message>
        <source>TP alone leaves a little too much on each GPU. Each stage takes an equal part of that.</source>
        <translation>TP allein lässt etwas zu viel auf jeder GPU. Jede Stufe nimmt einen gleichen Teil davon.</translation>
    </message>
    <message>
        <source>The weights and the gradients are not shared out. Double the weights on a GPU.</source>
        <translation>Gewichte und Gradienten werden nicht aufgeteilt. Verdoppeln Sie die Gewichte auf einer GPU.</translation>
    </message>
    <message>
        <source>{model} needs stage 2, and in the diagram only the weights are still copied. At {then.model}, even that copy is too much beside the shards, so it takes stage 3. Training {then.model} takes {then.training_memory} in all.</source>
        <translation>{model} braucht Stufe 2, und im Diagramm sind nur noch die Gewichte kopiert. Bei {then.model} ist selbst diese Kopie neben den Shards zu viel, also braucht es Stufe 3. Das Training von {then.model} belegt insgesamt {then.training_memory}.</translation>
    </message>
    <message>
        <source>{then.training_memory} ÷ {gpus} = {then.per_gpu}. Nothing is kept twice, and with {then.recompute} the activations fit beside it.</source>
        <translation>{then.training_memory} ÷ {gpus} = {then.per_gpu}. Nichts liegt doppelt vor, und mit {then.recompute} passen die Aktivierungen daneben.</translation>
    </message>
    <message>
        <source>Fine-tuning with LoRA and QLoRA</source>
        <translation>Fine-Tuning mit LoRA und QLoRA</translation>
    </message>
    <message>
        <source>What stays in memory when most of the weights are frozen.</source>
        <translation>Was im Speicher bleibt, wenn die meisten Gewichte eingefroren sind.</translation>
    </message>
    <message>
        <source>Too large for one card</source>
        <translation>Zu groß für eine Karte</translation>
    </message>
    <message>
        <source>Freeze, and add a little</source>
        <translation>Einfrieren und etwas ergänzen</translation>
    </message>
    <message>
        <source>LoRA freezes the model, and trains an adapter beside each matrix. An adapter is two thin matrices. One narrows the input to a few numbers, and the other widens them again. How many there are is the adapter&apos;s rank.</source>
        <translation>LoRA friert das Modell ein und trainiert neben jeder Matrix einen Adapter. Er besteht aus zwei schmalen Matrizen. Die eine verengt die Eingabe auf wenige Zahlen, deren Anzahl sein Rang heißt, und die andere weitet sie wieder.</translation>
    </message>
    <message>
        <source>A matrix is 4,096 by 4,096. How many weights does its adapter of rank 16 have?</source>
        <translation>Eine Matrix ist 4.096 mal 4.096 groß. Wie viele Gewichte hat ihr Adapter vom Rang 16?</translation>
    </message>
    <message>
        <source>2 × 4,096 × 16 = 131,072, which is less than 1% of the matrix.</source>
        <translation>2 × 4.096 × 16 = 131.072, also weniger als 1% der Matrix.</translation>
    </message>
    <message>
        <source>Each of the two matrices is 4,096 by 16.</source>
        <translation>Jede der beiden Matrizen ist 4.096 mal 16 groß.</translation>
    </message>
    <message>
        <source>That is one of the two matrices.</source>
        <translation>Das ist eine der beiden Matrizen.</translation>
    </message>
    <message>
        <source>What is left</source>
        <translation>Was übrig bleibt</translation>
    </message>
    <message>
        <source>All the adapters together have {then.plan_trained} weights. Only a weight that is trained needs a gradient and an optimizer state. A frozen one is still used in every pass.</source>
        <translation>Alle Adapter zusammen haben {then.plan_trained} Gewichte. Nur ein Gewicht, das trainiert wird, braucht einen Gradienten und einen Optimiererzustand. Ein eingefrorenes wird trotzdem in jedem Durchlauf benutzt.</translation>
    </message>
    <message>
        <source>With LoRA, which part stays about as large as it is?</source>
        <translation>Welcher Teil bleibt mit LoRA etwa gleich groß?</translation>
    </message>
    <message>
        <source>The weights stay, and the rest all but vanishes. The training state falls to {then.plan_state}.</source>
        <translation>Die Gewichte bleiben, der Rest verschwindet fast. Der Trainingszustand sinkt auf {then.plan_state}.</translation>
    </message>
    <message>
        <source>Which of them does the forward pass need?</source>
        <translation>Was davon braucht der Vorwärtsdurchlauf?</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>Gradienten</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>Four bits are enough</source>
        <translation>Vier Bit genügen</translation>
    </message>
    <message>
        <source>Frozen weights never take a small update, so they can be rounded coarsely. QLoRA stores the frozen matrices in 4 bits in place of 16, and widens each one just before it is used.</source>
        <translation>Eingefrorene Gewichte erhalten nie ein kleines Update, also darf man sie grob runden. QLoRA speichert die eingefrorenen Matrizen in 4 statt 16 Bit und erweitert jede erst kurz vor ihrem Einsatz.</translation>
    </message>
    <message>
        <source>About what is left of the {plan_weights} of weights?</source>
        <translation>Wie viel bleibt etwa von den {plan_weights} an Gewichten?</translation>
    </message>
    <message>
        <source>It is 4 bits in place of 16.</source>
        <translation>Es sind 4 statt 16 Bit.</translation>
    </message>
    <message>
        <source>13 GiB</source>
        <translation>13 GiB</translation>
    </message>
    <message>
        <source>6.5 GiB</source>
        <translation>6,5 GiB</translation>
    </message>
    <message>
        <source>{then.plan_weights}</source>
        <translation>{then.plan_weights}</translation>
    </message>
    <message>
        <source>Activations stay</source>
        <translation>Die Aktivierungen bleiben</translation>
    </message>
    <message>
        <source>The backward pass still runs through every layer to reach its adapters. So without recompute, this model keeps about 4 GiB of activations for each 1,024 tokens.</source>
        <translation>Der Rückwärtsdurchlauf geht weiter durch jede Schicht, um ihre Adapter zu erreichen. Ohne Recompute hält dieses Modell daher etwa 4 GiB Aktivierungen je 1.024 Tokens.</translation>
    </message>
    <message>
        <source>Does a sequence of {then.plan_tokens} tokens fit with QLoRA and no recompute?</source>
        <translation>Passt eine Sequenz von {then.plan_tokens} Tokens mit QLoRA und ohne Recompute?</translation>
    </message>
    <message>
        <source>The activations alone take {then.plan_activations}. Adapters shrink the training state, and recompute shrinks the activations, so fine-tuning usually needs both.</source>
        <translation>Allein die Aktivierungen belegen {then.plan_activations}. Adapter verkleinern den Trainingszustand und Recompute die Aktivierungen, daher braucht Fine-Tuning meist beides.</translation>
    </message>
    <message>
        <source>Work out the activations, and compare them with the card.</source>
        <translation>Berechnen Sie die Aktivierungen, und vergleichen Sie sie mit der Karte.</translation>
    </message>
    <message>
        <source>In an all-to-all nothing is added or copied. Each GPU has a different chunk for every other, so rows become columns. You will need it for experts.</source>
        <translation>Bei einem All-to-All wird nichts addiert oder kopiert. Jede GPU hat für jede andere ein eigenes Stück, sodass aus Zeilen Spalten werden. Sie brauchen es für die Experten.</translation>
    </message>
    <message>
        <source>DP&apos;s all-reduce is two halves. Each all-gather and each reduce-scatter is one.</source>
        <translation>Das All-Reduce von DP sind zwei Hälften. Jedes All-Gather und jedes Reduce-Scatter ist eine.</translation>
    </message>
    <message>
        <source>In a reduce-scatter, each GPU cuts its {run_numbers} numbers into four chunks. In every round it passes one chunk to the next GPU of a ring, which adds its own. The figure shows the first round. A chunk is finished once it has the numbers of all four GPUs in it.</source>
        <translation>Beim Reduce-Scatter teilt jede GPU ihre {run_numbers} Zahlen in vier Stücke. In jeder Runde gibt sie eines an die nächste GPU eines Rings, die ihr eigenes addiert. Die Grafik zeigt die erste Runde. Ein Stück ist fertig, sobald die Zahlen aller vier GPUs darin stecken.</translation>
    </message>
    <message>
        <source>The backward pass has just gone through layer 2. Each GPU has different gradients for it, from its own sample. To stay copies, all replicas have to make the same update, from the sum of those gradients.</source>
        <translation>Der Rückwärtsdurchlauf ist gerade durch Schicht 2 gegangen. Jede GPU hat dafür andere Gradienten, aus ihrem eigenen Beispiel. Um Kopien zu bleiben, müssen alle Repliken dasselbe Update machen, aus der Summe dieser Gradienten.</translation>
    </message>
    <message>
        <source>Stage 3, which PyTorch calls FSDP, shards the weights as well. Here the GPUs borrow layer 1 with an all-gather. They use it and free it, and borrow it again for the backward pass. The gradients still take one reduce-scatter.</source>
        <translation>Stufe 3, die PyTorch FSDP nennt, teilt auch die Gewichte. Hier leihen die GPUs Schicht 1 mit einem All-Gather. Sie nutzen sie, geben sie frei und leihen sie für den Rückwärtsdurchlauf noch einmal. Die Gradienten brauchen weiter einen Reduce-Scatter.</translation>
    </message>
    <message>
        <source>With four micro-batches, a stage starts the next as soon as it has passed one on. This order is called GPipe: all the forward passes, and then all the backward passes. Here the line is filling. It drains in the same way.</source>
        <translation>Mit vier Mikro-Batches beginnt eine Stufe den nächsten, sobald sie einen weitergereicht hat. Diese Reihenfolge heißt GPipe: alle Vorwärtsdurchläufe, dann alle Rückwärtsdurchläufe. Hier füllt sich das Band. Genauso leert es sich.</translation>
    </message>
    <message>
        <source>The time in which a stage stands idle is the bubble. Each stage works for 12 and is idle for 9. More micro-batches add work, but no idle time.</source>
        <translation>Die Zeit, in der eine Stufe stillsteht, ist die Blase. Jede Stufe arbeitet 12 und ruht 9. Mehr Mikro-Batches bringen mehr Arbeit, aber keine weitere Ruhezeit.</translation>
    </message>
    <message>
        <source>Some models have many MLPs in a layer, called experts, and each token visits only one or a few. So they have many parameters for little arithmetic. A small matrix, the router, scores every token for every expert, and the highest score wins. The figure has a row of scores for each token.</source>
        <translation>Manche Modelle haben in einer Schicht viele MLPs, Experten genannt, und jedes Token besucht nur einen oder wenige. So haben sie viele Parameter bei wenig Rechenarbeit. Eine kleine Matrix, der Router, bewertet jedes Token für jeden Experten, und der höchste Score gewinnt. Die Grafik hat für jedes Token eine Zeile mit Scores.</translation>
    </message>
    <message>
        <source>This node has two CPUs, or sockets, with half of the GPUs on each. SYS marks a path that has to cross between them, at about {slow_bandwidth}. The row of GPU 0 tells whom it reaches by NVLink.</source>
        <translation>Dieser Knoten hat zwei CPUs, auch Sockel genannt, mit je der Hälfte der GPUs. SYS markiert einen Pfad von einem zum anderen, mit etwa {slow_bandwidth}. Die Zeile von GPU 0 sagt, wen sie per NVLink erreicht.</translation>
    </message>
    <message>
        <source>GPUs that all have NV cells to each other form a group.</source>
        <translation>GPUs, die alle untereinander NV-Zellen haben, bilden eine Gruppe.</translation>
    </message>
    <message>
        <source>The two fours cancel. Divide the FLOPs a second by the bytes a second. If the number of GPUs is given, multiply by (n − 1) ÷ n.</source>
        <translation>Die beiden Vieren kürzen sich. Teilen Sie die FLOPs je Sekunde durch die Bytes je Sekunde. Ist die Zahl der GPUs gegeben, multiplizieren Sie mit (n − 1) ÷ n.</translation>
    </message>
    <message>
        <source>Real layers have an MLP. This one is two matrices with a ReLU between them, which turns negative numbers into 0. Most models today have a smoother function there, and a third matrix, the gate, which is cut like the first. Cut the first by rows and the second by columns, and each GPU&apos;s slice is just the input that its next shard needs. The pair takes a single all-reduce.</source>
        <translation>Echte Schichten haben ein MLP. Dieses hat zwei Matrizen und dazwischen eine ReLU, die negative Zahlen zu 0 macht. Die meisten heutigen Modelle haben dort eine glattere Funktion und eine dritte Matrix, das Gate, das wie die erste geteilt wird. Teilt man die erste nach Zeilen und die zweite nach Spalten, ist der Abschnitt jeder GPU genau die Eingabe ihres nächsten Shards. Das Paar braucht nur ein All-Reduce.</translation>
    </message>
    <message>
        <source>A real layer has two such pairs, one for attention and one for the MLP, and the backward pass needs an all-reduce for each pair too. The next layer cannot start without the sum, so this traffic is hard to hide: a framework has to cut each product into pieces, and send one while it computes the next. The bars show it for one real layer: TP needs the fastest links there are.</source>
        <translation>Eine echte Schicht hat zwei solche Paare, eines für die Attention und eines für das MLP, und auch der Rückwärtsdurchlauf braucht je Paar ein All-Reduce. Die nächste Schicht kann ohne die Summe nicht beginnen, also lässt sich dieser Verkehr schwer verbergen: Ein Framework muss jedes Produkt in Stücke teilen und eines senden, während es das nächste berechnet. Die Balken zeigen das für eine echte Schicht: TP braucht die schnellsten Verbindungen, die es gibt.</translation>
    </message>
    <message>
        <source>Between the pairs, every GPU of a TP group keeps the same activations. They are most of the {plan_activations} that each keeps here. Sequence parallelism gives each GPU only its share of the tokens there. It replaces each all-reduce by a reduce-scatter before that part and an all-gather after it.</source>
        <translation>Zwischen den Paaren hält jede GPU einer TP-Gruppe dieselben Aktivierungen. Sie sind der Großteil der {plan_activations}, die hier jede hält. Sequenzparallelität gibt jeder GPU dort nur ihren Anteil der Tokens. Sie ersetzt jedes All-Reduce durch einen Reduce-Scatter vor diesem Teil und einen All-Gather danach.</translation>
    </message>
    <message>
        <source>TP, which cuts up every layer, works well only among the {fast_group_size} GPUs that share fast links. The weights of {model} are {weights}. Even split {fast_group_size} ways, they are more than the usable {usable_memory}. ZeRO-3 would fit, and on this fast network it would even be quicker. But it sends all the weights for every micro-batch, so it slows down on a weaker network or with fewer tokens on each GPU. A pipeline sends far less, and pays with idle time.</source>
        <translation>TP zerteilt jede Schicht und läuft nur unter den {fast_group_size} GPUs gut, die schnelle Links verbinden. Die Gewichte von {model} belegen {weights}. Selbst durch {fast_group_size} geteilt ist das mehr als die nutzbaren {usable_memory}. ZeRO-3 würde passen und wäre in diesem schnellen Netz sogar schneller. Es sendet aber für jeden Mikro-Batch alle Gewichte und wird daher in einem schwächeren Netz oder mit weniger Tokens je GPU langsamer. Eine Pipeline sendet viel weniger und zahlt dafür mit Leerlauf.</translation>
    </message>
    <message>
        <source>A model is a long list of numbers that it learns, called parameters or weights; {model} means one billion of them. Each takes 2 bytes, so these weights fill {weights}. A GB is a billion bytes, and a GiB is 1.074 billion.</source>
        <translation>Ein Modell ist eine lange Liste gelernter Zahlen, der Parameter oder Gewichte; {model} heißt eine Milliarde davon (B für engl. billion). Jede belegt 2 Byte, diese Gewichte füllen also {weights}. Ein GB ist eine Milliarde Byte, ein GiB 1,074 Milliarden.</translation>
    </message>
    <message>
        <source>Inside a transformer layer</source>
        <translation>In einer Transformer-Schicht</translation>
    </message>
    <message>
        <source>Attention, the MLP and the stream between them: where the weights are.</source>
        <translation>Attention, das MLP und der Strom dazwischen: wo die Gewichte liegen.</translation>
    </message>
    <message>
        <source>Tokens flow down a stream</source>
        <translation>Tokens fließen einen Strom hinab</translation>
    </message>
    <message>
        <source>A language model is a transformer: a stack of layers that are all built alike. {model} has {layers}. It reads a sequence of tokens, which are words or pieces of them, and each token is a row of {width} numbers, the model&apos;s width. These rows flow down the residual stream. Each part of a layer reads them, and adds its result to them.</source>
        <translation>Ein Sprachmodell ist ein Transformer: ein Stapel gleich gebauter Schichten. {model} hat {layers}. Es liest eine Sequenz von Tokens, also Wörtern oder Wortteilen, und jedes Token ist eine Zeile aus {width} Zahlen, der Breite des Modells. Diese Zeilen fließen den Residualstrom hinab. Jeder Teil einer Schicht liest sie und addiert sein Ergebnis dazu.</translation>
    </message>
    <message>
        <source>Queries, keys and values</source>
        <translation>Queries, Keys und Values</translation>
    </message>
    <message>
        <source>A layer&apos;s first part is attention, in which tokens look at one another. A norm scales each row to a standard size. Then three matrices, which are tables of weights, turn each token into a query, a key and a value. The query says what the token looks for, the key says what it offers, and the value is what it passes on.</source>
        <translation>Der erste Teil einer Schicht ist die Attention, in der Tokens einander ansehen. Eine Norm bringt jede Zeile auf eine Standardgröße. Dann machen drei Matrizen, also Tabellen von Gewichten, aus jedem Token eine Query, einen Key und einen Value. Die Query sagt, was das Token sucht, der Key, was es bietet, und der Value ist, was es weitergibt.</translation>
    </message>
    <message>
        <source>Heads and softmax</source>
        <translation>Köpfe und Softmax</translation>
    </message>
    <message>
        <source>The 64 heads divide a query of 8,192 numbers. How many does each head get?</source>
        <translation>Die 64 Köpfe teilen eine Query aus 8.192 Zahlen auf. Wie viele bekommt jeder Kopf?</translation>
    </message>
    <message>
        <source>Each head works with 128 numbers, and needs nothing from the others. That will make attention easy to split.</source>
        <translation>Jeder Kopf arbeitet mit 128 Zahlen und braucht nichts von den anderen. Darum lässt sich Attention leicht aufteilen.</translation>
    </message>
    <message>
        <source>Divide the width by the heads. You can type 8192/64.</source>
        <translation>Teilen Sie die Breite durch die Köpfe. Sie können 8192/64 eingeben.</translation>
    </message>
    <message>
        <source>The MLP</source>
        <translation>Das MLP</translation>
    </message>
    <message>
        <source>The second part is the MLP, which works on each token alone. Two matrices, gate and up, widen a token from 8,192 numbers to 28,672. An activation function bends the gate&apos;s numbers and multiplies them with the others. A third matrix, down, narrows the result again. Older models have no gate.</source>
        <translation>Der zweite Teil ist das MLP, das jedes Token für sich bearbeitet. Zwei Matrizen, Gate und Up, verbreitern ein Token von 8.192 auf 28.672 Zahlen. Eine Aktivierungsfunktion biegt die Zahlen des Gates und multipliziert sie mit den anderen. Eine dritte Matrix, Down, verschmälert das Ergebnis wieder. Ältere Modelle haben kein Gate.</translation>
    </message>
    <message>
        <source>How many weights do the three matrices have together?</source>
        <translation>Wie viele Gewichte haben die drei Matrizen zusammen?</translation>
    </message>
    <message>
        <source>3 × 8,192 × 28,672 is 705 million, of the layer&apos;s {run_parameters}. So most of a model is in its MLPs.</source>
        <translation>3 × 8.192 × 28.672 sind 705 Millionen, von {run_parameters} der Schicht. Der größte Teil eines Modells steckt also in seinen MLPs.</translation>
    </message>
    <message>
        <source>Each has 8,192 × 28,672 weights. You can type the product.</source>
        <translation>Jede hat 8.192 × 28.672 Gewichte. Sie können das Produkt eingeben.</translation>
    </message>
    <message>
        <source>That is one of the three.</source>
        <translation>Das ist eine der drei.</translation>
    </message>
    <message>
        <source>The way back</source>
        <translation>Der Weg zurück</translation>
    </message>
    <message>
        <source>How many times the forward pass&apos;s arithmetic does the backward pass take?</source>
        <translation>Wie viel Mal so viel Rechenarbeit wie der Vorwärtsdurchlauf braucht der Rückwärtsdurchlauf?</translation>
    </message>
    <message>
        <source>Two products against one. For the weights&apos; gradient, a matrix needs its input again, so the forward pass has to keep that.</source>
        <translation>Zwei Produkte gegen eines. Für den Gradienten der Gewichte braucht eine Matrix ihre Eingabe noch einmal, also muss der Vorwärtsdurchlauf sie behalten.</translation>
    </message>
    <message>
        <source>Count the products of one matrix.</source>
        <translation>Zählen Sie die Produkte einer Matrix.</translation>
    </message>
    <message>
        <source>Where they are kept</source>
        <translation>Wo sie behalten werden</translation>
    </message>
    <message>
        <source>How many MiB does it keep with full recompute?</source>
        <translation>Wie viele MiB behält sie mit vollem Recompute?</translation>
    </message>
    <message>
        <source>Only the first norm&apos;s input is left, which is {then.run_layer_kept}.</source>
        <translation>Nur die Eingabe der ersten Norm bleibt, also {then.run_layer_kept}.</translation>
    </message>
    <message>
        <source>Only the input stays: 4,096 tokens × 8,192 numbers × 2 bytes.</source>
        <translation>Nur die Eingabe bleibt: 4.096 Tokens × 8.192 Zahlen × 2 Byte.</translation>
    </message>
    <message>
        <source>How long training takes</source>
        <translation>Wie lange das Training dauert</translation>
    </message>
    <message>
        <source>Count the FLOPs, and find what a GPU really gets done.</source>
        <translation>Die FLOPs zählen und sehen, was eine GPU wirklich schafft.</translation>
    </message>
    <message>
        <source>Six FLOPs for each weight</source>
        <translation>Sechs FLOPs je Gewicht</translation>
    </message>
    <message>
        <source>A FLOP is one step of arithmetic. In a matrix product, every weight is multiplied with one number of a token, and the result is added to a sum. That is 2 FLOPs for each weight and token. The backward pass has two such products for each one of the forward pass.</source>
        <translation>Ein FLOP ist ein Rechenschritt. In einem Matrixprodukt wird jedes Gewicht mit einer Zahl eines Tokens multipliziert und das Ergebnis zu einer Summe addiert. Das sind 2 FLOPs je Gewicht und Token. Der Rückwärtsdurchlauf hat für jedes Produkt des Vorwärtsdurchlaufs zwei.</translation>
    </message>
    <message>
        <source>How many FLOPs does training take for each weight and token?</source>
        <translation>Wie viele FLOPs braucht das Training je Gewicht und Token?</translation>
    </message>
    <message>
        <source>Add the forward pass and the backward pass.</source>
        <translation>Addieren Sie Vorwärts- und Rückwärtsdurchlauf.</translation>
    </message>
    <message>
        <source>That is the backward pass alone.</source>
        <translation>Das ist nur der Rückwärtsdurchlauf.</translation>
    </message>
    <message>
        <source>From FLOPs to days</source>
        <translation>Von FLOPs zu Tagen</translation>
    </message>
    <message>
        <source>Divide the FLOPs of a run by those that its GPUs do in a second. Take 8 billion parameters and 1,000 billion tokens. Let each of 256 GPUs do 400 TFLOPS, which is 400,000 billion FLOPs a second. A day has 86,400 seconds.</source>
        <translation>Teilen Sie die FLOPs eines Laufs durch die, die seine GPUs je Sekunde schaffen. Nehmen Sie 8 Milliarden Parameter und 1.000 Milliarden Tokens. Jede von 256 GPUs schaffe 400 TFLOPS, also 400.000 Milliarden FLOPs je Sekunde. Ein Tag hat 86.400 Sekunden.</translation>
    </message>
    <message>
        <source>How many days does the run take?</source>
        <translation>Wie viele Tage dauert der Lauf?</translation>
    </message>
    <message>
        <source>That is 469,000 seconds, or 5.4 days.</source>
        <translation>Das sind 469.000 Sekunden oder 5,4 Tage.</translation>
    </message>
    <message>
        <source>Type 6*8e9*1e12/(256*400e12)/86400, in which 8e9 means 8 billion.</source>
        <translation>Geben Sie 6*8e9*1e12/(256*400e12)/86400 ein; 8e9 heißt 8 Milliarden.</translation>
    </message>
    <message>
        <source>MFU</source>
        <translation>MFU</translation>
    </message>
    <message>
        <source>What MFU is 400 TFLOPS on this GPU?</source>
        <translation>Welche MFU sind 400 TFLOPS auf dieser GPU?</translation>
    </message>
    <message>
        <source>400 ÷ 989 is 40%, which is a good figure for a large run. Llama 3 405B reached 38% to 43%.</source>
        <translation>400 ÷ 989 sind 40 %, ein guter Wert für einen großen Lauf. Llama 3 405B erreichte 38 % bis 43 %.</translation>
    </message>
    <message>
        <source>Divide by the peak.</source>
        <translation>Teilen Sie durch die Spitzenleistung.</translation>
    </message>
    <message>
        <source>What limits an operation</source>
        <translation>Was eine Operation begrenzt</translation>
    </message>
    <message>
        <source>A GPU has to fetch numbers from its memory before it can compute with them. This one reads 3,350 GB a second, so at its peak it could do about 300 FLOPs for each byte. An operation that does fewer waits for memory. A norm reads each number, does a few FLOPs with it, and writes it back.</source>
        <translation>Eine GPU muss Zahlen aus ihrem Speicher holen, bevor sie mit ihnen rechnen kann. Diese liest 3.350 GB je Sekunde, könnte in der Spitze also etwa 300 FLOPs je Byte rechnen. Eine Operation mit weniger wartet auf den Speicher. Eine Norm liest jede Zahl, rechnet ein paar FLOPs damit und schreibt sie zurück.</translation>
    </message>
    <message>
        <source>What limits a norm?</source>
        <translation>Was begrenzt eine Norm?</translation>
    </message>
    <message>
        <source>Norms, additions and activation functions all wait for memory. They have few FLOPs and yet take time, which lowers the MFU.</source>
        <translation>Normen, Additionen und Aktivierungsfunktionen warten alle auf den Speicher. Sie haben wenige FLOPs und kosten doch Zeit, was die MFU senkt.</translation>
    </message>
    <message>
        <source>Compare a few FLOPs for each number with 300 for each byte.</source>
        <translation>Vergleichen Sie ein paar FLOPs je Zahl mit 300 je Byte.</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>Products need many tokens</source>
        <translation>Produkte brauchen viele Tokens</translation>
    </message>
    <message>
        <source>From about how many tokens is a large product limited by arithmetic here?</source>
        <translation>Ab etwa wie vielen Tokens begrenzt hier das Rechnen ein großes Produkt?</translation>
    </message>
    <message>
        <source>About 300 tokens give the 300 FLOPs for each byte. That is why training runs thousands of tokens at once.</source>
        <translation>Etwa 300 Tokens ergeben die 300 FLOPs je Byte. Darum verarbeitet das Training Tausende Tokens auf einmal.</translation>
    </message>
    <message>
        <source>Each token adds one FLOP for each byte of weights.</source>
        <translation>Jedes Token bringt ein FLOP je Byte an Gewichten.</translation>
    </message>
    <message>
        <source>For each parameter, an all-reduce among many GPUs sends nearly 4 bytes: a 2-byte gradient, twice. Among n GPUs it is (n − 1) ÷ n of that. The backward pass takes 4 FLOPs for each parameter and token. With enough tokens the arithmetic lasts longer than the sending, whatever the model&apos;s size. The card gives that number for real GPUs.</source>
        <translation>Je Parameter sendet ein All-Reduce unter vielen GPUs fast 4 Bytes: zweimal einen Gradienten zu 2 Bytes. Unter n GPUs ist es (n − 1) ÷ n davon. Der Rückwärtsdurchlauf braucht 4 FLOPs je Parameter und Token. Mit genug Tokens dauert das Rechnen länger als das Senden, egal wie groß das Modell ist. Die Karte nennt diese Zahl für echte GPUs.</translation>
    </message>
    <message>
        <source>Latency and buckets</source>
        <translation>Latenz und Buckets</translation>
    </message>
    <message>
        <source>Every round of a ring also has a fixed delay, its latency, however little it sends. A model has hundreds of small gradients, so frameworks pack them into buckets, and all-reduce each bucket when it is full. PyTorch&apos;s are 25 MiB. Larger buckets pay the latency less often, but start later. Whatever the backward pass does not cover is waited for: at least the all-reduce&apos;s time less the backward pass&apos;s.</source>
        <translation>Jede Runde eines Rings hat auch eine feste Verzögerung, ihre Latenz, egal wie wenig sie sendet. Ein Modell hat Hunderte kleiner Gradienten. Frameworks packen sie darum in Buckets und starten für jeden ein All-Reduce, sobald er voll ist. Die von PyTorch fassen 25 MiB. Größere Buckets zahlen die Latenz seltener, beginnen aber später. Auf das, was der Rückwärtsdurchlauf nicht verdeckt, wird gewartet: mindestens die Zeit des All-Reduce abzüglich der des Rückwärtsdurchlaufs.</translation>
    </message>
    <message>
        <source>An all-reduce among 64 GPUs has 126 rounds of 5 microseconds of latency. How many milliseconds is that for 1,000 separate gradients?</source>
        <translation>Ein All-Reduce unter 64 GPUs hat 126 Runden mit je 5 Mikrosekunden Latenz. Wie viele Millisekunden sind das für 1.000 einzelne Gradienten?</translation>
    </message>
    <message>
        <source>Multiply all three. A millisecond is 1,000 microseconds.</source>
        <translation>Multiplizieren Sie alle drei. Eine Millisekunde hat 1.000 Mikrosekunden.</translation>
    </message>
    <message>
        <source>Two all-gathers and a reduce-scatter are three halves against two. Among n GPUs, each half sends (n − 1) ÷ n of 2 bytes for each parameter. In return a GPU keeps only {run_kept} numbers, and {run_peak} at its peak.</source>
        <translation>Zwei All-Gathers und ein Reduce-Scatter sind drei Hälften gegen zwei. Unter n GPUs sendet jede Hälfte (n − 1) ÷ n von 2 Byte je Parameter. Dafür hält eine GPU nur {run_kept} Zahlen, und {run_peak} in der Spitze.</translation>
    </message>
    <message>
        <source>The same cuts in a real layer</source>
        <translation>Dieselben Schnitte in einer echten Schicht</translation>
    </message>
    <message>
        <source>How many MiB does a GPU send in the all-reduce that comes next?</source>
        <translation>Wie viele MiB sendet eine GPU im folgenden All-Reduce?</translation>
    </message>
    <message>
        <source>2 × 7/8 × 64 MiB is 112 MiB. The MLP is cut in the same way, so a layer has four of these, forward and back.</source>
        <translation>2 × 7/8 × 64 MiB sind 112 MiB. Das MLP wird genauso geteilt, eine Schicht hat also vier davon, vorwärts und zurück.</translation>
    </message>
    <message>
        <source>An all-reduce among n GPUs sends 2 × (n − 1) ÷ n of the data.</source>
        <translation>Ein All-Reduce unter n GPUs sendet 2 × (n − 1) ÷ n der Daten.</translation>
    </message>
    <message>
        <source>Thinner arrows</source>
        <translation>Dünnere Pfeile</translation>
    </message>
    <message>
        <source>With sequence parallelism, how many of the 4,096 tokens does a GPU hold in the stream?</source>
        <translation>Wie viele der 4.096 Tokens hält eine GPU mit Sequenzparallelität im Strom?</translation>
    </message>
    <message>
        <source>Each has {then.run_tokens}, and the layer keeps only {then.run_layer_kept}.</source>
        <translation>Jede hat {then.run_tokens}, und die Schicht behält nur {then.run_layer_kept}.</translation>
    </message>
    <message>
        <source>The eight GPUs share them out.</source>
        <translation>Die acht GPUs teilen sie auf.</translation>
    </message>
    <message>
        <source>When TP stops paying</source>
        <translation>Wann TP sich nicht mehr lohnt</translation>
    </message>
    <message>
        <source>The work takes {then.run_work}, and the traffic {then.run_traffic}. TP pays while its traffic is small beside the work, which usually ends with the computer&apos;s fast links.</source>
        <translation>Die Arbeit dauert {then.run_work}, der Verkehr {then.run_traffic}. TP lohnt sich, solange sein Verkehr klein neben der Arbeit ist, und das endet meist mit den schnellen Verbindungen des Rechners.</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>A GPU passes keys and values on while it scores them. In a round it sends a key and a value for each token of one piece, so the traffic grows with the tokens on a GPU. The scores grow with both its queries and the keys that visit it. The card gives the length from which the traffic hides.</source>
        <translation>Eine GPU gibt Keys und Values weiter, während sie sie bewertet. In einer Runde sendet sie für jedes Token eines Stücks einen Key und einen Value, der Verkehr wächst also mit den Tokens auf einer GPU. Die Scores wachsen sowohl mit ihren Queries als auch mit den Keys, die sie besuchen. Die Karte nennt die Länge, ab der sich der Verkehr verbirgt.</translation>
    </message>
    <message>
        <source>All the techniques side by side</source>
        <translation>Alle Techniken nebeneinander</translation>
    </message>
    <message>
        <source>What each one cuts, what it sends, and how they combine.</source>
        <translation>Was jede teilt, was sie sendet und wie sie zusammenpassen.</translation>
    </message>
    <message>
        <source>Three cuts at once</source>
        <translation>Drei Schnitte zugleich</translation>
    </message>
    <message>
        <source>How many GPUs does TP 8 × PP 4 × DP 16 take?</source>
        <translation>Wie viele GPUs braucht TP 8 × PP 4 × DP 16?</translation>
    </message>
    <message>
        <source>8 × 4 × 16 is 512.</source>
        <translation>8 × 4 × 16 sind 512.</translation>
    </message>
    <message>
        <source>Each replica has four stages, and each stage has eight GPUs.</source>
        <translation>Jede Replik hat vier Stufen und jede Stufe acht GPUs.</translation>
    </message>
    <message>
        <source>The degrees multiply.</source>
        <translation>Die Grade werden multipliziert.</translation>
    </message>
    <message>
        <source>Who talks, and how often</source>
        <translation>Wer redet, und wie oft</translation>
    </message>
    <message>
        <source>TP sends activations in every layer, for every micro-batch, and compute waits for them. PP sends them only from one stage to the next. DP sends gradients once in a step, and can hide most of that behind the backward pass.</source>
        <translation>TP sendet in jeder Schicht und für jeden Mikro-Batch Aktivierungen, und das Rechnen wartet darauf. PP sendet sie nur von einer Stufe zur nächsten. DP sendet einmal je Schritt Gradienten und kann das meiste davon hinter dem Rückwärtsdurchlauf verbergen.</translation>
    </message>
    <message>
        <source>Which groups should get the fast links inside a computer?</source>
        <translation>Welche Gruppen sollten die schnellen Verbindungen in einem Rechner bekommen?</translation>
    </message>
    <message>
        <source>TP stays inside a computer, while PP and DP can cross the network.</source>
        <translation>TP bleibt in einem Rechner, während PP und DP über das Netz gehen können.</translation>
    </message>
    <message>
        <source>Which of them waits most often?</source>
        <translation>Welche wartet am häufigsten?</translation>
    </message>
    <message>
        <source>DP</source>
        <translation>DP</translation>
    </message>
    <message>
        <source>PP</source>
        <translation>PP</translation>
    </message>
    <message>
        <source>TP</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>ZeRO joins in</source>
        <translation>ZeRO kommt dazu</translation>
    </message>
    <message>
        <source>TP and PP have left each GPU a quarter of the model. With gradients and optimizer state, that is {run_kept} numbers. The two replicas still keep the same, so ZeRO can share that out between them.</source>
        <translation>TP und PP haben jeder GPU ein Viertel des Modells gelassen. Mit Gradienten und Optimiererzustand sind das {run_kept} Zahlen. Die beiden Repliken halten noch dasselbe, also kann ZeRO es zwischen ihnen aufteilen.</translation>
    </message>
    <message>
        <source>How many numbers does a GPU keep with ZeRO-1?</source>
        <translation>Wie viele Zahlen hält eine GPU mit ZeRO-1?</translation>
    </message>
    <message>
        <source>A third of the numbers is optimizer state, and only that is halved.</source>
        <translation>Ein Drittel der Zahlen ist Optimiererzustand, und nur der wird halbiert.</translation>
    </message>
    <message>
        <source>Tokens and experts</source>
        <translation>Tokens und Experten</translation>
    </message>
    <message>
        <source>Two more cuts serve special needs. CP cuts a sequence&apos;s tokens and sends keys and values round a ring. EP deals out the experts, and sends the tokens to them. Neither helps with the other&apos;s problem: CP leaves every GPU all of its weights, and EP leaves it just as many tokens.</source>
        <translation>Zwei weitere Schnitte dienen besonderen Zwecken. CP teilt die Tokens einer Sequenz und schickt Keys und Values um einen Ring. EP verteilt die Experten und schickt die Tokens zu ihnen. Keiner hilft beim Problem des anderen: CP lässt jeder GPU alle ihre Gewichte, und EP lässt ihr gleich viele Tokens.</translation>
    </message>
    <message>
        <source>The weights fit, but one sequence&apos;s activations do not. Which cut helps?</source>
        <translation>Die Gewichte passen, die Aktivierungen einer Sequenz aber nicht. Welcher Schnitt hilft?</translation>
    </message>
    <message>
        <source>CP shares out the tokens. Recompute, and TP with sequence parallelism, shrink the activations too.</source>
        <translation>CP teilt die Tokens auf. Auch Recompute und TP mit Sequenzparallelität verkleinern die Aktivierungen.</translation>
    </message>
    <message>
        <source>Activations grow with the tokens on a GPU.</source>
        <translation>Aktivierungen wachsen mit den Tokens auf einer GPU.</translation>
    </message>
    <message>
        <source>ZeRO-3</source>
        <translation>ZeRO-3</translation>
    </message>
    <message>
        <source>CP</source>
        <translation>CP</translation>
    </message>
    <message>
        <source>EP</source>
        <translation>EP</translation>
    </message>
    <message>
        <source>An order to try</source>
        <translation>Eine Reihenfolge zum Probieren</translation>
    </message>
    <message>
        <source>2 for the weight, 2 for its gradient and 3 × 4 for the optimizer&apos;s state. That makes {training_memory} here, eight times the weights. Together they are the training state.</source>
        <translation>2 für das Gewicht, 2 für den Gradienten und 3 × 4 für den Optimiererzustand. Das ergibt hier {training_memory}, das Achtfache der Gewichte. Zusammen sind sie der Trainingszustand.</translation>
    </message>
    <message>
        <source>Training memory grows in step with the parameters, here at 16 bytes each. For {model} it is {training_memory}. Some programs keep each gradient in 4 bytes, because adding up many small gradients in 2 bytes loses them to rounding. That makes 18, or 20 if the 2-byte gradient stays too.</source>
        <translation>Der Trainingsspeicher wächst mit den Parametern, hier um 16 Byte je Parameter. Für {model} sind es {training_memory}. Manche Programme halten jeden Gradienten in 4 Byte, weil viele kleine Gradienten beim Addieren in 2 Byte der Rundung zum Opfer fallen. Das ergibt 18, oder 20, wenn der Gradient zu 2 Byte auch bleibt.</translation>
    </message>
    <message>
        <source>A token&apos;s query is scored against its own key and those of all earlier tokens. A softmax turns the scores into shares that add up to 1, and the token takes that mix of the values. This happens in 64 attention heads at once, each with its own part of the query. To save memory, every 8 heads here share one key and one value. A last matrix, the output projection, mixes the heads&apos; results.</source>
        <translation>Die Query eines Tokens wird gegen seinen eigenen Key und die aller früheren Tokens bewertet. Ein Softmax macht aus den Scores Anteile, die zusammen 1 ergeben, und das Token nimmt diese Mischung der Values. Das geschieht in 64 Attention-Köpfen zugleich, jeder mit seinem Teil der Query. Um Speicher zu sparen, teilen sich hier je 8 Köpfe einen Key und einen Value. Eine letzte Matrix, die Ausgabeprojektion, mischt die Ergebnisse der Köpfe.</translation>
    </message>
    <message>
        <source>That was the forward pass. To learn, the model then runs a backward pass, in which gradients flow through the same boxes in reverse. Each matrix has to pass a gradient on to the box before it, and also to find the gradient of its own weights. Each of those takes a multiplication of two matrices, or product, as large as the forward one.</source>
        <translation>Das war der Vorwärtsdurchlauf. Zum Lernen folgt ein Rückwärtsdurchlauf, in dem Gradienten umgekehrt durch dieselben Kästen fließen. Jede Matrix muss einen Gradienten an den Kasten davor weitergeben und außerdem den Gradienten ihrer eigenen Gewichte finden. Beides braucht je eine Multiplikation zweier Matrizen, ein Produkt, so groß wie das vorwärts.</translation>
    </message>
    <message>
        <source>A model passes a sequence of tokens forward through its layers. The backward pass then works out the gradients, and needs the numbers that went into every layer. These activations take {plan_activations} here, for {plan_tokens} tokens. The bar counts 4 bytes for a gradient. It also has the logits, which score every possible next token, and headroom for what frameworks, the programs that train, keep besides.</source>
        <translation>Ein Modell reicht eine Sequenz von Tokens vorwärts durch seine Schichten. Der Rückwärtsdurchlauf berechnet dann die Gradienten und braucht dazu die Zahlen, die in jede Schicht eingingen. Diese Aktivierungen belegen hier {plan_activations}, für {plan_tokens} Tokens. Der Balken zählt 4 Bytes je Gradient. Er enthält auch die Logits, die jedes mögliche nächste Token bewerten, und eine Reserve für das, was Frameworks, die trainierenden Programme, außerdem behalten.</translation>
    </message>
    <message>
        <source>In this layer of {model}, a tag on a box says what it keeps for {run_tokens} tokens. The MLP keeps the most, since its rows are the widest. Attention keeps little, because the usual method, flash attention, never stores its scores. In all the layer keeps {run_layer_kept}, and a MiB is 1,024 KiB.</source>
        <translation>In dieser Schicht von {model} sagt ein Schild an einem Kasten, was er für {run_tokens} Tokens behält. Das MLP behält am meisten, da seine Zeilen am breitesten sind. Attention behält wenig, weil das übliche Verfahren, Flash Attention, seine Scores nie speichert. Insgesamt behält die Schicht {run_layer_kept}; ein MiB sind 1.024 KiB.</translation>
    </message>
    <message>
        <source>No run reaches a GPU&apos;s peak speed, which is 989 TFLOPS for this one. Time also goes on memory, on talking to other GPUs and on waiting. The share of the peak that goes into the model&apos;s own FLOPs is the model FLOPs utilisation, or MFU. Plan estimates {plan_mfu} for this job. Under its More settings you can enter an MFU of your own, to check an exercise.</source>
        <translation>Kein Lauf erreicht die Spitzenleistung einer GPU, hier 989 TFLOPS. Zeit geht auch für den Speicher, für das Reden mit anderen GPUs und für das Warten drauf. Der Anteil der Spitzenleistung, der in die FLOPs des Modells selbst geht, ist die Model FLOPs Utilisation, kurz MFU. Plan schätzt für diesen Job {plan_mfu}. Unter Weitere Einstellungen können Sie dort eine eigene MFU eingeben, um eine Aufgabe zu prüfen.</translation>
    </message>
    <message>
        <source>A matrix product reads each weight once, in 2 bytes, and does 2 FLOPs with it for every token. With few tokens it waits for memory too. With many, it is limited by arithmetic, which is where a GPU should be. Once GPUs work together, the link between them is a third limit. Simulate&apos;s Transformer topic names the limit of every step.</source>
        <translation>Ein Matrixprodukt liest jedes Gewicht einmal, in 2 Byte, und rechnet damit für jedes Token 2 FLOPs. Mit wenigen Tokens wartet es ebenfalls auf den Speicher. Mit vielen begrenzt es das Rechnen, und so soll es bei einer GPU sein. Sobald GPUs zusammenarbeiten, ist die Verbindung zwischen ihnen eine dritte Grenze. Das Thema Transformer in der Simulation nennt die Grenze jedes Schritts.</translation>
    </message>
    <message>
        <source>A collective takes as long as one GPU needs to send its share, since all of them send at once. So divide those bytes by the link&apos;s bandwidth, the bytes that it carries in a second. The card shows why links matter: NVLink, the fast link inside a computer, beats the network between computers many times over.</source>
        <translation>Eine Kollektivoperation dauert so lange, wie eine GPU für ihren Anteil braucht, denn alle senden zugleich. Teilen Sie also diese Bytes durch die Bandbreite der Verbindung, die Bytes, die sie je Sekunde trägt. Die Karte zeigt, warum Verbindungen zählen: NVLink, die schnelle Verbindung in einem Rechner, schlägt das Netzwerk zwischen Rechnern um ein Vielfaches.</translation>
    </message>
    <message>
        <source>In data parallelism, or DP, every GPU holds a whole copy of the model, called a replica. Here four replicas of a toy with {run_numbers} weights each take a sample, one training example, of their own. So they get through four times the data, and the forward pass sends nothing.</source>
        <translation>Bei Datenparallelität, kurz DP, hält jede GPU eine ganze Kopie des Modells, eine Replik. Hier nehmen vier Repliken eines Spielzeugmodells mit {run_numbers} Gewichten je ein eigenes Beispiel aus den Trainingsdaten. So schaffen sie viermal so viele Daten, und der Vorwärtsdurchlauf sendet nichts.</translation>
    </message>
    <message>
        <source>The two lanes show a GPU&apos;s compute and its link over time. While a layer&apos;s gradients travel, compute waits, and the training step, which ends with one update, takes {run_time}. Yet layer 1&apos;s backward pass does not need the sum for layer 2. Running the two at once is called overlap.</source>
        <translation>Die zwei Spuren zeigen Rechnen und Verbindung einer GPU über die Zeit. Während die Gradienten einer Schicht reisen, wartet das Rechnen, und der Trainingsschritt, der mit einem Update endet, dauert {run_time}. Dabei braucht der Rückwärtsdurchlauf von Schicht 1 die Summe für Schicht 2 gar nicht. Beides zugleich zu tun, heißt Überlappung.</translation>
    </message>
    <message>
        <source>300,000 ÷ 15 is 20,000 tokens, and four replicas would need 3/4 of that. They have to be in one micro-batch, since only a step&apos;s last backward pass can hide the sum. With fewer, more replicas mostly add waiting.</source>
        <translation>300.000 ÷ 15 sind 20.000 Tokens, und vier Repliken bräuchten 3/4 davon. Sie müssen in einem Mikro-Batch liegen, denn nur der letzte Rückwärtsdurchlauf eines Schritts kann die Summe verbergen. Bei weniger bringen mehr Repliken vor allem Wartezeit.</translation>
    </message>
    <message>
        <source>1,000 × 126 × 5 microseconds are 630 ms, before any data has moved. In 20 very large buckets it would be 13 ms.</source>
        <translation>1.000 × 126 × 5 Mikrosekunden sind 630 ms, bevor sich Daten bewegt haben. In 20 sehr großen Buckets wären es 13 ms.</translation>
    </message>
    <message>
        <source>Borrowed weights have to travel for every few examples. Between these {gpus} GPUs, which sit in one computer, that is cheap: they wait {overhead} of the time, which is called overhead. Between computers it depends on the network, and a slow one costs far more. So Decide takes the lowest stage that fits.</source>
        <translation>Geliehene Gewichte müssen alle paar Beispiele neu übertragen werden. Zwischen diesen {gpus} GPUs in einem Rechner ist das billig: Sie warten {overhead} der Zeit, das heißt Overhead. Zwischen Rechnern hängt es vom Netz ab, und ein langsames kostet weit mehr. Die Ansicht Wahl nimmt daher die niedrigste Stufe, die passt.</translation>
    </message>
    <message>
        <source>They are the two halves of an all-reduce. So the activations drop to {then.plan_activations}. Going back, Megatron-LM gathers each pair&apos;s input once more, and hides that behind compute.</source>
        <translation>Sie sind die beiden Hälften eines All-Reduce. Die Aktivierungen sinken also auf {then.plan_activations}. Rückwärts sammelt Megatron-LM die Eingabe jedes Paars noch einmal und verbirgt das hinter dem Rechnen.</translation>
    </message>
    <message>
        <source>Here is attention in {model}, at TP 8. Papers write a matrix as inputs × outputs, which is the Tensor screen&apos;s W turned on its side. So the cut that Tensor calls Rows is called column-parallel: Q, K and V are cut by heads, and need no sum. Tensor&apos;s Columns is row-parallel: the output projection gives partial sums. Each has 4,096 tokens × 8,192 numbers × 2 bytes, which is 64 MiB.</source>
        <translation>Hier ist die Attention von {model} bei TP 8. Aufsätze schreiben eine Matrix als Eingänge × Ausgänge, also das W der Ansicht Tensor auf die Seite gelegt. Der Schnitt, den Tensor Zeilen nennt, heißt darum spaltenparallel: Q, K und V werden nach Köpfen geteilt und brauchen keine Summe. Spalten in Tensor ist zeilenparallel: Die Ausgabeprojektion liefert Teilsummen. Jede hat 4.096 Tokens × 8.192 Zahlen × 2 Byte, also 64 MiB.</translation>
    </message>
    <message>
        <source>At TP 8, this layer&apos;s forward pass works for {run_work} and sends for {run_traffic}. Twice the GPUs halve the work, but the tensors that they add up stay as large. And most computers have only eight GPUs, so a larger group has to use the network.</source>
        <translation>Bei TP 8 rechnet der Vorwärtsdurchlauf dieser Schicht {run_work} und sendet {run_traffic}. Doppelt so viele GPUs halbieren die Arbeit, doch die Tensoren, die sie addieren, bleiben gleich groß. Und die meisten Rechner haben nur acht GPUs, eine größere Gruppe muss also das Netz benutzen.</translation>
    </message>
    <message>
        <source>That compares it with the work, as some books do. Here, compare it with the whole time.</source>
        <translation>Das vergleicht sie mit der Arbeit, wie es manche Bücher tun. Vergleichen Sie hier mit der ganzen Zeit.</translation>
    </message>
    <message>
        <source>A stage keeps a micro-batch&apos;s activations until its backward pass, so GPipe holds those of all eight. The other schedule, 1F1B, starts each backward pass as early as it can, and once the line is full it takes a new micro-batch only after it has finished an old one.</source>
        <translation>Eine Stufe hält die Aktivierungen eines Mikro-Batches bis zu dessen Rückwärtsdurchlauf, GPipe also die aller acht. Der andere Ablauf, 1F1B, beginnt jeden Rückwärtsdurchlauf so früh wie möglich und nimmt bei vollem Band einen neuen Mikro-Batch erst, wenn er einen alten beendet hat.</translation>
    </message>
    <message>
        <source>Two schedules do save time. Zero-bubble puts off the weights&apos; gradients, which no other stage waits for, and fills the gaps with them: it takes {run_time} in place of 33. This version leaves a third of the bubble, as removing it all takes more memory. Interleaving gives each stage two smaller chunks of layers, which halves the bubble, but sends more and holds more.</source>
        <translation>Zwei Abläufe sparen wirklich Zeit. Zero-Bubble schiebt die Gradienten der Gewichte auf, auf die keine andere Stufe wartet, und füllt damit die Lücken: Es dauert {run_time} statt 33. Diese Fassung lässt ein Drittel der Blase übrig, denn sie ganz zu entfernen kostet mehr Speicher. Interleaving gibt jeder Stufe zwei kleinere Stücke von Schichten. Das halbiert die Blase, sendet aber mehr und hält mehr.</translation>
    </message>
    <message>
        <source>A token&apos;s output is the average of the values that it looks at, weighted by their scores. So a GPU never needs all the keys at once. In each round it adds score times value to a numerator, and the score to a denominator, and it divides at the end. The figure follows the sums of token F. This weighting is a softmax. Here a score already includes its first half: it is 2 to the power of query times key, to keep the numbers whole; a real model uses e in place of 2.</source>
        <translation>Die Ausgabe eines Tokens ist der Mittelwert der Values, die es ansieht, gewichtet mit ihren Scores. Eine GPU braucht also nie alle Keys zugleich. In jeder Runde addiert sie Score mal Value zu einem Zähler und den Score zu einem Nenner, und am Ende teilt sie. Die Grafik verfolgt die Summen von Token F. Diese Gewichtung ist ein Softmax. Hier enthält ein Score schon dessen erste Hälfte: Er ist 2 hoch Query mal Key, damit die Zahlen ganz bleiben; ein echtes Modell nimmt e statt 2.</translation>
    </message>
    <message>
        <source>2 × 2 is 4, give or take the mask. Compute outgrows traffic, so CP suits long sequences and not short ones.</source>
        <translation>2 × 2 ist 4, von der Maske abgesehen. Das Rechnen wächst schneller als der Verkehr, darum taugt CP für lange Sequenzen und nicht für kurze.</translation>
    </message>
    <message>
        <source>With top-2 routing, a token visits its two best experts, and here its output is the sum of their results. A real layer first weights each result by the router&apos;s score. Two visits double both the arithmetic and the traffic. In a real model a token is thousands of numbers, of 2 bytes each.</source>
        <translation>Bei Top-2-Routing besucht ein Token seine zwei besten Experten, und hier ist seine Ausgabe die Summe ihrer Ergebnisse. Eine echte Schicht gewichtet jedes Ergebnis zuvor mit dem Score des Routers. Zwei Besuche verdoppeln Rechenarbeit und Verkehr. In einem echten Modell besteht ein Token aus Tausenden Zahlen zu je 2 Bytes.</translation>
    </message>
    <message>
        <source>The techniques cut different things, so they combine. TP cuts each layer&apos;s matrices, PP cuts the stack of layers, and DP cuts the batch, the samples of one step. Here each is 2, and every GPU is in one group of each kind.</source>
        <translation>Die Techniken teilen Verschiedenes, also lassen sie sich verbinden. TP teilt die Matrizen jeder Schicht, PP den Stapel der Schichten und DP den Batch, die Beispiele eines Schritts. Hier ist jede 2, und jede GPU ist in einer Gruppe jeder Art.</translation>
    </message>
    <message>
        <source>16 weights, 16 gradients and 8 of optimizer state are {then.run_kept}. Pipelines often use ZeRO-1, as ZeRO-2 and ZeRO-3 can send again for every micro-batch.</source>
        <translation>16 Gewichte, 16 Gradienten und 8 Zahlen Optimiererzustand sind {then.run_kept}. Pipelines nutzen oft ZeRO-1, da ZeRO-2 und ZeRO-3 für jeden Mikro-Batch erneut senden können.</translation>
    </message>
    <message>
        <source>Use the least that fits. Start with DP, and add ZeRO. Then add TP, up to the GPUs of one computer, and then PP or ZeRO-3 across computers. Add CP for long sequences, and EP if the model has experts. Llama 3 405B was trained with TP 8 × PP 16 × DP 128. For its longest sequences, CP 16 took the place of most of that DP. Plan tries all the combinations for you.</source>
        <translation>Nehmen Sie das Wenigste, das passt. Beginnen Sie mit DP und ergänzen Sie ZeRO. Dann kommt TP, bis zu den GPUs eines Rechners, und danach PP oder ZeRO-3 über Rechner hinweg. CP kommt für lange Sequenzen dazu und EP, wenn das Modell Experten hat. Llama 3 405B wurde mit TP 8 × PP 16 × DP 128 trainiert. Für seine längsten Sequenzen ersetzte CP 16 den größten Teil dieses DP. Plan probiert alle Kombinationen für Sie.</translation>
    </message>
    <message>
        <source>A common shortcut sizes a job by its weights, at 2 bytes per parameter, and counts in GB, which are a little smaller than GiB. Try one GPU, then TP over an NVLink group, then add pipeline stages until they fit; the GPUs left over make DP copies. We have {gpus} GPUs in groups of {fast_group_size}. Each holds {gpu_memory}, but the shortcut goes by its label, {sized_limit}.</source>
        <translation>Eine verbreitete Abkürzung legt einen Job nach seinen Gewichten aus, mit 2 Byte je Parameter, und rechnet in GB, die etwas kleiner sind als GiB. Erst eine GPU versuchen, dann TP über eine NVLink-Gruppe, dann Pipeline-Stufen ergänzen, bis es passt; die übrigen GPUs bilden DP-Kopien. Wir haben {gpus} GPUs in Gruppen zu je {fast_group_size}. Jede fasst {gpu_memory}, doch die Abkürzung geht nach dem Etikett: {sized_limit}.</translation>
    </message>
    <message>
        <source>Fine-tuning goes on training a finished model on data of your own. If every weight may change, that takes the same memory as training from scratch: a training state of {plan_state} for this {model} model, on a card with {plan_capacity}.</source>
        <translation>Fine-Tuning trainiert ein fertiges Modell mit eigenen Daten weiter. Darf sich jedes Gewicht ändern, braucht das so viel Speicher wie das Training von Grund auf: {plan_state} Trainingszustand für dieses Modell mit {model}, auf einer Karte mit {plan_capacity}.</translation>
    </message>
    <message>
        <source>They take {then.plan_weights}. That is a little more than a quarter, because each block of 64 weights needs a scale, and the adapters and the model&apos;s first and last matrices keep their 16 bits.</source>
        <translation>Sie belegen {then.plan_weights}. Das ist etwas mehr als ein Viertel, denn jeder Block aus 64 Gewichten braucht einen Skalenfaktor, und die Adapter sowie die erste und die letzte Matrix des Modells behalten ihre 16 Bit.</translation>
    </message>
    <message>
        <source>2 forward and 4 back. So N parameters and D tokens take about 6 × N × D FLOPs. Attention&apos;s scores add to that, most of all for long sequences.</source>
        <translation>2 vorwärts und 4 zurück. N Parameter und D Tokens brauchen also etwa 6 × N × D FLOPs. Die Scores der Attention kommen hinzu, vor allem bei langen Sequenzen.</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>At TP 32, which takes longer?</source>
        <translation>Was dauert bei TP 32 länger?</translation>
    </message>
    <message>
        <source>The work falls to about a quarter, and the traffic takes slower links.</source>
        <translation>Die Arbeit sinkt auf etwa ein Viertel, und der Verkehr nimmt langsamere Verbindungen.</translation>
    </message>
    <message>
        <source>Outside the parts that TP cuts, all eight GPUs hold the whole stream, and repeat the same norms. The layer keeps {run_layer_kept} on each. Sequence parallelism saves (n − 1) ÷ n of what n GPUs repeat there.</source>
        <translation>Außerhalb der Teile, die TP zerschneidet, halten alle acht GPUs den ganzen Strom und wiederholen dieselben Normen. Die Schicht behält auf jeder {run_layer_kept}. Sequenzparallelität spart (n − 1) ÷ n von dem, was n GPUs dort wiederholen.</translation>
    </message>
    <message>
        <source>Serving a model</source>
        <translation>Ein Modell bereitstellen</translation>
    </message>
    <message>
        <source>Prefill, decoding, the KV cache and batching.</source>
        <translation>Prefill, Decoding, der KV-Cache und Batching.</translation>
    </message>
    <message>
        <source>First the prompt</source>
        <translation>Zuerst der Prompt</translation>
    </message>
    <message>
        <source>To serve a model is to have it answer. There is no backward pass, so there are no gradients and no optimizer. First, all the tokens of the prompt go through the model together. This is the prefill, and the user waits for it: here for {run_prefill}.</source>
        <translation>Ein Modell bereitzustellen heißt, es antworten zu lassen. Es gibt keinen Rückwärtsdurchlauf, also auch keine Gradienten und keinen Optimierer. Zuerst laufen alle Tokens des Prompts gemeinsam durch das Modell. Das ist das Prefill, und der Nutzer wartet darauf: hier {run_prefill}.</translation>
    </message>
    <message>
        <source>The KV cache</source>
        <translation>Der KV-Cache</translation>
    </message>
    <message>
        <source>Each new token attends to all those before it. Their keys and values never change, so the model keeps them in the KV cache: a key and a value for each token in each layer.</source>
        <translation>Jedes neue Token beachtet alle vor ihm. Deren Keys und Values ändern sich nie, darum behält das Modell sie im KV-Cache: einen Key und einen Value für jedes Token in jeder Schicht.</translation>
    </message>
    <message>
        <source>A key has 1,024 numbers of 2 bytes, and so has a value. How many KiB does one token take in all {layers} layers?</source>
        <translation>Ein Key hat 1.024 Zahlen zu 2 Bytes, ein Value ebenso. Wie viele KiB belegt ein Token in allen {layers} Schichten?</translation>
    </message>
    <message>
        <source>2 × 1,024 × 2 bytes × 80 layers is 320 KiB. TP shares that out by heads, so each of these GPUs keeps {run_first_cache} for this prompt.</source>
        <translation>2 × 1.024 × 2 Bytes × 80 Schichten sind 320 KiB. TP verteilt das nach Köpfen, darum behält jede dieser GPUs {run_first_cache} für diesen Prompt.</translation>
    </message>
    <message>
        <source>Count a key and a value in each layer. A KiB is 1,024 bytes.</source>
        <translation>Zählen Sie in jeder Schicht einen Key und einen Value. Ein KiB sind 1.024 Bytes.</translation>
    </message>
    <message>
        <source>That is the keys alone.</source>
        <translation>Das sind nur die Keys.</translation>
    </message>
    <message>
        <source>That is one layer.</source>
        <translation>Das ist eine Schicht.</translation>
    </message>
    <message>
        <source>Then one token at a time</source>
        <translation>Dann ein Token nach dem anderen</translation>
    </message>
    <message>
        <source>The answer is written by decoding: a whole forward pass for each single token. Each pass reads every weight from the GPU&apos;s memory once, and multiplies by it only once.</source>
        <translation>Die Antwort entsteht durch Decoding: ein ganzer Vorwärtsdurchlauf für jedes einzelne Token. Jeder Durchlauf liest jedes Gewicht einmal aus dem Speicher der GPU und multipliziert nur einmal damit.</translation>
    </message>
    <message>
        <source>What takes longer in such a pass?</source>
        <translation>Was dauert in so einem Durchlauf länger?</translation>
    </message>
    <message>
        <source>Reading takes {then.run_reading}, and the arithmetic {then.run_arithmetic}. So one user gets at most the memory&apos;s bandwidth, divided by the bytes of the weights, in tokens a second.</source>
        <translation>Das Lesen dauert {then.run_reading}, die Arithmetik {then.run_arithmetic}. Ein Nutzer bekommt pro Sekunde also höchstens so viele Tokens, wie die Speicherbandbreite geteilt durch die Bytes der Gewichte ergibt.</translation>
    </message>
    <message>
        <source>This GPU can do about 300 FLOPs in the time that it takes to read one byte.</source>
        <translation>Diese GPU schafft etwa 300 FLOPs in der Zeit, in der sie ein Byte liest.</translation>
    </message>
    <message>
        <source>The arithmetic</source>
        <translation>Die Arithmetik</translation>
    </message>
    <message>
        <source>Reading the weights</source>
        <translation>Das Lesen der Gewichte</translation>
    </message>
    <message>
        <source>Many users in one pass</source>
        <translation>Viele Nutzer in einem Durchlauf</translation>
    </message>
    <message>
        <source>The arithmetic is nearly idle, so a server puts the newest token of many users into the same pass. This is batching. With one user, this copy writes {run_in_all} tokens a second.</source>
        <translation>Die Arithmetik ist fast untätig, darum legt ein Server das neueste Token vieler Nutzer in denselben Durchlauf. Das ist Batching. Mit einem Nutzer schreibt diese Kopie {run_in_all} Tokens pro Sekunde.</translation>
    </message>
    <message>
        <source>What happens to the time of a pass with 32 users?</source>
        <translation>Was geschieht bei 32 Nutzern mit der Dauer eines Durchlaufs?</translation>
    </message>
    <message>
        <source>The weights are still read only once, and only the caches add to that. Together the users now get {then.run_in_all} tokens a second.</source>
        <translation>Die Gewichte werden weiterhin nur einmal gelesen, und nur die Caches kommen hinzu. Zusammen bekommen die Nutzer jetzt {then.run_in_all} Tokens pro Sekunde.</translation>
    </message>
    <message>
        <source>The users share the weights, but each has a cache of their own.</source>
        <translation>Die Nutzer teilen sich die Gewichte, aber jeder hat einen eigenen Cache.</translation>
    </message>
    <message>
        <source>It stays exactly the same</source>
        <translation>Sie bleibt genau gleich</translation>
    </message>
    <message>
        <source>It grows by less than half</source>
        <translation>Sie wächst um weniger als die Hälfte</translation>
    </message>
    <message>
        <source>It is 32 times as long</source>
        <translation>Sie wird 32-mal so lang</translation>
    </message>
    <message>
        <source>The cache sets the limit</source>
        <translation>Der Cache setzt die Grenze</translation>
    </message>
    <message>
        <source>Each user&apos;s cache grows with each token, and it has to fit beside the weights. Here it has reached {run_cache} on each GPU. So memory limits how many users a server holds, and each of them makes every pass a little slower.</source>
        <translation>Der Cache jedes Nutzers wächst mit jedem Token und muss neben die Gewichte passen. Hier hat er auf jeder GPU {run_cache} erreicht. Der Speicher begrenzt also, wie viele Nutzer ein Server fasst, und jeder von ihnen macht jeden Durchlauf etwas langsamer.</translation>
    </message>
    <message>
        <source>Plan a server</source>
        <translation>Einen Server planen</translation>
    </message>
    <message>
        <source>On Plan, the job Serve works this out for any model. More TP makes each pass quicker and leaves more room for the cache, while more copies need less traffic. The plot shows the price of batching: as users join, the speed in all rises, and each user&apos;s falls.</source>
        <translation>In Plan rechnet die Aufgabe Inferenz das für jedes Modell aus. Mehr TP macht jeden Durchlauf schneller und lässt mehr Platz für den Cache, während mehr Kopien weniger Verkehr brauchen. Das Diagramm zeigt den Preis des Batchings: Kommen Nutzer hinzu, steigt das Tempo insgesamt, und das jedes Nutzers sinkt.</translation>
    </message>
</context>
<context>
    <name>LinkMatrix</name>
    <message>
        <source>Link matrix</source>
        <translation>Link-Matrix</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Drop to open the workspace</source>
        <translation>Ablegen öffnet die Arbeitsmappe</translation>
    </message>
    <message>
        <source>The welcome is hidden. F1 opens the help.</source>
        <translation>Die Begrüßung ist ausgeblendet. F1 öffnet die Hilfe.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Folien</translation>
    </message>
</context>
<context>
    <name>MarkingPage</name>
    <message>
        <source>No hand-in counts yet.</source>
        <translation>Noch zählt keine Abgabe.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln Frage</numerusform>
            <numerusform>%Ln Fragen</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Add hand-ins…</source>
        <translation>Abgaben hinzufügen…</translation>
    </message>
    <message>
        <source>Save feedback…</source>
        <translation>Rückmeldungen speichern…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>Abgaben</translation>
    </message>
    <message>
        <source>Open your copy…</source>
        <translation>Ihr Exemplar öffnen…</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Nicht gezählt</translation>
    </message>
    <message>
        <source>Questions, most missed first</source>
        <translation>Fragen, die meistverfehlte zuerst</translation>
    </message>
    <message>
        <source>Made the commonest slip</source>
        <translation>Häufigster Fehler</translation>
    </message>
    <message>
        <source>Missed it another way</source>
        <translation>Anderer Fehler</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Slips in question %1</source>
        <translation>Fehler in Frage %1</translation>
    </message>
</context>
<context>
    <name>MarksOverview</name>
    <message>
        <source>%1: %2 %3. %4. %5</source>
        <translation>%1: %2 %3. %4. %5</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Abgegeben</translation>
    </message>
    <message>
        <source>Counted: %L1</source>
        <translation>Gezählt: %L1</translation>
    </message>
    <message numerus="yes">
        <source>file(s)</source>
        <translation>
            <numerusform>Datei</numerusform>
            <numerusform>Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>Median score</source>
        <translation>Median der Punkte</translation>
    </message>
    <message>
        <source>Full marks: %L1</source>
        <translation>Volle Punktzahl: %L1</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Nicht gezählt</translation>
    </message>
    <message>
        <source>Each has its reason</source>
        <translation>Jede mit ihrem Grund</translation>
    </message>
    <message>
        <source>Every file counts</source>
        <translation>Alle Dateien zählen</translation>
    </message>
    <message>
        <source>List all (%L1)…</source>
        <translation>Alle zeigen (%L1)…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln student(s) scored %1.</source>
        <translation>
            <numerusform>%Ln Person hat %1 erreicht.</numerusform>
            <numerusform>%Ln Personen haben %1 erreicht.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatrixSlide</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
</context>
<context>
    <name>MemoryBar</name>
    <message>
        <source>%1
to spare</source>
        <translation>%1
frei</translation>
    </message>
</context>
<context>
    <name>MemoryCurve</name>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>GPU 0 holds %L1 numbers.</source>
        <translation>GPU 0 hält %L1 Zahlen.</translation>
    </message>
    <message>
        <source>Its peak is %L1.</source>
        <translation>Ihre Spitze ist %L1.</translation>
    </message>
    <message>
        <source>The line marks the %L1 of a GPU without ZeRO.</source>
        <translation>Die Linie markiert die %L1 einer GPU ohne ZeRO.</translation>
    </message>
    <message>
        <source>Right goes to each change.</source>
        <translation>Rechts geht zu jeder Änderung.</translation>
    </message>
    <message>
        <source>Memory over time</source>
        <translation>Speicher im Zeitverlauf</translation>
    </message>
</context>
<context>
    <name>MemoryGrid</name>
    <message>
        <source>The limit is %1.</source>
        <translation>Die Grenze liegt bei %1.</translation>
    </message>
    <message>
        <source>Memory per GPU for each TP and PP</source>
        <translation>Speicher je GPU für jedes TP und PP</translation>
    </message>
    <message>
        <source>PP %1</source>
        <translation>PP %1</translation>
    </message>
    <message>
        <source>TP %1</source>
        <translation>TP %1</translation>
    </message>
    <message>
        <source>%1, too large</source>
        <translation>%1, zu groß</translation>
    </message>
</context>
<context>
    <name>MemoryPanel</name>
    <message>
        <source>Training memory</source>
        <translation>Trainingsspeicher</translation>
    </message>
    <message>
        <source>GiB</source>
        <translation>GiB</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPU-Speicher</translation>
    </message>
    <message>
        <source>Usable (%1)</source>
        <translation>Nutzbar (%1)</translation>
    </message>
    <message>
        <source>The rest is kept for activations, the numbers that flow through the model.</source>
        <translation>Der Rest bleibt für Aktivierungen, die Zahlen, die durchs Modell fließen.</translation>
    </message>
</context>
<context>
    <name>MemoryParts</name>
    <message>
        <source>Memory of a GPU</source>
        <translation>Speicher einer GPU</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>%1: %2 GiB</source>
        <translation>%1: %2 GiB</translation>
    </message>
    <message>
        <source>Capacity %1</source>
        <translation>Kapazität %1</translation>
    </message>
</context>
<context>
    <name>MemoryRows</name>
    <message>
        <source>What fills the GPU</source>
        <translation>Was die GPU füllt</translation>
    </message>
    <message>
        <source>at its peak</source>
        <translation>in der Spitze</translation>
    </message>
    <message>
        <source>Capacity %1</source>
        <translation>Kapazität %1</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>%1: %2 GiB, %3</source>
        <translation>%1: %2 GiB, %3</translation>
    </message>
    <message>
        <source>The arrows explore it, and Enter opens the formulas.</source>
        <translation>Mit den Pfeiltasten erkunden. Eingabe öffnet die Formeln.</translation>
    </message>
</context>
<context>
    <name>MemorySlide</name>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>One GPU: %1</source>
        <translation>Eine GPU: %1</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>und %L1 weitere</translation>
    </message>
</context>
<context>
    <name>MenuSheet</name>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsmappe</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Strg+B</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Folie</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Ctrl+Comma</source>
        <translation>Strg+Komma</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
</context>
<context>
    <name>Misses</name>
    <message>
        <source>Too large: %1</source>
        <translation>Zu groß: %1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>ModelSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Modell wählen</translation>
    </message>
    <message>
        <source>Open config.json…</source>
        <translation>config.json öffnen…</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Download from %1</source>
        <translation>Von %1 laden</translation>
    </message>
    <message>
        <source>Such as 30B or Qwen/Qwen3-8B. You can also drop a config.json on the window.</source>
        <translation>Etwa 30B oder Qwen/Qwen3-8B. Sie können auch eine config.json auf das Fenster ziehen.</translation>
    </message>
    <message>
        <source>Size, preset, Hub name or path</source>
        <translation>Größe, Vorlage, Hub-Name oder Pfad</translation>
    </message>
</context>
<context>
    <name>NeedBar</name>
    <message>
        <source>Memory at its peak: %1 of %2 GiB. %3</source>
        <translation>Speicher an der Spitze: %1 von %2 GiB. %3</translation>
    </message>
    <message>
        <source>%1: %2 GiB</source>
        <translation>%1: %2 GiB</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>Memory at its peak</source>
        <translation>Speicher an der Spitze</translation>
    </message>
    <message>
        <source>Capacity %1</source>
        <translation>Kapazität %1</translation>
    </message>
</context>
<context>
    <name>NetworkFigure</name>
    <message>
        <source>Switches above the leaves: %L1</source>
        <translation>Switches über den Leaves: %L1</translation>
    </message>
    <message>
        <source>Leaf switches: %L1. %2.</source>
        <translation>Leaves: %L1. %2.</translation>
    </message>
    <message>
        <source>Diagram of the network</source>
        <translation>Diagramm des Netzes</translation>
    </message>
    <message>
        <source>%L1 to 1</source>
        <translation>%L1 zu 1</translation>
    </message>
    <message>
        <source>oversubscription %1</source>
        <translation>Überbuchung %1</translation>
    </message>
</context>
<context>
    <name>NetworkSlide</name>
    <message>
        <source>The network</source>
        <translation>Das Netz</translation>
    </message>
</context>
<context>
    <name>NoLayout</name>
    <message>
        <source>It would fit with any of these, the cheapest first:</source>
        <translation>Jede dieser Änderungen genügt, die günstigste zuerst:</translation>
    </message>
</context>
<context>
    <name>NodeGraph</name>
    <message>
        <source>Graph of the node</source>
        <translation>Graph des Knotens</translation>
    </message>
    <message>
        <source>NIC</source>
        <translation>NIC</translation>
    </message>
    <message>
        <source>fast links, for TP</source>
        <translation>schnelle Links, für TP</translation>
    </message>
    <message>
        <source>PCIe</source>
        <translation>PCIe</translation>
    </message>
    <message>
        <source>dashed: the slow link between CPUs (SYS)</source>
        <translation>gestrichelt: langsamer Link zwischen CPUs (SYS)</translation>
    </message>
</context>
<context>
    <name>NotesDrawer</name>
    <message>
        <source>This slide has no notes.</source>
        <translation>Diese Folie hat keine Notizen.</translation>
    </message>
</context>
<context>
    <name>OffersResults</name>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>Plan this one</source>
        <translation>Diese planen</translation>
    </message>
    <message>
        <source>The comparison is still running.</source>
        <translation>Der Vergleich läuft noch.</translation>
    </message>
</context>
<context>
    <name>OffersSheet</name>
    <message>
        <source>Types to compare</source>
        <translation>Typen im Vergleich</translation>
    </message>
</context>
<context>
    <name>OffersTable</name>
    <message>
        <source>The best of each type</source>
        <translation>Das Beste jedes Typs</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>GPU-Stunden</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Type your own price for one GPU-hour, in any currency. “Fewest” is the smallest count that fits.</source>
        <translation>Geben Sie Ihren Preis für eine GPU-Stunde ein, in beliebiger Währung. „Min.“ ist die kleinste Anzahl, die passt.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Leistung</translation>
    </message>
</context>
<context>
    <name>Option</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Möglichkeit</translation>
    </message>
</context>
<context>
    <name>OptionGroup</name>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
</context>
<context>
    <name>OrderSheet</name>
    <message>
        <source>Why rows come first</source>
        <translation>Warum Zeilen zuerst kommen</translation>
    </message>
    <message>
        <source>Cut by rows, each GPU ends with whole numbers of W x and can apply the ReLU alone. Cut by columns, as below, it has only partial sums. The ReLU of a sum is not the sum of the ReLUs, so the GPUs would need an all-reduce before it, and another collective at the end.</source>
        <translation>Nach Zeilen geteilt erhält jede GPU fertige Zahlen von W x und kann die ReLU allein anwenden. Nach Spalten geteilt, wie unten, hat sie nur Teilsummen. Die ReLU einer Summe ist nicht die Summe der ReLUs. Die GPUs bräuchten also davor ein All-Reduce und am Ende ein weiteres Kollektiv.</translation>
    </message>
</context>
<context>
    <name>Outline</name>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Slides. Alt+Up and Alt+Down move one.</source>
        <translation>Folien. Alt+Auf und Alt+Ab verschieben eine.</translation>
    </message>
</context>
<context>
    <name>OverwriteSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Die Datei hat sich geändert</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Another window or program has changed %1 since you opened or saved it. Replacing it loses those changes.</source>
        <translation>Ein anderes Fenster oder Programm hat %1 geändert, seit Sie die Datei geöffnet oder gespeichert haben. Beim Ersetzen gehen diese Änderungen verloren.</translation>
    </message>
</context>
<context>
    <name>OwnQuestionForm</name>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>The right option</source>
        <translation>Die richtige Option</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Margin, in percent</source>
        <translation>Toleranz in Prozent</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Lösungsweg</translation>
    </message>
    <message>
        <source>Only the feedback shows it</source>
        <translation>Nur die Rückmeldung zeigt ihn</translation>
    </message>
    <message>
        <source>Without a margin, only the exact number counts.</source>
        <translation>Ohne Toleranz zählt nur die genaue Zahl.</translation>
    </message>
    <message>
        <source>Options, one on each line, or none for a number</source>
        <translation>Optionen, eine je Zeile, oder keine für eine Zahl</translation>
    </message>
</context>
<context>
    <name>OwnRunCard</name>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Calibrate…</source>
        <translation>Kalibrieren…</translation>
    </message>
    <message>
        <source>Plan this job</source>
        <translation>Diesen Job planen</translation>
    </message>
    <message>
        <source>Searches every layout for this model, these GPUs and this job.</source>
        <translation>Durchsucht alle Layouts für dieses Modell, diese GPUs und diesen Job.</translation>
    </message>
</context>
<context>
    <name>OwnRunSettingsSheet</name>
    <message>
        <source>More settings of your run</source>
        <translation>Weitere Einstellungen Ihres Laufs</translation>
    </message>
</context>
<context>
    <name>OwnRunSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Open your run</source>
        <translation>Ihren Lauf öffnen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Read the paste</source>
        <translation>Eingefügtes lesen</translation>
    </message>
    <message>
        <source>Paste something first.</source>
        <translation>Fügen Sie zuerst etwas ein.</translation>
    </message>
    <message>
        <source>Give what you have, together or one by one: a config, a command or script, a log, or PyTorch&apos;s out-of-memory message. You can also drop files on Plan. Nothing is run or changed, and only the values that were read are kept.</source>
        <translation>Geben Sie an, was Sie haben, zusammen oder einzeln: eine Konfiguration, einen Befehl oder ein Skript, ein Log oder PyTorchs Meldung über fehlenden Speicher. Sie können Dateien auch auf Planen ziehen. Nichts wird ausgeführt oder geändert, und nur die gelesenen Werte werden behalten.</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Dateien wählen…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Or paste one of them here.</source>
        <translation>Oder fügen Sie eines davon hier ein.</translation>
    </message>
</context>
<context>
    <name>PageBar</name>
    <message>
        <source>Add to your run…</source>
        <translation>Zum Lauf hinzufügen…</translation>
    </message>
    <message>
        <source>Open your run…</source>
        <translation>Lauf öffnen…</translation>
    </message>
    <message>
        <source>Reads your configs, scripts and logs, and says why it failed.</source>
        <translation>Liest Ihre Konfigurationen, Skripte und Logs und sagt, woran der Lauf scheiterte.</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>Compare GPUs</source>
        <translation>GPUs vergleichen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Show your run</source>
        <translation>Ihren Lauf zeigen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close your run</source>
        <translation>Ihren Lauf schließen</translation>
    </message>
</context>
<context>
    <name>PassFigure</name>
    <message>
        <source>The pass</source>
        <translation>Der Durchlauf</translation>
    </message>
</context>
<context>
    <name>PassFooter</name>
    <message>
        <source>Blue is positive and grey negative. Pick a cell for its number and its sum.</source>
        <translation>Blau ist positiv, Grau negativ. Eine Zelle wählen, um Zahl und Summe zu sehen.</translation>
    </message>
    <message>
        <source>The pass plays once you have answered.</source>
        <translation>Der Durchlauf startet nach Ihrer Antwort.</translation>
    </message>
    <message>
        <source>Pick a cell to see its sum, or to change it.</source>
        <translation>Zelle wählen, um ihre Summe zu sehen oder sie zu ändern.</translation>
    </message>
    <message>
        <source>Why this order?</source>
        <translation>Warum so herum?</translation>
    </message>
    <message>
        <source>Open the all-reduce</source>
        <translation>All-Reduce öffnen</translation>
    </message>
    <message>
        <source>GPU labels</source>
        <translation>GPU-Namen</translation>
    </message>
    <message>
        <source>Pick a cell to see its sum, or to change it. Click a GPU&apos;s name, or press Ctrl+G, to watch that GPU alone.</source>
        <translation>Zelle wählen, um ihre Summe zu sehen oder sie zu ändern. Ein Klick auf einen GPU-Namen oder Strg+G zeigt eine GPU allein.</translation>
    </message>
    <message>
        <source>Subtract 1</source>
        <translation>1 abziehen</translation>
    </message>
    <message>
        <source>Add 1</source>
        <translation>1 addieren</translation>
    </message>
</context>
<context>
    <name>PassPage</name>
    <message>
        <source>Answer the question first.</source>
        <translation>Beantworten Sie zuerst die Frage.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Grafik</translation>
    </message>
</context>
<context>
    <name>PassSlide</name>
    <message>
        <source>W cut by columns</source>
        <translation>W nach Spalten geteilt</translation>
    </message>
    <message>
        <source>W cut by rows</source>
        <translation>W nach Zeilen geteilt</translation>
    </message>
    <message>
        <source>An MLP pair</source>
        <translation>Ein MLP-Paar</translation>
    </message>
</context>
<context>
    <name>PassWiring</name>
    <message>
        <source>multiply</source>
        <translation>mal</translation>
    </message>
</context>
<context>
    <name>PasteBox</name>
    <message>
        <source>Empty line</source>
        <translation>Leere Zeile</translation>
    </message>
</context>
<context>
    <name>PictureSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>Ein Bild hinzufügen</translation>
    </message>
    <message>
        <source>Choose the file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Describe the picture first.</source>
        <translation>Beschreiben Sie zuerst das Bild.</translation>
    </message>
    <message>
        <source>It is read to those who cannot see the picture. The file has to be a PNG or JPEG of up to 4 MiB, and is stored in the workspace.</source>
        <translation>Das wird denen vorgelesen, die das Bild nicht sehen können. Die Datei muss ein PNG oder JPEG mit bis zu 4 MiB sein und wird im Arbeitsbereich gespeichert.</translation>
    </message>
    <message>
        <source>What the picture shows</source>
        <translation>Was das Bild zeigt</translation>
    </message>
</context>
<context>
    <name>PinsSheet</name>
    <message>
        <source>Pin settings</source>
        <translation>Optionen festlegen</translation>
    </message>
    <message>
        <source>Unpin all</source>
        <translation>Alle freigeben</translation>
    </message>
    <message>
        <source>A pinned setting is held fixed, and the search tries every value of the others.</source>
        <translation>Eine festgelegte Einstellung bleibt, wie sie ist. Von den übrigen probiert die Suche alle Werte.</translation>
    </message>
</context>
<context>
    <name>PipelineFigure</name>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Weight gradient</source>
        <translation>Gewichtsgradient</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>Blase</translation>
    </message>
    <message>
        <source>Micro-batch %1</source>
        <translation>Mikro-Batch %1</translation>
    </message>
    <message>
        <source>Forward, chunk 2</source>
        <translation>Vorwärts, Stück 2</translation>
    </message>
    <message>
        <source>Backward, chunk 2</source>
        <translation>Rückwärts, Stück 2</translation>
    </message>
</context>
<context>
    <name>PipelineTrack</name>
    <message>
        <source>Stage %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Activations held</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>Down moves through the stages, and Right through their passes.</source>
        <translation>Abwärts geht durch die Stufen, Rechts durch ihre Durchläufe.</translation>
    </message>
    <message>
        <source>Activations of up to %L1 micro-batches</source>
        <translation>Aktivierungen von bis zu %L1 Mikro-Batches</translation>
    </message>
    <message>
        <source>Holds up to %L1</source>
        <translation>Hält bis zu %L1</translation>
    </message>
</context>
<context>
    <name>PlanScreen</name>
    <message>
        <source>Plan. %1</source>
        <translation>Plan. %1</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>More settings…</source>
        <translation>Weitere Einstellungen…</translation>
    </message>
    <message>
        <source>Pin settings…</source>
        <translation>Festlegen…</translation>
    </message>
    <message>
        <source>Nothing is pinned, so every layout is searched.</source>
        <translation>Nichts ist festgelegt, also werden alle Layouts durchsucht.</translation>
    </message>
    <message>
        <source>Drop your run&apos;s files, or a model&apos;s config.json</source>
        <translation>Dateien Ihres Laufs oder eine config.json ablegen</translation>
    </message>
</context>
<context>
    <name>PlanSlideFrame</name>
    <message>
        <source>Searching the layouts…</source>
        <translation>Die Layouts werden durchsucht…</translation>
    </message>
</context>
<context>
    <name>PlayButtons</name>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Leistung</translation>
    </message>
</context>
<context>
    <name>PreferencesSheet</name>
    <message>
        <source>The preferences cannot be saved, so they hold only until you quit.</source>
        <translation>Die Einstellungen lassen sich nicht speichern und gelten nur bis zum Beenden.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Beamer</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Space, Enter and R</source>
        <translation>Leertaste, Eingabe und R</translation>
    </message>
    <message>
        <source>Single-key shortcuts</source>
        <translation>Einzeltasten-Kürzel</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The window&apos;s</source>
        <translation>Wie das Fenster</translation>
    </message>
    <message>
        <source>Display to present on</source>
        <translation>Monitor zum Vorführen</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Ctrl+Plus and Ctrl+Minus</source>
        <translation>Strg+Plus und Strg+Minus</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Knapp</translation>
    </message>
    <message>
        <source>Explained</source>
        <translation>Erklärt</translation>
    </message>
    <message>
        <source>With numbers</source>
        <translation>Mit Zahlen</translation>
    </message>
    <message>
        <source>F8 repeats the reason</source>
        <translation>F8 wiederholt den Grund</translation>
    </message>
    <message>
        <source>Spoken steps</source>
        <translation>Ansage der Schritte</translation>
    </message>
</context>
<context>
    <name>PresenterView</name>
    <message>
        <source>Presenter&apos;s view</source>
        <translation>Referentenansicht</translation>
    </message>
    <message>
        <source>The projector is blank</source>
        <translation>Der Projektor ist dunkel</translation>
    </message>
    <message>
        <source>Nothing follows</source>
        <translation>Es folgt nichts</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>This slide has no notes.</source>
        <translation>Diese Folie hat keine Notizen.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Space: next · Left: back · G: go to · L: pointer · Z: zoom · B: blank · P: pause · T: short path · D: swap displays · Esc: end</source>
        <translation>Leertaste: weiter · Links: zurück · G: gehe zu · L: Zeiger · Z: Zoom · B: dunkel · P: Pause · T: kurzer Weg · D: Bildschirme tauschen · Esc: Ende</translation>
    </message>
</context>
<context>
    <name>ProblemNotice</name>
    <message>
        <source>Dismiss the message</source>
        <translation>Meldung schließen</translation>
    </message>
</context>
<context>
    <name>ProgramEditor</name>
    <message>
        <source>Your program, with a card on each line</source>
        <translation>Ihr Programm, mit einer Karte je Zeile</translation>
    </message>
    <message>
        <source>Line %1. The words are English, and # starts a comment.</source>
        <translation>Zeile %1. Die Wörter sind englisch, und # beginnt einen Kommentar.</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>%1% done</source>
        <translation>%1 % erledigt</translation>
    </message>
</context>
<context>
    <name>PuzzleBrief</name>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Previous puzzle</source>
        <translation>Voriges Rätsel</translation>
    </message>
    <message>
        <source>This is the first.</source>
        <translation>Das ist der Anfang.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>This is the last.</source>
        <translation>Das ist das Ende.</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Alle Rätsel</translation>
    </message>
    <message>
        <source>Back to the homework</source>
        <translation>Zurück zur Hausaufgabe</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Order a step on one GPU</source>
        <translation>Einen Schritt auf einer GPU ordnen</translation>
    </message>
    <message>
        <source>One GPU trains a model of two layers. Every card that it needs is here, but in the wrong order. Put them in an order that works.</source>
        <translation>Eine GPU trainiert ein Modell aus zwei Schichten. Alle nötigen Karten sind da, aber in falscher Reihenfolge. Bringen Sie sie in eine, die funktioniert.</translation>
    </message>
    <message>
        <source>Each card needs something that another card makes. The sentence about the run names the first card that lacks something.</source>
        <translation>Jede Karte braucht etwas, das eine andere erzeugt. Der Satz zum Lauf nennt die erste Karte, der etwas fehlt.</translation>
    </message>
    <message>
        <source>The samples go forward through layer 1 and then layer 2. The comparison gives the errors, which go back the other way.</source>
        <translation>Die Beispiele gehen vorwärts durch Schicht 1 und dann durch Schicht 2. Der Vergleich ergibt die Fehler, die den umgekehrten Weg gehen.</translation>
    </message>
    <message>
        <source>An update has nothing to learn from until the layer&apos;s backward pass has given its gradients.</source>
        <translation>Ein Update kann erst lernen, wenn der Rückwärtsdurchlauf der Schicht ihre Gradienten geliefert hat.</translation>
    </message>
    <message>
        <source>The same under a memory cap</source>
        <translation>Dasselbe mit knappem Speicher</translation>
    </message>
    <message>
        <source>Four layers keep their four inputs for the backward pass, and each input is 4 numbers. This GPU has room for only three of them. Throw one away, and get it back in time.</source>
        <translation>Vier Schichten behalten ihre vier Eingaben für den Rückwärtsdurchlauf, jede zu 4 Zahlen. Diese GPU hat nur für drei Platz. Werfen Sie eine weg, und holen Sie sie rechtzeitig zurück.</translation>
    </message>
    <message>
        <source>The activations of layer 1 are the input of layer 2. Once layer 2 has run forward, nothing needs them until layer 2 runs backward.</source>
        <translation>Die Aktivierungen von Schicht 1 sind die Eingabe von Schicht 2. Ist Schicht 2 vorwärts gelaufen, braucht sie niemand, bis Schicht 2 rückwärts läuft.</translation>
    </message>
    <message>
        <source>Free the activations of layer 1 straight after the forward pass of layer 2.</source>
        <translation>Geben Sie die Aktivierungen von Schicht 1 gleich nach dem Vorwärtsdurchlauf von Schicht 2 frei.</translation>
    </message>
    <message>
        <source>Recompute layer 1 just before the backward pass of layer 2. By then the later layers have made room.</source>
        <translation>Berechnen Sie Schicht 1 kurz vor dem Rückwärtsdurchlauf von Schicht 2 neu. Bis dahin haben die späteren Schichten Platz gemacht.</translation>
    </message>
    <message>
        <source>Keep the replicas together</source>
        <translation>Die Repliken zusammenhalten</translation>
    </message>
    <message>
        <source>Four GPUs hold the same model, and each learns from a different sample. Write a step that leaves them all with the new weights that one GPU would get from all four samples.</source>
        <translation>Vier GPUs halten dasselbe Modell, und jede lernt aus einem anderen Beispiel. Schreiben Sie einen Schritt, nach dem alle die Gewichte haben, die eine GPU aus allen vier Beispielen bekäme.</translation>
    </message>
    <message>
        <source>Each GPU&apos;s gradients come from its own sample alone. One GPU would use the sum over all four.</source>
        <translation>Die Gradienten jeder GPU stammen nur aus ihrem eigenen Beispiel. Eine einzelne GPU nähme die Summe über alle vier.</translation>
    </message>
    <message>
        <source>An all-reduce gives every GPU that sum. Each layer needs one.</source>
        <translation>Ein All-Reduce gibt jeder GPU diese Summe. Jede Schicht braucht eines.</translation>
    </message>
    <message>
        <source>A layer&apos;s all-reduce goes after its backward pass, and before its update.</source>
        <translation>Das All-Reduce einer Schicht gehört hinter ihren Rückwärtsdurchlauf und vor ihr Update.</translation>
    </message>
    <message>
        <source>Finish sooner</source>
        <translation>Früher fertig werden</translation>
    </message>
    <message>
        <source>This step is right, but the GPUs stand idle while their links are busy. A GPU can go on computing during a transfer, until it reaches a card that needs the result. Change the order to save time. For a layer, forward takes 0.5, backward 1, the update 0.25 and the all-reduce 1.</source>
        <translation>Dieser Schritt stimmt, aber die GPUs stehen still, während ihre Links arbeiten. Eine GPU kann während einer Übertragung weiterrechnen, bis eine Karte das Ergebnis braucht. Sparen Sie durch Umordnen Zeit. Je Schicht dauert vorwärts 0,5, rückwärts 1, das Update 0,25 und das All-Reduce 1.</translation>
    </message>
    <message>
        <source>A transfer cannot start before the cards above it have been computed. Which gradients are ready first?</source>
        <translation>Eine Übertragung beginnt erst, wenn die Karten vor ihr berechnet sind. Welche Gradienten sind zuerst fertig?</translation>
    </message>
    <message>
        <source>All-reduce the gradients of layer 2 before the backward pass of layer 1, so that the two run at once.</source>
        <translation>Setzen Sie das All-Reduce von Schicht 2 vor den Rückwärtsdurchlauf von Schicht 1, damit beide zugleich laufen.</translation>
    </message>
    <message>
        <source>The last all-reduce can hide something too: update layer 2 while the gradients of layer 1 are on their way.</source>
        <translation>Auch das letzte All-Reduce kann etwas verbergen: Aktualisieren Sie Schicht 2, während die Gradienten von Schicht 1 unterwegs sind.</translation>
    </message>
    <message>
        <source>All-reduce from sends alone</source>
        <translation>All-Reduce nur mit Senden</translation>
    </message>
    <message>
        <source>There is no all-reduce here. The gradients are cut into chunks 0 to 3, and with each card every GPU r sends one chunk to GPU r + 1, round a ring. Chunk r − 1 on GPU 0 is chunk 3. Give every GPU the sum of every chunk, in six sends.</source>
        <translation>Hier gibt es kein All-Reduce. Die Gradienten sind in die Blöcke 0 bis 3 geteilt, und mit jeder Karte sendet jede GPU r im Ring einen Block an GPU r + 1. Block r − 1 ist auf GPU 0 Block 3. Geben Sie jeder GPU mit sechs Sendungen die Summe jedes Blocks.</translation>
    </message>
    <message>
        <source>Follow one chunk. GPU 0 sends chunk 0, which is its chunk r. GPU 1 adds it, and to GPU 1 that same chunk is r − 1.</source>
        <translation>Folgen Sie einem Block. GPU 0 sendet Block 0, ihren Block r. GPU 1 addiert ihn, und für GPU 1 ist derselbe Block r − 1.</translation>
    </message>
    <message>
        <source>Three sends that add take a chunk past all four GPUs: chunk r, then r − 1, then r − 2.</source>
        <translation>Drei addierende Sendungen führen einen Block an allen vier GPUs vorbei: Block r, dann r − 1, dann r − 2.</translation>
    </message>
    <message>
        <source>Each GPU now has one finished sum, which is its chunk r − 3. Pass it on with three sends that copy. After r − 3 comes r again.</source>
        <translation>Jede GPU hat nun eine fertige Summe, ihren Block r − 3. Reichen Sie ihn mit drei kopierenden Sendungen weiter. Auf r − 3 folgt wieder r.</translation>
    </message>
    <message>
        <source>Drop the optimizer&apos;s copies</source>
        <translation>Ohne Kopien des Optimierers</translation>
    </message>
    <message>
        <source>Each GPU now keeps the optimizer state of one row of each layer, so it can update only that row. This is ZeRO-1. All four still have to end with all the new weights, and may send no more than before.</source>
        <translation>Jede GPU hält nun den Optimiererzustand einer Zeile jeder Schicht und kann nur diese Zeile aktualisieren. Das ist ZeRO-1. Alle vier brauchen am Ende alle neuen Gewichte und dürfen nicht mehr senden als zuvor.</translation>
    </message>
    <message>
        <source>After the update, each GPU has one new row and three old ones. It has to get the others from their owners.</source>
        <translation>Nach dem Update hat jede GPU eine neue Zeile und drei alte. Die anderen muss sie von ihren Besitzern holen.</translation>
    </message>
    <message>
        <source>An all-gather of the weights after each update does that, but now the traffic is too high.</source>
        <translation>Ein All-Gather der Gewichte nach jedem Update leistet das, doch nun ist der Verkehr zu hoch.</translation>
    </message>
    <message>
        <source>A GPU needs the summed gradients of its own row only. A reduce-scatter gives just that, for half the traffic of an all-reduce.</source>
        <translation>Eine GPU braucht nur die Gradientensumme ihrer eigenen Zeile. Ein Reduce-Scatter liefert genau das, mit dem halben Verkehr eines All-Reduce.</translation>
    </message>
    <message>
        <source>Drop the gradients&apos; copies</source>
        <translation>Ohne Kopien der Gradienten</translation>
    </message>
    <message>
        <source>Each GPU now starts with only its own row of the gradients as well. This is ZeRO-2. A backward pass still makes all four rows of its layer&apos;s gradients, and there is room for one such layer at a time.</source>
        <translation>Jede GPU beginnt nun auch nur mit ihrer eigenen Zeile der Gradienten. Das ist ZeRO-2. Ein Rückwärtsdurchlauf erzeugt weiter alle vier Zeilen seiner Schicht, und Platz ist jeweils für eine solche Schicht.</translation>
    </message>
    <message>
        <source>Once a layer&apos;s gradients are reduce-scattered, three of the four rows are of no more use to a GPU.</source>
        <translation>Nach dem Reduce-Scatter einer Schicht nützen einer GPU drei der vier Zeilen nichts mehr.</translation>
    </message>
    <message>
        <source>Free the gradients of layer 2 after their reduce-scatter, and before the backward pass of layer 1.</source>
        <translation>Geben Sie die Gradienten von Schicht 2 nach ihrem Reduce-Scatter und vor dem Rückwärtsdurchlauf von Schicht 1 frei.</translation>
    </message>
    <message>
        <source>A model that no GPU can hold</source>
        <translation>Ein Modell, das keine GPU fasst</translation>
    </message>
    <message>
        <source>Each GPU now holds one row of everything, weights included: 24 numbers. This is ZeRO-3. A pass needs all rows of its layer&apos;s weights, and a backward pass makes all rows of its gradients. Each of those takes 12 numbers more. End the step with no borrowed weights.</source>
        <translation>Jede GPU hält nun von allem eine Zeile, auch von den Gewichten: 24 Zahlen. Das ist ZeRO-3. Ein Durchlauf braucht alle Zeilen der Gewichte seiner Schicht, und rückwärts entstehen alle Zeilen ihrer Gradienten. Beides kostet je 12 Zahlen mehr. Beenden Sie den Schritt ohne geliehene Gewichte.</translation>
    </message>
    <message>
        <source>All-gather a layer&apos;s weights before a forward or backward pass that needs them.</source>
        <translation>Holen Sie die Gewichte einer Schicht mit einem All-Gather, bevor ein Durchlauf sie braucht.</translation>
    </message>
    <message>
        <source>A backward pass has room for its own layer&apos;s weights and gradients, and nothing else. Free the weights of layer 1 after its forward pass, and gather them again later.</source>
        <translation>Ein Rückwärtsdurchlauf hat nur Platz für Gewichte und Gradienten seiner eigenen Schicht. Geben Sie die Gewichte von Schicht 1 nach ihrem Vorwärtsdurchlauf frei, und holen Sie sie später erneut.</translation>
    </message>
    <message>
        <source>Free the weights of each layer after its backward pass. Layer 2 is needed again straight after its forward pass, so keep it until then.</source>
        <translation>Geben Sie die Gewichte jeder Schicht nach ihrem Rückwärtsdurchlauf frei. Schicht 2 wird gleich nach ihrem Vorwärtsdurchlauf wieder gebraucht, also behalten Sie sie bis dahin.</translation>
    </message>
    <message>
        <source>The same, sooner</source>
        <translation>Dasselbe, schneller</translation>
    </message>
    <message>
        <source>This ZeRO-3 step is right, but every transfer keeps the GPUs waiting. Fetch weights ahead and send gradients behind, without needing more memory. A link does one transfer at a time, in the order of the cards.</source>
        <translation>Dieser ZeRO-3-Schritt stimmt, aber jede Übertragung lässt die GPUs warten. Holen Sie Gewichte im Voraus und senden Sie Gradienten hinterher, ohne mehr Speicher zu brauchen. Ein Link überträgt eins nach dem anderen, in der Reihenfolge der Karten.</translation>
    </message>
    <message>
        <source>Going forward there are no gradients yet, so there is room for both layers&apos; weights.</source>
        <translation>Vorwärts gibt es noch keine Gradienten, also ist Platz für die Gewichte beider Schichten.</translation>
    </message>
    <message>
        <source>Gather the weights of layer 2 before the forward pass of layer 1.</source>
        <translation>Holen Sie die Gewichte von Schicht 2 vor dem Vorwärtsdurchlauf von Schicht 1.</translation>
    </message>
    <message>
        <source>Going back, the next pass waits for its weights, but not for the gradients. Gather the weights of layer 1 before the reduce-scatter of layer 2.</source>
        <translation>Rückwärts wartet der nächste Durchlauf auf seine Gewichte, aber nicht auf die Gradienten. Holen Sie die Gewichte von Schicht 1 vor dem Reduce-Scatter von Schicht 2.</translation>
    </message>
    <message>
        <source>Cut a pair of layers</source>
        <translation>Ein Schichtpaar teilen</translation>
    </message>
    <message>
        <source>Two GPUs share each layer. Each has half the rows of layers 1 and 3, and half the columns of layers 2 and 4. Some passes therefore give only a part of every sum. Add up just those, with three all-reduces.</source>
        <translation>Zwei GPUs teilen sich jede Schicht. Jede hat die halben Zeilen der Schichten 1 und 3 und die halben Spalten der Schichten 2 und 4. Manche Durchläufe liefern daher nur einen Teil jeder Summe. Addieren Sie genau diese, mit drei All-Reduces.</translation>
    </message>
    <message>
        <source>Half the rows give half of the activations, finished. That is just the half that the next layer&apos;s columns take.</source>
        <translation>Die halben Zeilen liefern die Hälfte der Aktivierungen, und zwar fertig. Genau diese Hälfte brauchen die Spalten der nächsten Schicht.</translation>
    </message>
    <message>
        <source>Half the columns give a part of every activation. All-reduce the activations of layers 2 and 4.</source>
        <translation>Die halben Spalten liefern einen Teil jeder Aktivierung. Die Aktivierungen der Schichten 2 und 4 brauchen ein All-Reduce.</translation>
    </message>
    <message>
        <source>Going back it is the other way round: layer 3 gives a part of every error. So does layer 1, but no layer here takes its errors.</source>
        <translation>Rückwärts ist es umgekehrt: Schicht 3 liefert einen Teil jedes Fehlers. Schicht 1 auch, aber ihre Fehler braucht hier keine Schicht.</translation>
    </message>
    <message>
        <source>Order a pipeline&apos;s passes</source>
        <translation>Die Durchläufe einer Pipeline ordnen</translation>
    </message>
    <message>
        <source>Three stages have a layer each, and each pass sends its result on by itself. A stage keeps 4 numbers for each micro-batch until its backward pass, and has room for three. Reorder the passes without losing time.</source>
        <translation>Drei Stufen haben je eine Schicht, und jeder Durchlauf sendet sein Ergebnis von selbst weiter. Eine Stufe behält je Mikro-Batch 4 Zahlen bis zu dessen Rückwärtsdurchlauf und hat Platz für drei. Ordnen Sie um, ohne Zeit zu verlieren.</translation>
    </message>
    <message>
        <source>A stage has to finish the backward pass of micro-batch 1 before it starts a fourth forward pass.</source>
        <translation>Eine Stufe muss Mikro-Batch 1 rückwärts beenden, bevor sie einen vierten Vorwärtsdurchlauf beginnt.</translation>
    </message>
    <message>
        <source>The last stage can go backward straight after each forward pass.</source>
        <translation>Die letzte Stufe kann gleich nach jedem Vorwärtsdurchlauf rückwärts gehen.</translation>
    </message>
    <message>
        <source>Start stage 1 with three forward passes, stage 2 with two and stage 3 with one. Then take turns: one backward, one forward. This is 1F1B.</source>
        <translation>Beginnen Sie Stufe 1 mit drei Vorwärtsdurchläufen, Stufe 2 mit zwei und Stufe 3 mit einem. Dann geht es abwechselnd: einmal rückwärts, einmal vorwärts. Das ist 1F1B.</translation>
    </message>
    <message>
        <source>Fill the pipeline&apos;s gaps</source>
        <translation>Die Lücken der Pipeline füllen</translation>
    </message>
    <message>
        <source>Each backward pass is now two cards. The stage before waits only for the input&apos;s half, so the weights&apos; half can be put off to a time when the GPU would stand idle. Until then, the activations have to stay.</source>
        <translation>Jeder Rückwärtsdurchlauf besteht nun aus zwei Karten. Die vorige Stufe wartet nur auf die Hälfte für die Eingabe, also lässt sich die für die Gewichte in eine Pause der GPU verschieben. Bis dahin müssen die Aktivierungen bleiben.</translation>
    </message>
    <message>
        <source>The last stage works without a break, so the step ends when its last errors have gone all the way back. Get them sent sooner.</source>
        <translation>Die letzte Stufe arbeitet ohne Pause, also endet der Schritt, wenn ihre letzten Fehler ganz zurückgelaufen sind. Senden Sie sie früher.</translation>
    </message>
    <message>
        <source>Find the bug: a job that hangs</source>
        <translation>Fehlersuche: Ein Job hängt</translation>
    </message>
    <message>
        <source>Each of these two stages has a program that looks right by itself. Together they never finish, and a real job would report nothing until it timed out. Find out who waits for whom, and mend it.</source>
        <translation>Das Programm jeder der beiden Stufen wirkt für sich richtig. Zusammen werden sie nie fertig, und ein echter Job meldete bis zum Timeout nichts. Finden Sie heraus, wer auf wen wartet, und beheben Sie es.</translation>
    </message>
    <message>
        <source>Stage 2 wants both micro-batches before it sends any errors. What does stage 1 want before it sends the second?</source>
        <translation>Stufe 2 will beide Mikro-Batches, bevor sie Fehler sendet. Was will Stufe 1, bevor sie den zweiten sendet?</translation>
    </message>
    <message>
        <source>Let stage 1 run forward and send both micro-batches before its first backward pass.</source>
        <translation>Lassen Sie Stufe 1 beide Mikro-Batches vorwärts rechnen und senden, bevor sie zum ersten Mal rückwärts geht.</translation>
    </message>
    <message>
        <source>Find the bug: a quiet one</source>
        <translation>Fehlersuche: Ein stiller Fehler</translation>
    </message>
    <message>
        <source>Two replicas add up the gradients of two micro-batches before they update. Nothing crashes, and the replicas agree to the last digit. Yet the model learns something else than it would on one GPU.</source>
        <translation>Zwei Repliken addieren vor dem Update die Gradienten zweier Mikro-Batches. Nichts stürzt ab, und die Repliken stimmen bis zur letzten Ziffer überein. Doch das Modell lernt etwas anderes als auf einer GPU.</translation>
    </message>
    <message>
        <source>A backward pass adds to the gradients that are already there. What is there after the first micro-batch?</source>
        <translation>Ein Rückwärtsdurchlauf addiert zu den Gradienten, die schon da sind. Was ist nach dem ersten Mikro-Batch da?</translation>
    </message>
    <message>
        <source>The second all-reduce adds the first one&apos;s sum to itself. All-reduce only once, after the last micro-batch.</source>
        <translation>Das zweite All-Reduce addiert die Summe des ersten zu sich selbst. Es genügt eines, nach dem letzten Mikro-Batch.</translation>
    </message>
    <message>
        <source>On stage 3, do the weights&apos; half of micro-batch 1 just before the fourth forward pass, and the other three at the end.</source>
        <translation>Rechnen Sie auf Stufe 3 die Gewichtshälfte von Mikro-Batch 1 kurz vor dem vierten Vorwärtsdurchlauf und die anderen drei am Ende.</translation>
    </message>
    <message>
        <source>On stage 2, put each weights&apos; half after the next micro-batch&apos;s input half.</source>
        <translation>Setzen Sie auf Stufe 2 jede Gewichtshälfte hinter die Eingabehälfte des nächsten Mikro-Batches.</translation>
    </message>
</context>
<context>
    <name>PuzzlesSheet</name>
    <message>
        <source>All puzzles</source>
        <translation>Alle Rätsel</translation>
    </message>
    <message>
        <source>Start this one over</source>
        <translation>Dieses neu beginnen</translation>
    </message>
    <message>
        <source>Open a puzzle…</source>
        <translation>Rätsel öffnen…</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>Not asked</source>
        <translation>Nicht gefragt</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Next question</source>
        <translation>Nächste Frage</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>A number, in %1</source>
        <translation>Eine Zahl, in %1</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>Your answer, in %1</source>
        <translation>Ihre Antwort, in %1</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>Lösung zeigen</translation>
    </message>
</context>
<context>
    <name>QuizPanel</name>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Nächste Frage</translation>
    </message>
    <message>
        <source>See the results</source>
        <translation>Ergebnis ansehen</translation>
    </message>
</context>
<context>
    <name>RankedCard</name>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Cancel the search</source>
        <translation>Suche abbrechen</translation>
    </message>
    <message>
        <source>fastest first</source>
        <translation>schnellste zuerst</translation>
    </message>
    <message>
        <source>Variations…</source>
        <translation>Varianten…</translation>
    </message>
</context>
<context>
    <name>RankedRow</name>
    <message>
        <source>! %1</source>
        <translation>! %1</translation>
    </message>
</context>
<context>
    <name>RankedTable</name>
    <message>
        <source>%1. Right reads by column, and Enter lists variations</source>
        <translation>%1. Rechts liest spaltenweise, und Eingabe zeigt Varianten</translation>
    </message>
</context>
<context>
    <name>RanksFigure</name>
    <message>
        <source>Diagram of the layout</source>
        <translation>Diagramm des Layouts</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>stages</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Replica %L1</source>
        <translation>Replik %L1</translation>
    </message>
    <message>
        <source>%1 replicas like these.</source>
        <translation>%1 Repliken wie diese.</translation>
    </message>
    <message>
        <source>%1 stages like these.</source>
        <translation>%1 Stufen wie diese.</translation>
    </message>
    <message>
        <source>GPUs %L1–%L2</source>
        <translation>GPUs %L1–%L2</translation>
    </message>
</context>
<context>
    <name>ReadCard</name>
    <message>
        <source>What was read</source>
        <translation>Was gelesen wurde</translation>
    </message>
    <message>
        <source>No setting was read.</source>
        <translation>Keine Einstellung wurde gelesen.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>%1: %2. From: %3.</source>
        <translation>%1: %2. Herkunft: %3.</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>Weniger zeigen</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Alle %1 zeigen</translation>
    </message>
</context>
<context>
    <name>RealSizeCard</name>
    <message>
        <source>At real size</source>
        <translation>In echter Größe</translation>
    </message>
</context>
<context>
    <name>RecordsCard</name>
    <message>
        <source>Results and rounds</source>
        <translation>Ergebnisse und Runden</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Open the latest</source>
        <translation>Neueste öffnen</translation>
    </message>
    <message>
        <source>List all (%L1)…</source>
        <translation>Alle zeigen (%L1)…</translation>
    </message>
</context>
<context>
    <name>RecordsSheet</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Your results and unfinished rounds stay on this computer until you discard them.</source>
        <translation>Ihre Ergebnisse und angefangenen Runden bleiben auf diesem Computer, bis Sie sie verwerfen.</translation>
    </message>
    <message>
        <source>Results and rounds</source>
        <translation>Ergebnisse und Runden</translation>
    </message>
</context>
<context>
    <name>ReplicaFigure</name>
    <message>
        <source>Diagram of the replicas</source>
        <translation>Diagramm der Repliken</translation>
    </message>
    <message>
        <source>%1 like these.</source>
        <translation>%1 wie diese.</translation>
    </message>
    <message>
        <source>GPU %L1</source>
        <translation>GPU %L1</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>above %1, for activations</source>
        <translation>über %1, für Aktivierungen</translation>
    </message>
    <message>
        <source>Kept back</source>
        <translation>Reserviert</translation>
    </message>
    <message>
        <source>replicas average their gradients</source>
        <translation>Repliken mitteln ihre Gradienten</translation>
    </message>
    <message>
        <source>DP</source>
        <translation>DP</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Three questions lead to one of five strategies. Evaluate, or step through them yourself.</source>
        <translation>Drei Fragen führen zu einer von fünf Strategien. Werten Sie aus, oder gehen Sie sie selbst durch.</translation>
    </message>
    <message>
        <source>Each &quot;no&quot; rules out the simpler strategies.</source>
        <translation>Jedes Nein schließt die einfacheren Strategien aus.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Nothing to evaluate yet</source>
        <translation>Noch nichts auszuwerten</translation>
    </message>
    <message>
        <source>Open in Plan</source>
        <translation>In Plan öffnen</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>No question has been asked yet.</source>
        <translation>Es wurde noch keine Frage gestellt.</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>That was the last question.</source>
        <translation>Das war die letzte Frage.</translation>
    </message>
</context>
<context>
    <name>ResultsView</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Your first answers</source>
        <translation>Ihre ersten Antworten</translation>
    </message>
    <message>
        <source>Your name, for the file to hand in</source>
        <translation>Ihr Name, für die Datei zur Abgabe</translation>
    </message>
    <message>
        <source>Save the result…</source>
        <translation>Ergebnis speichern…</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Back to the lessons</source>
        <translation>Zurück zu den Lektionen</translation>
    </message>
    <message>
        <source>Puzzle: %1</source>
        <translation>Rätsel: %1</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
</context>
<context>
    <name>RingCard</name>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>This is the start.</source>
        <translation>Dies ist der Anfang.</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back to the pass</source>
        <translation>Zurück zum Durchlauf</translation>
    </message>
    <message>
        <source>The ring has finished.</source>
        <translation>Der Ring ist fertig.</translation>
    </message>
</context>
<context>
    <name>RingFigure</name>
    <message>
        <source>The all-reduce as a ring</source>
        <translation>Das All-Reduce als Ring</translation>
    </message>
    <message>
        <source>Bytes sent</source>
        <translation>Byte gesendet</translation>
    </message>
    <message>
        <source>Just received</source>
        <translation>Eben empfangen</translation>
    </message>
    <message>
        <source>Finished: the sum of all partials</source>
        <translation>Fertig: die Summe aller Teilsummen</translation>
    </message>
</context>
<context>
    <name>RoundHeading</name>
    <message numerus="yes">
        <source>%1. %Ln right so far.</source>
        <translation>
            <numerusform>%1. Bisher %Ln richtig.</numerusform>
            <numerusform>%1. Bisher %Ln richtig.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouterTable</name>
    <message>
        <source>each token&apos;s score for each expert</source>
        <translation>der Score jedes Tokens für jeden Experten</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Routing</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Expert %1</source>
        <translation>Experte %1</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>A row for each token. Right goes through its scores.</source>
        <translation>Eine Zeile je Token. Rechts geht durch seine Scores.</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
</context>
<context>
    <name>RowList</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This is the last.</source>
        <translation>Das ist das Ende.</translation>
    </message>
    <message>
        <source>This is the first.</source>
        <translation>Das ist der Anfang.</translation>
    </message>
</context>
<context>
    <name>RunCard</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>The answer shows here once you have given yours.</source>
        <translation>Die Antwort erscheint hier, sobald Sie Ihre gegeben haben.</translation>
    </message>
    <message>
        <source>Reshuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Durchlauf</translation>
    </message>
    <message>
        <source>Model…</source>
        <translation>Modell…</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Hide the code</source>
        <translation>Code ausblenden</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>Code anzeigen</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Change this run</source>
        <translation>Diesen Lauf ändern</translation>
    </message>
</context>
<context>
    <name>RunFigure</name>
    <message>
        <source>This is hidden until you have answered.</source>
        <translation>Das bleibt verdeckt, bis Sie geantwortet haben.</translation>
    </message>
</context>
<context>
    <name>RunTransport</name>
    <message>
        <source>Playback</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>The run has not started.</source>
        <translation>Der Lauf hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>The run is over.</source>
        <translation>Der Lauf ist zu Ende.</translation>
    </message>
</context>
<context>
    <name>RunningSums</name>
    <message>
        <source>its running sums</source>
        <translation>seine laufenden Summen</translation>
    </message>
    <message>
        <source>Token %1</source>
        <translation>Token %1</translation>
    </message>
    <message>
        <source>Numerator</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Num.</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Denominator</source>
        <translation>Nenner</translation>
    </message>
    <message>
        <source>Denom.</source>
        <translation>Nenner</translation>
    </message>
</context>
<context>
    <name>RunsSheet</name>
    <message>
        <source>Measured runs</source>
        <translation>Gemessene Läufe</translation>
    </message>
    <message>
        <source>Kinds of job</source>
        <translation>Arten von Jobs</translation>
    </message>
    <message>
        <source>Each error in time comes from estimates that were made without the run&apos;s own model, and the likely range holds four runs in five. The errors in memory had no such test, so expect more on other models. For a job that no runs back, the range is an assumed 30% either way. The manual&apos;s page “How it was checked” names the sources.</source>
        <translation>Jeder Zeitfehler stammt aus Schätzungen, die ohne das Modell des jeweiligen Laufs erstellt wurden, und vier von fünf Läufen liegen in der wahrscheinlichen Spanne. Die Speicherfehler wurden nicht so geprüft; rechnen Sie bei anderen Modellen also mit größeren. Für einen Job, den keine Läufe stützen, werden 30% in beide Richtungen angenommen. Die Handbuchseite „How it was checked“ nennt die Quellen.</translation>
    </message>
</context>
<context>
    <name>SampleRows</name>
    <message>
        <source>Sample</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
</context>
<context>
    <name>ScalingFigure</name>
    <message>
        <source>Time and cost by GPU count</source>
        <translation>Dauer und Kosten nach GPU-Anzahl</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Time to finish</source>
        <translation>Gesamtdauer</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
</context>
<context>
    <name>ScenarioFields</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modell: %1</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>GPU count</source>
        <translation>GPU-Anzahl</translation>
    </message>
    <message>
        <source>GPU type: %1</source>
        <translation>GPU-Typ: %1</translation>
    </message>
</context>
<context>
    <name>ScoreGrid</name>
    <message>
        <source>2 to the power of query × key</source>
        <translation>2 hoch Query × Key</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>A row for each token: its running sums, and then its score against each key.</source>
        <translation>Eine Zeile je Token: seine laufenden Summen und dann sein Score für jeden Key.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>To come</source>
        <translation>Kommt noch</translation>
    </message>
    <message>
        <source>Hatched: masked</source>
        <translation>Schraffiert: maskiert</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
</context>
<context>
    <name>SelfCheckCard</name>
    <message>
        <source>Self-check</source>
        <translation>Selbsttest</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Your scores</source>
        <translation>Ihre Ergebnisse</translation>
    </message>
    <message>
        <source>Save as a sheet…</source>
        <translation>Als Blatt speichern…</translation>
    </message>
    <message>
        <source>Save the answer key…</source>
        <translation>Lösungen speichern…</translation>
    </message>
    <message>
        <source>Clear progress…</source>
        <translation>Fortschritt löschen…</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>New seed</source>
        <translation>Neuer Seed</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Fresh exercises on one topic, or one from each. A class with the same topic and seed gets the same ones.</source>
        <translation>Neue Aufgaben zu einem Thema oder eine zu jedem. Eine Klasse mit demselben Thema und Seed bekommt dieselben.</translation>
    </message>
</context>
<context>
    <name>ServerCommandSheet</name>
    <message>
        <source>The command for your server</source>
        <translation>Der Befehl für Ihren Server</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>ServingCard</name>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Get the command…</source>
        <translation>Befehl holen…</translation>
    </message>
</context>
<context>
    <name>ServingResults</name>
    <message>
        <source>the quickest answer first</source>
        <translation>die schnellste Antwort zuerst</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>What fills the GPU</source>
        <translation>Was die GPU füllt</translation>
    </message>
    <message>
        <source>More users, slower answers</source>
        <translation>Mehr Nutzer, langsamere Antworten</translation>
    </message>
    <message>
        <source>Trade-off</source>
        <translation>Abwägung</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
</context>
<context>
    <name>SetAsideSheet</name>
    <message>
        <source>Bring it back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Beiseitegelegt</translation>
    </message>
    <message>
        <source>Work that made way for a slide, a lesson or another workspace stays here until you discard it.</source>
        <translation>Arbeit, die einer Folie, einer Lektion oder einem anderen Arbeitsbereich Platz gemacht hat, bleibt hier, bis Sie sie verwerfen.</translation>
    </message>
</context>
<context>
    <name>SettingPage</name>
    <message>
        <source>Save your own copy first, since marking needs it.</source>
        <translation>Speichern Sie zuerst Ihr eigenes Exemplar, denn das Bewerten braucht es.</translation>
    </message>
    <message>
        <source>Add a question.</source>
        <translation>Fügen Sie eine Frage hinzu.</translation>
    </message>
    <message>
        <source>Your copy is saved.</source>
        <translation>Ihr Exemplar ist gespeichert.</translation>
    </message>
    <message>
        <source>Set homework</source>
        <translation>Hausaufgabe stellen</translation>
    </message>
    <message>
        <source>Save your copy…</source>
        <translation>Ihr Exemplar speichern…</translation>
    </message>
    <message>
        <source>Save the students&apos; copy…</source>
        <translation>Für Studierende speichern…</translation>
    </message>
    <message>
        <source>Save as a page…</source>
        <translation>Als Webseite speichern…</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Aufgabenblatt</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Hand-ins go by it</source>
        <translation>Abgaben richten sich danach</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Add exercises…</source>
        <translation>Aufgaben hinzufügen…</translation>
    </message>
    <message>
        <source>Add a puzzle…</source>
        <translation>Rätsel hinzufügen…</translation>
    </message>
    <message>
        <source>Write a question</source>
        <translation>Frage schreiben</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>No questions yet</source>
        <translation>Noch keine Fragen</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Frage %1 von %2</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>This is the first.</source>
        <translation>Das ist der Anfang.</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>This is the last.</source>
        <translation>Das ist das Ende.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Exercises give each student numbers of their own. Puzzles and your own questions are the same for all. Each counts for one point.</source>
        <translation>Aufgaben geben jeder Person eigene Zahlen. Rätsel und Ihre eigenen Fragen sind für alle gleich. Jede zählt einen Punkt.</translation>
    </message>
</context>
<context>
    <name>ShardFigure</name>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>Diagram of the ZeRO shards</source>
        <translation>Diagramm der ZeRO-Shards</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>each GPU keeps one slice in %L1</source>
        <translation>jede GPU hält einen von %L1 Teilen</translation>
    </message>
    <message>
        <source>ZeRO-%1</source>
        <translation>ZeRO-%1</translation>
    </message>
    <message>
        <source>DP</source>
        <translation>DP</translation>
    </message>
    <message>
        <source>%1 like these.</source>
        <translation>%1 wie diese.</translation>
    </message>
    <message>
        <source>GPU %L1</source>
        <translation>GPU %L1</translation>
    </message>
    <message>
        <source>Per GPU</source>
        <translation>Je GPU</translation>
    </message>
</context>
<context>
    <name>ShardFrame</name>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
</context>
<context>
    <name>Shardwise</name>
    <message>
        <source>The paste</source>
        <translation>Der eingefügte Text</translation>
    </message>
    <message>
        <source>For %1 on %2. Add your optimizer and scheduler.</source>
        <translation>Für %1 auf %2. Ergänzen Sie Optimierer und Scheduler.</translation>
    </message>
    <message>
        <source>Recompute is set in code: turn on the model&apos;s gradient checkpointing.</source>
        <translation>Recompute wird im Code gesetzt: Schalten Sie das Gradient Checkpointing des Modells ein.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>The model is only a size, so its shape is a typical one. Open its config.json.</source>
        <translation>Vom Modell ist nur die Größe bekannt, die Form ist eine typische. Öffnen Sie seine config.json.</translation>
    </message>
    <message>
        <source>GPU type</source>
        <translation>GPU-Typ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>GPUs on NVLink</source>
        <translation>GPUs an NVLink</translation>
    </message>
    <message>
        <source>GPUs per node</source>
        <translation>GPUs je Knoten</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Link matrix</source>
        <translation>Link-Matrix</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Your answer:</source>
        <translation>Ihre Antwort:</translation>
    </message>
    <message>
        <source>Answer: %1.</source>
        <translation>Lösung: %1.</translation>
    </message>
    <message>
        <source>Answer %1: %2.</source>
        <translation>Lösung %1: %2.</translation>
    </message>
    <message>
        <source>Answer key to self-check %1</source>
        <translation>Lösungen zum Selbsttest %1</translation>
    </message>
    <message>
        <source>Self-check %1</source>
        <translation>Selbsttest %1</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this translation&apos;s language</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>GiB</source>
        <translation>GiB</translation>
    </message>
    <message>
        <source>GB</source>
        <translation>GB</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>edit %1</source>
        <translation>Änderung %1</translation>
    </message>
    <message>
        <source>file %1</source>
        <translation>Datei %1</translation>
    </message>
    <message>
        <source>cluster %1</source>
        <translation>Cluster %1</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%1 mal %2</translation>
    </message>
    <message>
        <source>, plus </source>
        <translation>, plus </translation>
    </message>
    <message>
        <source>GPU %1, row %2</source>
        <translation>GPU %1, Zeile %2</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Partials</source>
        <translation>Teilsummen</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>%1, on GPU %2</source>
        <translation>%1, auf GPU %2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>It is the larger of 0 and %1.</source>
        <translation>Das ist das Maximum von 0 und %1.</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>Das ist %1.</translation>
    </message>
    <message>
        <source>It is %1: one partial from each GPU.</source>
        <translation>Das ist %1: eine Teilsumme von jeder GPU.</translation>
    </message>
    <message>
        <source>Unsharded, it is %1.</source>
        <translation>Ungeteilt ist es %1.</translation>
    </message>
    <message>
        <source>a port of %1 Gb/s</source>
        <translation>ein Port mit %1 Gb/s</translation>
    </message>
    <message>
        <source>No two GPUs have a fast link between them.</source>
        <translation>Keine zwei GPUs haben einen schnellen Link zueinander.</translation>
    </message>
    <message>
        <source>GPUs %1</source>
        <translation>GPUs %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 joins %Ln group(s): %2.</source>
        <translation>
            <numerusform>%1 verbindet %Ln Gruppe: %2.</numerusform>
            <numerusform>%1 verbindet %Ln Gruppen: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>At most %1 all have a link to one another, such as GPUs %2.</source>
        <translation>Höchstens %1 sind alle direkt miteinander verbunden, etwa die GPUs %2.</translation>
    </message>
    <message>
        <source>The largest TP that stays on fast links is %1.</source>
        <translation>Das größte TP, das auf schnellen Links bleibt, ist %1.</translation>
    </message>
    <message>
        <source>Some GPUs reach one another only across the CPU sockets.</source>
        <translation>Manche GPUs erreichen einander nur über die CPU-Sockel hinweg.</translation>
    </message>
    <message>
        <source>TP across them would run at about %1, against %2 inside a group.</source>
        <translation>TP über sie liefe mit etwa %1, gegenüber %2 innerhalb einer Gruppe.</translation>
    </message>
    <message>
        <source>No port is active.</source>
        <translation>Kein Port ist aktiv.</translation>
    </message>
    <message numerus="yes">
        <source>A node trains over %Ln port(s) of %1 Gb/s: %2 Gb/s, or %3 one way.</source>
        <translation>
            <numerusform>Ein Knoten trainiert über %Ln Port mit %1 Gb/s: %2 Gb/s oder %3 je Richtung.</numerusform>
            <numerusform>Ein Knoten trainiert über %Ln Ports mit %1 Gb/s: %2 Gb/s oder %3 je Richtung.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out, as slower or not InfiniBand: %1.</source>
        <translation>Ausgelassen, da langsamer oder kein InfiniBand: %1.</translation>
    </message>
    <message>
        <source>Not active: %1.</source>
        <translation>Nicht aktiv: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The cluster has %Ln node(s).</source>
        <translation>
            <numerusform>Der Cluster hat %Ln Knoten.</numerusform>
            <numerusform>Der Cluster hat %Ln Knoten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fabric has %Ln host adapter(s).</source>
        <translation>
            <numerusform>Das Netz hat %Ln Host-Adapter.</numerusform>
            <numerusform>Das Netz hat %Ln Host-Adapter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaf switches, which the nodes plug into: %1 of %2.</source>
        <translation>Switches mit Hosts (Leaves): %1 von %2.</translation>
    </message>
    <message>
        <source>No leaf is oversubscribed.</source>
        <translation>Kein Leaf ist überbucht.</translation>
    </message>
    <message>
        <source>The most oversubscribed leaf, %1, has %2 times as much bandwidth to its hosts as upward.</source>
        <translation>Das am stärksten überbuchte Leaf, %1, hat zu seinen Hosts %2-mal so viel Bandbreite wie nach oben.</translation>
    </message>
    <message>
        <source>Some GPU rows are missing. They are assumed to be like the rows given.</source>
        <translation>Einige GPU-Zeilen fehlen. Es wird angenommen, dass sie den übrigen gleichen.</translation>
    </message>
    <message>
        <source>Some NIC rows are missing. The GPU rows are enough for a layout.</source>
        <translation>Einige NIC-Zeilen fehlen. Die GPU-Zeilen genügen für ein Layout.</translation>
    </message>
    <message>
        <source>Some NIC cells differ from their mirror image. The first of each pair is used.</source>
        <translation>Einige NIC-Zellen weichen von ihrem Spiegelbild ab. Es gilt die erste jedes Paars.</translation>
    </message>
    <message>
        <source>There is more than one matrix. The first is used.</source>
        <translation>Es gibt mehr als eine Matrix. Es gilt die erste.</translation>
    </message>
    <message>
        <source>The XML names no NVLink or XGMI between GPUs, which does not mean that there is none. Add the output of nvidia-smi topo -m to find out.</source>
        <translation>Das XML nennt weder NVLink noch XGMI zwischen GPUs; es kann sie trotzdem geben. nvidia-smi topo -m zeigt es.</translation>
    </message>
    <message>
        <source>The XML does not say which of its devices are GPUs. Add the output of nvidia-smi topo -m to find out.</source>
        <translation>Das XML sagt nicht, welche Geräte GPUs sind. nvidia-smi topo -m zeigt es.</translation>
    </message>
    <message>
        <source>The ports&apos; state is unknown, so all are assumed to be active. Add the output of ibstat to find out.</source>
        <translation>Der Zustand der Ports ist unbekannt, daher gelten alle als aktiv. ibstat zeigt ihn.</translation>
    </message>
    <message>
        <source>Some ports are listed more than once. Each counts once.</source>
        <translation>Einige Ports sind mehrfach aufgeführt. Jeder zählt einmal.</translation>
    </message>
    <message>
        <source>ip link gives no speeds. Add the output of ibstat for them.</source>
        <translation>ip link nennt keine Raten, ibstat schon.</translation>
    </message>
    <message>
        <source>The two ends of some cables give different speeds. The lower is used.</source>
        <translation>Die Enden einiger Kabel nennen verschiedene Raten. Es gilt die niedrigere.</translation>
    </message>
    <message>
        <source>Some cables lead to devices that have no record, so the fabric may be cut off.</source>
        <translation>Einige Kabel führen zu Geräten ohne Eintrag; das Netz ist vielleicht unvollständig.</translation>
    </message>
    <message>
        <source>There is more than one description of the network. The first is used.</source>
        <translation>Es gibt mehr als eine Beschreibung des Netzes. Es gilt die erste.</translation>
    </message>
    <message>
        <source>The GPUs are of different types. All are assumed to be like the first.</source>
        <translation>Die GPUs sind verschiedenen Typs. Für alle wird der erste angenommen.</translation>
    </message>
    <message>
        <source>The GPU list and the topology count the GPUs differently. The topology is used.</source>
        <translation>GPU-Liste und Topologie zählen die GPUs verschieden. Es gilt die Topologie.</translation>
    </message>
    <message>
        <source>Every path is PHB, as in a virtual machine, which hides the real ones.</source>
        <translation>Jeder Pfad ist PHB, wie in einer virtuellen Maschine, die die echten verbirgt.</translation>
    </message>
    <message>
        <source>Four GPUs on NV18 may be one tray of a larger NVLink domain, such as the 72 of a GB200 rack.</source>
        <translation>Vier GPUs an NV18 können ein Tray einer größeren NVLink-Domäne sein, etwa der 72 eines GB200-Racks.</translation>
    </message>
    <message>
        <source>The groups differ in size. Layouts assume that every TP group gets the largest.</source>
        <translation>Die Gruppen sind verschieden groß. Die Layouts nehmen für jede TP-Gruppe die größte an.</translation>
    </message>
    <message>
        <source>The links are too tangled to search fully, so a larger group of fully linked GPUs may exist.</source>
        <translation>Die Links sind für eine volle Suche zu verworren; es kann eine größere Vollvermaschung geben.</translation>
    </message>
    <message>
        <source>A node has %1 × %2.</source>
        <translation>Ein Knoten hat %1 × %2.</translation>
    </message>
    <message>
        <source>A node has %1.</source>
        <translation>Ein Knoten hat %1.</translation>
    </message>
    <message numerus="yes">
        <source>Each node has %Ln network card(s), or NICs.</source>
        <translation>
            <numerusform>Jeder Knoten hat %Ln Netzwerkkarte (NIC).</numerusform>
            <numerusform>Jeder Knoten hat %Ln Netzwerkkarten (NICs).</numerusform>
        </translation>
    </message>
    <message>
        <source>These GPUs have no NIC on their own CPU socket: %1.</source>
        <translation>Für diese GPUs hängt jede NIC am anderen Sockel: %1.</translation>
    </message>
    <message>
        <source>this is not a lesson, which has &quot;format&quot;: &quot;shardwise-lesson&quot;.</source>
        <translation>Dies ist keine Lektion; eine solche enthält &quot;format&quot;: &quot;shardwise-lesson&quot;.</translation>
    </message>
    <message>
        <source>this is not a Shardwise workspace.</source>
        <translation>Dies ist keine Shardwise-Arbeitsmappe.</translation>
    </message>
    <message>
        <source>it has format version %1, and this Shardwise reads up to %2. Open it with a newer Shardwise.</source>
        <translation>Die Formatversion ist %1, dieses Shardwise liest nur bis %2. Verwenden Sie ein neueres Shardwise.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or empty.</source>
        <translation>„%1“ fehlt oder ist leer.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text, in double quotes.</source>
        <translation>„%1“ muss Text sein, in doppelten Anführungszeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list, in square brackets.</source>
        <translation>„%1“ muss eine Liste sein, in eckigen Klammern.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object, in curly braces.</source>
        <translation>„%1“ muss ein Objekt sein, in geschweiften Klammern.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have at most %2 entries.</source>
        <translation>„%1“ darf höchstens %2 Einträge haben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have at most %2 characters.</source>
        <translation>„%1“ darf höchstens %2 Zeichen haben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key here. The keys are %2.</source>
        <translation>„%1“ ist hier kein Schlüssel. Die Schlüssel sind %2.</translation>
    </message>
    <message>
        <source>there is no fact called &quot;%1&quot;. The manual&apos;s page on writing lessons lists them.</source>
        <translation>Es gibt keinen Fakt „%1“. Die Handbuchseite zum Schreiben von Lektionen listet alle auf.</translation>
    </message>
    <message>
        <source>the fact &quot;%1&quot; has no value here. Check that the model fits, and that a cluster is set if it is about one.</source>
        <translation>Der Fakt „%1“ hat hier keinen Wert. Prüfen Sie, ob das Modell passt und, falls nötig, ein Cluster gesetzt ist.</translation>
    </message>
    <message>
        <source>the answer &quot;%1&quot; is not a number, so the question needs &quot;options&quot;.</source>
        <translation>Die Antwort „%1“ ist keine Zahl, daher braucht die Frage „options“.</translation>
    </message>
    <message>
        <source>exactly one option must be the answer, &quot;%1&quot;, but %2 are.</source>
        <translation>Genau eine Option muss die Antwort „%1“ sein, es sind aber %2.</translation>
    </message>
    <message>
        <source>it cannot be written (%1).</source>
        <translation>Die Datei lässt sich nicht schreiben (%1).</translation>
    </message>
    <message>
        <source>there is no such file or folder.</source>
        <translation>Datei oder Ordner nicht gefunden.</translation>
    </message>
    <message>
        <source>this folder has no config.json.</source>
        <translation>Dieser Ordner enthält keine config.json.</translation>
    </message>
    <message>
        <source>it is empty.</source>
        <translation>Der Inhalt ist leer.</translation>
    </message>
    <message>
        <source>it cannot be read (%1).</source>
        <translation>Die Datei lässt sich nicht lesen (%1).</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB.</source>
        <translation>Die Grenze von %1 MiB ist überschritten.</translation>
    </message>
    <message>
        <source>this is a weights file. Open the config.json beside it.</source>
        <translation>Dies ist eine Gewichtsdatei. Öffnen Sie die config.json daneben.</translation>
    </message>
    <message>
        <source>this is an index of weights files. Open the config.json beside it.</source>
        <translation>Dies ist ein Index von Gewichtsdateien. Öffnen Sie die config.json daneben.</translation>
    </message>
    <message>
        <source>this describes a fine-tuning adapter. Open the base model&apos;s config.json.</source>
        <translation>Dies beschreibt einen Fine-Tuning-Adapter. Öffnen Sie die config.json des Basismodells.</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer to a large file, such as weights. Open the config.json beside it.</source>
        <translation>Dies ist ein Git-LFS-Zeiger auf eine große Datei, etwa Gewichte. Öffnen Sie die config.json daneben.</translation>
    </message>
    <message>
        <source>this is a web page. Download the raw file instead.</source>
        <translation>Dies ist eine Webseite. Laden Sie stattdessen die Rohdatei herunter.</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON (%2).</source>
        <translation>Zeile %1 ist kein gültiges JSON (%2).</translation>
    </message>
    <message>
        <source>it should be one JSON object, in curly braces.</source>
        <translation>Erwartet wird ein JSON-Objekt, in geschweiften Klammern.</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing or null. A model&apos;s config.json needs it.</source>
        <translation>Der Schlüssel „%1“ fehlt oder ist null. Die config.json eines Modells braucht ihn.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2, not %3.</source>
        <translation>„%1“ muss %2 sein, nicht %3.</translation>
    </message>
    <message>
        <source>give %1.</source>
        <translation>Geben Sie %1 an.</translation>
    </message>
    <message>
        <source>give %1, not &quot;%2&quot;.</source>
        <translation>Geben Sie %1 an, nicht „%2“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, not %2.</source>
        <translation>„%1“ muss true oder false sein, nicht %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of layer numbers, not %2.</source>
        <translation>„%1“ muss eine Liste von Schichtnummern sein, nicht %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2)</source>
        <translation>„%1“ (%2)</translation>
    </message>
    <message>
        <source>%1 must be a multiple of %2.</source>
        <translation>%1 muss ein Vielfaches von %2 sein.</translation>
    </message>
    <message>
        <source>%1 cannot be more than %2.</source>
        <translation>%1 darf nicht größer sein als %2.</translation>
    </message>
    <message>
        <source>&quot;is_encoder_decoder&quot; is true, and Shardwise reads decoder-only models.</source>
        <translation>„is_encoder_decoder“ ist true, Shardwise liest aber nur reine Decoder-Modelle.</translation>
    </message>
    <message>
        <source>a model must have from %1 to %2 parameters</source>
        <translation>Ein Modell muss %1 bis %2 Parameter haben</translation>
    </message>
    <message>
        <source>%1; this one is larger.</source>
        <translation>%1; dieses ist größer.</translation>
    </message>
    <message>
        <source>%1; this one has %2.</source>
        <translation>%1; dieses hat %2.</translation>
    </message>
    <message>
        <source>a size needs a unit: M, B or T, as in 350M or 7B.</source>
        <translation>Eine Größe braucht eine Einheit: M, B oder T, wie in 350M oder 7B.</translation>
    </message>
    <message>
        <source>that comma could mark thousands or decimals. Write 1500M or 1.5B.</source>
        <translation>Das Komma kann Tausender oder Dezimalstellen abtrennen. Schreiben Sie 1500M oder 1.5B.</translation>
    </message>
    <message>
        <source>this GPU is not in the catalogue, which has %1.</source>
        <translation>Diese GPU steht nicht im Katalog. Er enthält %1.</translation>
    </message>
    <message>
        <source>the catalogue has a GPU of this name. Give yours another.</source>
        <translation>Der Katalog hat schon eine GPU dieses Namens. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>give one of %1, not &quot;%2&quot;.</source>
        <translation>Geben Sie einen der Werte %1 an, nicht „%2“.</translation>
    </message>
    <message>
        <source>it is missing, and no --cluster file provides it.</source>
        <translation>Die Angabe fehlt, und keine --cluster-Datei liefert sie.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot share %Ln row(s): each needs at least one.</source>
        <translation>
            <numerusform>%1 können sich nicht %Ln Zeile teilen: Jede braucht mindestens eine.</numerusform>
            <numerusform>%1 können sich nicht %Ln Zeilen teilen: Jede braucht mindestens eine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot share %Ln column(s): each needs at least one.</source>
        <translation>
            <numerusform>%1 können sich nicht %Ln Spalte teilen: Jede braucht mindestens eine.</numerusform>
            <numerusform>%1 können sich nicht %Ln Spalten teilen: Jede braucht mindestens eine.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>GPU %1 and GPU %2</source>
        <translation>GPU %1 und GPU %2</translation>
    </message>
    <message>
        <source>TP %1 × PP %2 × DP %3</source>
        <translation>TP %1 × PP %2 × DP %3</translation>
    </message>
    <message>
        <source>Which are the NVLink groups of this node?</source>
        <translation>Welche NVLink-Gruppen hat dieser Knoten?</translation>
    </message>
    <message>
        <source>A group is a set of GPUs that NVLink joins.</source>
        <translation>Eine Gruppe ist eine Menge von GPUs, die NVLink verbindet.</translation>
    </message>
    <message>
        <source>Look for the cells that start with NV.</source>
        <translation>Suchen Sie die Zellen, die mit NV beginnen.</translation>
    </message>
    <message>
        <source>The row of GPU %1 has them under %2.</source>
        <translation>In der Zeile von GPU %1 stehen sie unter %2.</translation>
    </message>
    <message>
        <source>No cell starts with NV, so no two GPUs have a fast link.</source>
        <translation>Keine Zelle beginnt mit NV, also haben keine zwei GPUs einen schnellen Link.</translation>
    </message>
    <message>
        <source>The largest such set is GPUs %1.</source>
        <translation>Die größte solche Menge sind die GPUs %1.</translation>
    </message>
    <message>
        <source>What is the largest TP on this node?</source>
        <translation>Was ist das größte TP auf diesem Knoten?</translation>
    </message>
    <message>
        <source>TP is a power of two, and its GPUs must all have NVLink to one another.</source>
        <translation>TP ist eine Zweierpotenz, und seine GPUs müssen alle per NVLink verbunden sein.</translation>
    </message>
    <message>
        <source>The largest power of two within %1 is %2.</source>
        <translation>Die größte Zweierpotenz bis %1 ist %2.</translation>
    </message>
    <message>
        <source>A %1 model runs at TP %2 × PP %3. Count only its weights, at %4 bytes per parameter.</source>
        <translation>Ein %1-Modell läuft mit TP %2 × PP %3. Zählen Sie nur die Gewichte, mit %4 Byte je Parameter.</translation>
    </message>
    <message>
        <source>A %1 model trains at TP %2 × PP %3, without ZeRO. Its state takes %4 bytes per parameter.</source>
        <translation>Ein %1-Modell trainiert mit TP %2 × PP %3, ohne ZeRO. Sein Zustand belegt %4 Byte je Parameter.</translation>
    </message>
    <message>
        <source>How many GB does each GPU hold?</source>
        <translation>Wie viele GB hält jede GPU?</translation>
    </message>
    <message>
        <source>%1 × %2 bytes is %3. TP and PP share that over %4 × %5 = %6 GPUs, which leaves %7 on each.</source>
        <translation>%1 × %2 Byte sind %3. TP und PP verteilen das auf %4 × %5 = %6 GPUs, auf jeder bleiben %7.</translation>
    </message>
    <message>
        <source>Which of these pairs has to cross between the CPU sockets?</source>
        <translation>Bei welchem Paar führt der Pfad von einem CPU-Sockel zum anderen?</translation>
    </message>
    <message>
        <source>That is the slowest path in a node.</source>
        <translation>Das ist der langsamste Pfad in einem Knoten.</translation>
    </message>
    <message>
        <source>SYS marks a path between the sockets.</source>
        <translation>SYS markiert einen Pfad zwischen den Sockeln.</translation>
    </message>
    <message>
        <source>Which layout do the sizing steps reach?</source>
        <translation>Zu welchem Layout führt die Auslegung?</translation>
    </message>
    <message>
        <source>A %1 model is to run on %2 of %3 each, in NVLink groups of %4. Count only its weights, at 2 bytes per parameter. Give TP a whole group, add the fewest stages that fit, and leave the rest to DP.</source>
        <translation>Ein %1-Modell soll auf %2 mit je %3 laufen, in NVLink-Gruppen zu je %4. Zählen Sie nur die Gewichte, mit 2 Byte je Parameter. Geben Sie TP eine ganze Gruppe, nehmen Sie so wenige Stufen wie möglich und überlassen Sie DP den Rest.</translation>
    </message>
    <message>
        <source>At TP %1 × PP %2 a GPU needs %3, which fits.</source>
        <translation>Bei TP %1 × PP %2 braucht eine GPU %3, das passt.</translation>
    </message>
    <message>
        <source>At TP %1 × PP %2 a GPU needs %3, too much.</source>
        <translation>Bei TP %1 × PP %2 braucht eine GPU %3, zu viel.</translation>
    </message>
    <message>
        <source>DP is %1 ÷ %2 = %3.</source>
        <translation>DP ist %1 ÷ %2 = %3.</translation>
    </message>
    <message>
        <source>Find the NVLink groups</source>
        <translation>NVLink-Gruppen finden</translation>
    </message>
    <message>
        <source>Name the largest TP</source>
        <translation>Größtes TP nennen</translation>
    </message>
    <message>
        <source>Compute memory per GPU</source>
        <translation>Speicher je GPU berechnen</translation>
    </message>
    <message>
        <source>Spot the cross-socket link</source>
        <translation>Link zwischen Sockeln finden</translation>
    </message>
    <message>
        <source>Size TP, PP and DP</source>
        <translation>TP, PP und DP auslegen</translation>
    </message>
    <message>
        <source>%1 of weights, %2 of gradients and %3 of optimizer state</source>
        <translation>%1 Gewichte, %2 Gradienten und %3 Optimiererzustand</translation>
    </message>
    <message>
        <source>the optimizer state</source>
        <translation>Optimiererzustand</translation>
    </message>
    <message>
        <source>the gradients and optimizer state</source>
        <translation>Gradienten und Optimiererzustand</translation>
    </message>
    <message>
        <source>the weights, gradients and optimizer state</source>
        <translation>Gewichte, Gradienten und Optimiererzustand</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s), one for each replica of the model.</source>
        <translation>
            <numerusform>%Ln Zeile, eine je Replik des Modells.</numerusform>
            <numerusform>%Ln Zeilen, eine je Replik des Modells.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 columns, one for each stage; activations move to the right.</source>
        <translation>%1 Spalten, eine je Stufe; die Aktivierungen wandern nach rechts.</translation>
    </message>
    <message>
        <source>In each box, %1 split every layer.</source>
        <translation>In jedem Kasten teilen sich %1 jede Schicht.</translation>
    </message>
    <message>
        <source>Links between the rows average the gradients.</source>
        <translation>Links zwischen den Zeilen mitteln die Gradienten.</translation>
    </message>
    <message>
        <source>Replica %1 of %2</source>
        <translation>Replik %1 von %2</translation>
    </message>
    <message>
        <source>Replica %1 of %2, stage %3 of %4</source>
        <translation>Replik %1 von %2, Stufe %3 von %4</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>Layer %1</translation>
    </message>
    <message>
        <source>layers %1 to %2</source>
        <translation>Schichten %1 bis %2</translation>
    </message>
    <message>
        <source>%1: GPU %2 holds %3.</source>
        <translation>%1: GPU %2 hält %3.</translation>
    </message>
    <message>
        <source>%1: GPUs %2 to %3 split %4.</source>
        <translation>%1: GPUs %2 bis %3 teilen sich %4.</translation>
    </message>
    <message>
        <source>%1 of training state against the %2 that is usable on %3.</source>
        <translation>%1 Trainingszustand gegenüber %2, die auf %3 nutzbar sind.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more GPU(s) would make it fit.</source>
        <translation>
            <numerusform>Es fehlt %Ln GPU, damit es passt.</numerusform>
            <numerusform>Es fehlen %Ln GPUs, damit es passt.</numerusform>
        </translation>
    </message>
    <message>
        <source>One GPU holds %1. Of its usable memory, %2 stays free.</source>
        <translation>Eine GPU hält %1. Von ihrem nutzbaren Speicher bleiben %2 frei.</translation>
    </message>
    <message>
        <source>A row of %1, each with a full copy: %2. A link joins them to average the gradients.</source>
        <translation>Eine Reihe von %1, jede mit einer vollen Kopie: %2. Ein Link verbindet sie, um die Gradienten zu mitteln.</translation>
    </message>
    <message>
        <source>%1, one to a row. With %2 each keeps its own slice of %3, so the slices form a staircase.</source>
        <translation>%1, eine je Zeile. Mit %2 hält jede ihren eigenen Teil (%3), die Teile bilden also eine Treppe.</translation>
    </message>
    <message>
        <source>GPU %1 holds a full copy: %2.</source>
        <translation>GPU %1 hält eine volle Kopie: %2.</translation>
    </message>
    <message>
        <source>GPU %1 keeps slice %2 of %3 of %4. It holds %5.</source>
        <translation>GPU %1 hat Teil %2 von %3 (%4). Sie hält %5.</translation>
    </message>
    <message>
        <source>%1 weights + %2 gradients + %3 optimizer %4 %5</source>
        <translation>%1 Gewichte + %2 Gradienten + %3 Optimierer %4 %5</translation>
    </message>
    <message>
        <source>layers %1–%2</source>
        <translation>Layer %1–%2</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1T</source>
        <comment>trillions of parameters</comment>
        <translation>%1T</translation>
    </message>
    <message>
        <source>%1B</source>
        <comment>billions of parameters</comment>
        <translation>%1B</translation>
    </message>
    <message>
        <source>%1M</source>
        <comment>millions of parameters</comment>
        <translation>%1M</translation>
    </message>
    <message>
        <source>&lt;%1%</source>
        <translation>&lt;%1%</translation>
    </message>
    <message>
        <source>&gt;%1%</source>
        <translation>&gt;%1%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPUs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>the model size</source>
        <translation>Modellgröße</translation>
    </message>
    <message>
        <source>the GPU count</source>
        <translation>GPU-Anzahl</translation>
    </message>
    <message>
        <source>the GPU type</source>
        <translation>GPU-Typ</translation>
    </message>
    <message>
        <source>the training memory</source>
        <translation>Trainingsspeicher</translation>
    </message>
    <message>
        <source>the three questions</source>
        <translation>Die drei Fragen</translation>
    </message>
    <message>
        <source>the memory and overhead</source>
        <translation>Speicher und Overhead</translation>
    </message>
    <message>
        <source>the diagram</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>the split</source>
        <translation>Teilung</translation>
    </message>
    <message>
        <source>the input x</source>
        <translation>Eingabe x</translation>
    </message>
    <message>
        <source>the matrix W</source>
        <translation>Matrix W</translation>
    </message>
    <message>
        <source>the GPUs&apos; results</source>
        <translation>GPU-Ergebnisse</translation>
    </message>
    <message>
        <source>the output Y</source>
        <translation>Ausgabe Y</translation>
    </message>
    <message>
        <source>the time of a layer</source>
        <translation>Zeit einer Schicht</translation>
    </message>
    <message>
        <source>the link matrix</source>
        <translation>Link-Matrix</translation>
    </message>
    <message>
        <source>the figure</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>the findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>the sizing steps</source>
        <translation>Auslegung</translation>
    </message>
    <message>
        <source>the ranked layouts</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>the plot</source>
        <translation>Plot</translation>
    </message>
    <message>
        <source>the memory of each stage</source>
        <translation>Speicher je Stufe</translation>
    </message>
    <message>
        <source>the parts of a step</source>
        <translation>Teile eines Schritts</translation>
    </message>
    <message>
        <source>the timeline</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>The numbers that flow from layer to layer. Training keeps them until the backward pass.</source>
        <translation>Die Zahlen, die von Schicht zu Schicht fließen. Das Training behält sie bis zum Rückwärtspass.</translation>
    </message>
    <message>
        <source>All-gather</source>
        <translation>All-Gather</translation>
    </message>
    <message>
        <source>A collective in which each GPU gives a piece and gets all the pieces.</source>
        <translation>Ein Kollektiv, bei dem jede GPU ein Stück beiträgt und alle Stücke erhält.</translation>
    </message>
    <message>
        <source>All-reduce</source>
        <translation>All-Reduce</translation>
    </message>
    <message>
        <source>A collective that adds up one vector from each GPU and gives every GPU the sum.</source>
        <translation>Ein Kollektiv, das je einen Vektor jeder GPU addiert und jeder GPU die Summe gibt.</translation>
    </message>
    <message>
        <source>Backward pass</source>
        <translation>Rückwärtspass</translation>
    </message>
    <message>
        <source>The run from the last layer to the first that works out the gradients.</source>
        <translation>Der Lauf von der letzten zur ersten Schicht, der die Gradienten berechnet.</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>How much data a link carries in a second. Here it is counted one way.</source>
        <translation>Wie viele Daten ein Link pro Sekunde überträgt. Hier zählt eine Richtung.</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>Blase</translation>
    </message>
    <message>
        <source>The time that a pipeline&apos;s stages stand idle while it fills and drains.</source>
        <translation>Die Zeit, in der die Stufen einer Pipeline beim Füllen und Leeren stillstehen.</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>Kollektiv</translation>
    </message>
    <message>
        <source>An exchange of data in which a whole group of GPUs takes part.</source>
        <translation>Kollektive Operation: ein Datenaustausch, an dem eine ganze Gruppe von GPUs teilnimmt.</translation>
    </message>
    <message>
        <source>CP, context parallelism</source>
        <translation>CP, Kontextparallelität</translation>
    </message>
    <message>
        <source>GPUs each take a stretch of every sequence, and pass its keys and values around.</source>
        <translation>Jede GPU übernimmt ein Stück jeder Sequenz und reicht dessen Keys und Values herum.</translation>
    </message>
    <message>
        <source>EP, expert parallelism</source>
        <translation>EP, Expertenparallelität</translation>
    </message>
    <message>
        <source>GPUs each hold some of a layer&apos;s experts, and tokens travel to theirs.</source>
        <translation>Jede GPU hält einige Experten einer Schicht, und die Tokens wandern zu ihren Experten.</translation>
    </message>
    <message>
        <source>Interleaving</source>
        <translation>Interleaving</translation>
    </message>
    <message>
        <source>Each pipeline stage holds several small chunks of layers, which shortens the bubble.</source>
        <translation>Jede Pipeline-Stufe hält mehrere kleine Chunks von Schichten. Das verkürzt die Blase.</translation>
    </message>
    <message>
        <source>Logits</source>
        <translation>Logits</translation>
    </message>
    <message>
        <source>The model&apos;s output: for each token, a score for every word of the vocabulary.</source>
        <translation>Die Ausgabe des Modells: je Token ein Wert für jedes Wort des Vokabulars.</translation>
    </message>
    <message>
        <source>MFU</source>
        <translation>MFU</translation>
    </message>
    <message>
        <source>Model FLOPs utilisation: the share of the GPUs&apos; peak speed that goes into the model&apos;s own arithmetic.</source>
        <translation>Model FLOPs Utilisation: der Anteil der GPU-Spitzenleistung, der in die eigentliche Modellrechnung geht.</translation>
    </message>
    <message>
        <source>Recompute</source>
        <translation>Recompute</translation>
    </message>
    <message>
        <source>Working activations out again in the backward pass, which saves memory and costs time.</source>
        <translation>Aktivierungen im Rückwärtspass neu berechnen. Das spart Speicher und kostet Zeit.</translation>
    </message>
    <message>
        <source>Sequence parallelism</source>
        <translation>Sequenzparallelität</translation>
    </message>
    <message>
        <source>A TP group also shares out, token by token, the parts of a layer that TP leaves whole.</source>
        <translation>Eine TP-Gruppe verteilt, nach Tokens, auch die Teile einer Schicht, die TP ganz lässt.</translation>
    </message>
    <message>
        <source>DP, data parallelism</source>
        <translation>DP, Datenparallelität</translation>
    </message>
    <message>
        <source>Copies of the model work on different examples and average their gradients.</source>
        <translation>Kopien des Modells bearbeiten verschiedene Beispiele und mitteln ihre Gradienten.</translation>
    </message>
    <message>
        <source>Forward pass</source>
        <translation>Vorwärtspass</translation>
    </message>
    <message>
        <source>The run from the first layer to the last that turns an input into an output.</source>
        <translation>Der Lauf von der ersten zur letzten Schicht, der aus einer Eingabe eine Ausgabe macht.</translation>
    </message>
    <message>
        <source>GB, GiB, Gb</source>
        <translation>GB, GiB, Gb</translation>
    </message>
    <message>
        <source>A GB is 1,000,000,000 bytes, and a GiB about 7% more. A Gb, or gigabit, is an eighth of a GB.</source>
        <translation>Ein GB sind 1.000.000.000 Byte, ein GiB etwa 7% mehr. Ein Gb, ein Gigabit, ist ein Achtel GB.</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Gradient</translation>
    </message>
    <message>
        <source>For each parameter, the direction and size of the change that would improve the model.</source>
        <translation>Für jeden Parameter Richtung und Größe der Änderung, die das Modell verbessern würde.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>One of the like blocks that a model stacks. Most of its work is multiplying by matrices.</source>
        <translation>Einer der gleichartigen Blöcke, die ein Modell stapelt. Er multipliziert vor allem mit Matrizen.</translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation>Mikro-Batch</translation>
    </message>
    <message>
        <source>The few examples that pass through the model together. One training step has many.</source>
        <translation>Die wenigen Beispiele, die das Modell gemeinsam durchlaufen. Ein Trainingsschritt hat viele Mikro-Batches.</translation>
    </message>
    <message>
        <source>MLP</source>
        <translation>MLP</translation>
    </message>
    <message>
        <source>The part of a layer that is two matrices with a simple function, such as a ReLU, between them.</source>
        <translation>Der Teil einer Schicht aus zwei Matrizen mit einer einfachen Funktion dazwischen, etwa einer ReLU.</translation>
    </message>
    <message>
        <source>NIC</source>
        <translation>NIC</translation>
    </message>
    <message>
        <source>A network card, which links a node to other nodes.</source>
        <translation>Eine Netzwerkkarte. Sie verbindet einen Knoten mit anderen Knoten.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>One computer of a cluster, often with eight GPUs.</source>
        <translation>Ein Rechner eines Clusters, oft mit acht GPUs.</translation>
    </message>
    <message>
        <source>NVLink</source>
        <translation>NVLink</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s fast link between GPUs. AMD&apos;s is called XGMI.</source>
        <translation>NVIDIAs schnelle Verbindung zwischen GPUs. Die von AMD heißt XGMI.</translation>
    </message>
    <message>
        <source>Optimizer state</source>
        <translation>Optimiererzustand</translation>
    </message>
    <message>
        <source>What the update rule remembers: a precise copy of each weight and two running averages.</source>
        <translation>Was sich die Update-Regel merkt: je Gewicht eine genaue Kopie und zwei gleitende Mittel.</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Overhead</translation>
    </message>
    <message>
        <source>The share of a training step in which the GPUs wait instead of computing.</source>
        <translation>Der Anteil eines Trainingsschritts, in dem die GPUs warten, statt zu rechnen.</translation>
    </message>
    <message>
        <source>Parameter, weight</source>
        <translation>Parameter, Gewicht</translation>
    </message>
    <message>
        <source>One of the numbers that a model learns. 7B means seven billion of them.</source>
        <translation>Eine der Zahlen, die ein Modell lernt. 7B heißt sieben Milliarden davon (B für engl. billion).</translation>
    </message>
    <message>
        <source>Partial</source>
        <translation>Teilsumme</translation>
    </message>
    <message>
        <source>One GPU&apos;s part of a sum.</source>
        <translation>Der Anteil einer GPU an einer Summe.</translation>
    </message>
    <message>
        <source>PCIe</source>
        <translation>PCIe</translation>
    </message>
    <message>
        <source>The general link that joins cards to a CPU. It is several times slower than NVLink.</source>
        <translation>Der allgemeine Link zwischen Karten und CPU. Er ist um ein Mehrfaches langsamer als NVLink.</translation>
    </message>
    <message>
        <source>PP, pipeline parallelism</source>
        <translation>PP, Pipeline-Parallelität</translation>
    </message>
    <message>
        <source>The layers are dealt out in stages, and micro-batches move from stage to stage.</source>
        <translation>Die Schichten sind auf Stufen verteilt, und Mikro-Batches wandern von Stufe zu Stufe.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>A GPU&apos;s number in a job, counted from 0.</source>
        <translation>Die Nummer einer GPU in einem Job, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Reduce-scatter</source>
        <translation>Reduce-Scatter</translation>
    </message>
    <message>
        <source>A collective that adds up one vector from each GPU and gives each GPU one piece of the sum.</source>
        <translation>Ein Kollektiv, das je einen Vektor jeder GPU addiert und jeder GPU ein Stück der Summe gibt.</translation>
    </message>
    <message>
        <source>ReLU</source>
        <translation>ReLU</translation>
    </message>
    <message>
        <source>The function that turns a negative number into 0 and leaves any other alone.</source>
        <translation>Die Funktion, die eine negative Zahl zu 0 macht und jede andere unverändert lässt.</translation>
    </message>
    <message>
        <source>Replica</source>
        <translation>Replik</translation>
    </message>
    <message>
        <source>One whole copy of the model, on one GPU or spread over several.</source>
        <translation>Eine ganze Kopie des Modells, auf einer GPU oder auf mehrere verteilt.</translation>
    </message>
    <message>
        <source>Shard</source>
        <translation>Shard</translation>
    </message>
    <message>
        <source>The piece of something larger that one GPU holds.</source>
        <translation>Das Stück eines größeren Ganzen, das eine GPU hält.</translation>
    </message>
    <message>
        <source>Socket</source>
        <translation>Sockel</translation>
    </message>
    <message>
        <source>One of a node&apos;s CPUs, with the cards that hang on it. The path between two is slow, and is marked SYS.</source>
        <translation>Eine der CPUs eines Knotens samt ihren Karten. Der Pfad zwischen zweien ist langsam und mit SYS markiert.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>A run of layers in a pipeline. ZeRO uses the same word for its three levels.</source>
        <translation>Eine Folge von Schichten in einer Pipeline. Auch die drei Grade von ZeRO heißen Stufen.</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>Which devices are linked to which, and how fast.</source>
        <translation>Welche Geräte mit welchen verbunden sind und wie schnell.</translation>
    </message>
    <message>
        <source>TP, tensor parallelism</source>
        <translation>TP, Tensorparallelität</translation>
    </message>
    <message>
        <source>Each layer&apos;s matrices are cut up, and a group of GPUs works on every layer together.</source>
        <translation>Die Matrizen jeder Schicht werden zerteilt, und eine Gruppe von GPUs bearbeitet jede Schicht gemeinsam.</translation>
    </message>
    <message>
        <source>ZeRO</source>
        <translation>ZeRO</translation>
    </message>
    <message>
        <source>Replicas share out what they would each keep: the optimizer state at stage 1, the gradients too at 2, and the weights too at 3.</source>
        <translation>Repliken teilen auf, was sonst jede hielte: in Stufe 1 den Optimiererzustand, in 2 auch die Gradienten, in 3 auch die Gewichte.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln Spalte</numerusform>
            <numerusform>%Ln Spalten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, in %2 row shards</source>
        <translation>%1, in %2 Zeilen-Shards</translation>
    </message>
    <message>
        <source>%1, in %2 column shards</source>
        <translation>%1, in %2 Spalten-Shards</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>rows %1 to %2</source>
        <translation>Zeilen %1 bis %2</translation>
    </message>
    <message>
        <source>columns %1 to %2</source>
        <translation>Spalten %1 bis %2</translation>
    </message>
    <message>
        <source>A ReLU and W2 follow.</source>
        <translation>Es folgen eine ReLU und W2.</translation>
    </message>
    <message>
        <source>W is %1, whole on one GPU.</source>
        <translation>W ist %1, ganz auf einer GPU.</translation>
    </message>
    <message>
        <source>W is %1, on %2 with %3 each.</source>
        <translation>W ist %1, auf %2 mit je %3.</translation>
    </message>
    <message>
        <source>W is %1, on %2 with %3 each and %4 on the last.</source>
        <translation>W ist %1, auf %2 mit je %3 und %4 auf der letzten.</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>one per GPU</source>
        <translation>je GPU</translation>
    </message>
    <message>
        <source>output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>The one GPU does all the multiplying, so there is nothing to exchange.</source>
        <translation>Die eine GPU multipliziert alles, es gibt also nichts auszutauschen.</translation>
    </message>
    <message>
        <source>Each GPU multiplies its columns by its slice of x, which gives a partial of every row.</source>
        <translation>Jede GPU multipliziert ihre Spalten mit ihrem Abschnitt von x. Das ergibt eine Teilsumme je Zeile.</translation>
    </message>
    <message>
        <source>Each GPU multiplies its rows by all of x, which gives a slice of Y.</source>
        <translation>Jede GPU multipliziert ihre Zeilen mit ganz x. Das ergibt einen Abschnitt von Y.</translation>
    </message>
    <message>
        <source>Each GPU multiplies its rows of W by x, applies the ReLU and multiplies by its columns of W2, all by itself.</source>
        <translation>Jede GPU multipliziert ihre Zeilen von W mit x, wendet die ReLU an und multipliziert mit ihren Spalten von W2, ganz allein.</translation>
    </message>
    <message>
        <source>GPU %1 multiplies %2 of W by its slice of x.</source>
        <translation>GPU %1 multipliziert %2 von W mit ihrem Abschnitt von x.</translation>
    </message>
    <message>
        <source>GPU %1 multiplies %2 of W by all of x.</source>
        <translation>GPU %1 multipliziert %2 von W mit ganz x.</translation>
    </message>
    <message>
        <source>GPU %1 multiplies %2 of W by x, applies the ReLU and multiplies by its columns of W2.</source>
        <translation>GPU %1 multipliziert %2 von W mit x, wendet die ReLU an und multipliziert mit ihren Spalten von W2.</translation>
    </message>
    <message>
        <source>The %1 partials are added row by row, and every GPU gets the sum.</source>
        <translation>Die %1 Teilsummen werden zeilenweise addiert, und jede GPU erhält die Summe.</translation>
    </message>
    <message>
        <source>The %1 slices are joined end to end, and every GPU gets them all.</source>
        <translation>Die %1 Abschnitte werden verkettet, und jede GPU erhält alle.</translation>
    </message>
    <message>
        <source>Y equals the unsharded product %1, which is %2.</source>
        <translation>Y gleicht dem ungeteilten Produkt %1, nämlich %2.</translation>
    </message>
    <message>
        <source>Y differs from the unsharded product %1, which is %2.</source>
        <translation>Y weicht vom ungeteilten Produkt %1 ab, das %2 lautet.</translation>
    </message>
    <message>
        <source>its row-parallel layer</source>
        <translation>zeilenparallel (row-parallel)</translation>
    </message>
    <message>
        <source>its column-parallel layer</source>
        <translation>spaltenparallel (column-parallel)</translation>
    </message>
    <message>
        <source>column-parallel, then row-parallel</source>
        <translation>erst spalten-, dann zeilenparallel</translation>
    </message>
    <message>
        <source>Megatron-LM writes this as x A, where A is W transposed. So this is %1.</source>
        <translation>Megatron-LM schreibt x A mit A = W transponiert, dort heißt dies also %1.</translation>
    </message>
    <message>
        <source>Before the %1 steps</source>
        <translation>Vor den %1 Schritten</translation>
    </message>
    <message>
        <source>Reduce-scatter, step %1 of %2</source>
        <translation>Reduce-Scatter, Schritt %1 von %2</translation>
    </message>
    <message>
        <source>All-gather, step %1 of %2</source>
        <translation>All-Gather, Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Each GPU holds its own partial, cut into %1 chunks. In every step it sends one chunk to the next GPU, and the last GPU sends to the first.</source>
        <translation>Jede GPU hält ihre Teilsumme, zerlegt in %1 Chunks. In jedem Schritt sendet sie einen Chunk an die nächste GPU, die letzte an die erste.</translation>
    </message>
    <message>
        <source>Each GPU adds the chunk that it receives to its own.</source>
        <translation>Jede GPU addiert den empfangenen Chunk zu ihrem eigenen.</translation>
    </message>
    <message>
        <source>Each GPU copies the finished chunk that it receives.</source>
        <translation>Jede GPU kopiert den fertigen Chunk, den sie empfängt.</translation>
    </message>
    <message>
        <source>Every chunk is now finished on one GPU.</source>
        <translation>Jeder Chunk ist nun auf einer GPU fertig.</translation>
    </message>
    <message>
        <source>Every GPU now has all of Y.</source>
        <translation>Jede GPU hat nun ganz Y.</translation>
    </message>
    <message>
        <source>%1 bytes have been sent in all, at %2 bytes per number.</source>
        <translation>Insgesamt wurden %1 Byte gesendet, bei %2 Byte je Zahl.</translation>
    </message>
    <message>
        <source>Row %1, on GPU %2: %3.</source>
        <translation>Zeile %1, auf GPU %2: %3.</translation>
    </message>
    <message>
        <source>It holds %1 of %2 partials.</source>
        <translation>Sie enthält %1 von %2 Teilsummen.</translation>
    </message>
    <message>
        <source>GPU %1 has just sent to it.</source>
        <translation>GPU %1 hat eben dorthin gesendet.</translation>
    </message>
    <message numerus="yes">
        <source>This GPU has sent %Ln byte(s).</source>
        <translation>
            <numerusform>Diese GPU hat %Ln Byte gesendet.</numerusform>
            <numerusform>Diese GPU hat %Ln Byte gesendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Here both ways agree, because no row has partials of both signs. Reshuffle the numbers, or add columns, to see them part.</source>
        <translation>Hier stimmen beide Wege überein, weil keine Zeile Teilsummen beider Vorzeichen hat. Mischen Sie neu oder ergänzen Sie Spalten, um den Unterschied zu sehen.</translation>
    </message>
    <message>
        <source>Without that all-reduce, %1 of %2 rows come out wrong. Row %3 should be ReLU(%4) = %5, but with the ReLU first it is %6 = %7.</source>
        <translation>Ohne dieses All-Reduce werden %1 von %2 Zeilen falsch. Zeile %3 müsste ReLU(%4) = %5 sein, mit der ReLU zuerst ist sie aber %6 = %7.</translation>
    </message>
    <message>
        <source>this is the peer-to-peer matrix of &quot;topo -p2p&quot;, which shows no links. Run: nvidia-smi topo -m</source>
        <translation>Dies ist die Peer-to-Peer-Matrix von „topo -p2p“, die keine Links zeigt. Führen Sie aus: nvidia-smi topo -m</translation>
    </message>
    <message>
        <source>this is the port list of &quot;ibnetdiscover -p&quot;. Run ibnetdiscover without -p.</source>
        <translation>Dies ist die Portliste von „ibnetdiscover -p“. Führen Sie ibnetdiscover ohne -p aus.</translation>
    </message>
    <message>
        <source>this is NCCL&apos;s graph file, not its topology. Set NCCL_TOPO_DUMP_FILE and open the file that it names.</source>
        <translation>Dies ist NCCLs Graph-Datei, nicht die Topologie. Setzen Sie NCCL_TOPO_DUMP_FILE und öffnen Sie die dort genannte Datei.</translation>
    </message>
    <message>
        <source>this has no link type table. Run: rocm-smi --showtopo</source>
        <translation>Die Tabelle der Link-Typen fehlt. Führen Sie aus: rocm-smi --showtopo</translation>
    </message>
    <message>
        <source>row %1 has the cell &quot;%2&quot;, which is no kind of link.</source>
        <translation>Zeile %1 enthält die Zelle „%2“, die kein Link-Typ ist.</translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %Ln cell(s), but the columns number %2. Paste the matrix whole.</source>
        <translation>
            <numerusform>Zeile %1 hat %Ln Zelle, es gibt aber %2 Spalten. Fügen Sie die ganze Matrix ein.</numerusform>
            <numerusform>Zeile %1 hat %Ln Zellen, es gibt aber %2 Spalten. Fügen Sie die ganze Matrix ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1 does not mark itself in its own column. Paste the matrix whole.</source>
        <translation>Zeile %1 markiert sich nicht in der eigenen Spalte. Fügen Sie die ganze Matrix ein.</translation>
    </message>
    <message>
        <source>row %1 marks itself in the column of %2, so the rows and columns do not match. Paste the matrix whole.</source>
        <translation>Zeile %1 markiert sich in der Spalte von %2; Zeilen und Spalten passen also nicht zusammen. Fügen Sie die ganze Matrix ein.</translation>
    </message>
    <message>
        <source>row %1 has no column in the header. Paste the matrix whole.</source>
        <translation>Zeile %1 hat keine Spalte in der Kopfzeile. Fügen Sie die ganze Matrix ein.</translation>
    </message>
    <message>
        <source>%1 stands twice in the matrix.</source>
        <translation>%1 steht zweimal in der Matrix.</translation>
    </message>
    <message>
        <source>%1 to %2 is %3, but %2 to %1 is %4. A path is the same both ways.</source>
        <translation>%1 zu %2 ist %3, aber %2 zu %1 ist %4. Ein Pfad ist in beide Richtungen gleich.</translation>
    </message>
    <message>
        <source>rows are missing, and those given do not settle them: %1. Paste the matrix whole.</source>
        <translation>Es fehlen Zeilen, die sich aus den übrigen nicht ergeben: %1. Fügen Sie die ganze Matrix ein.</translation>
    </message>
    <message>
        <source>some of the matrix&apos;s columns are left out. Paste it whole.</source>
        <translation>Einige Spalten der Matrix fehlen. Fügen Sie sie ganz ein.</translation>
    </message>
    <message>
        <source>the XML is damaged (%1)</source>
        <translation>Das XML ist beschädigt (%1)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a port&apos;s rate in Gb/s, such as 400.</source>
        <translation>„%1“ ist keine Portrate in Gb/s wie etwa 400.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host list such as n[00-03,12].</source>
        <translation>„%1“ ist keine Hostliste wie etwa n[00-03,12].</translation>
    </message>
    <message>
        <source>one node may have at most %1 GPUs.</source>
        <translation>Ein Knoten darf höchstens %1 GPUs haben.</translation>
    </message>
    <message>
        <source>one node may have at most %1 NICs.</source>
        <translation>Ein Knoten darf höchstens %1 NICs haben.</translation>
    </message>
    <message>
        <source>the XML is nested deeper than the limit of %1.</source>
        <translation>Das XML ist tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>the host lists expand past the limit of %1 names.</source>
        <translation>Die Hostlisten ergeben mehr als die erlaubten %1 Namen.</translation>
    </message>
    <message>
        <source>the device itself</source>
        <translation>das Gerät selbst</translation>
    </message>
    <message>
        <source>AMD&apos;s direct link</source>
        <translation>AMDs direkter Link</translation>
    </message>
    <message>
        <source>one PCIe switch</source>
        <translation>ein PCIe-Switch</translation>
    </message>
    <message>
        <source>several PCIe switches</source>
        <translation>mehrere PCIe-Switches</translation>
    </message>
    <message>
        <source>the CPU&apos;s host bridge</source>
        <translation>die Host-Bridge der CPU</translation>
    </message>
    <message>
        <source>two PCIe bridges of one CPU</source>
        <translation>zwei Bridges einer CPU</translation>
    </message>
    <message>
        <source>the link between CPUs</source>
        <translation>der Link zwischen CPUs</translation>
    </message>
    <message>
        <source>not in the paste</source>
        <translation>nicht in der Eingabe</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 zu %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2. That is %Ln link(s), at %3 one way.</source>
        <translation>
            <numerusform>%1: %2. Das ist %Ln Link, mit %3 je Richtung.</numerusform>
            <numerusform>%1: %2. Das sind %Ln Links, mit %3 je Richtung.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2. It crosses %3, at about %4.</source>
        <translation>%1: %2. Auf dem Weg: %3, mit etwa %4.</translation>
    </message>
    <message>
        <source>Keep it out of a TP group.</source>
        <translation>In einer TP-Gruppe vermeiden.</translation>
    </message>
    <message>
        <source>this GPU</source>
        <translation>diese GPU</translation>
    </message>
    <message>
        <source>experts</source>
        <translation>Experten</translation>
    </message>
    <message>
        <source>latent attention</source>
        <translation>latente Attention</translation>
    </message>
    <message>
        <source>these links between GPUs</source>
        <translation>diese Links zwischen GPUs</translation>
    </message>
    <message>
        <source>so slow a network</source>
        <translation>ein so langsames Netz</translation>
    </message>
    <message>
        <source>memory under ZeRO-2 or ZeRO-3</source>
        <translation>Speicher bei ZeRO-2 oder ZeRO-3</translation>
    </message>
    <message>
        <source>memory under recompute</source>
        <translation>Speicher bei Recompute</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>TP traffic</source>
        <translation>TP-Verkehr</translation>
    </message>
    <message>
        <source>CP traffic</source>
        <translation>CP-Verkehr</translation>
    </message>
    <message>
        <source>EP traffic</source>
        <translation>EP-Verkehr</translation>
    </message>
    <message>
        <source>PP traffic</source>
        <translation>PP-Verkehr</translation>
    </message>
    <message>
        <source>PP bubble</source>
        <translation>PP-Blase</translation>
    </message>
    <message>
        <source>DP traffic</source>
        <translation>DP-Verkehr</translation>
    </message>
    <message>
        <source>Optimizer step</source>
        <translation>Optimierer-Update</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>Gradienten</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>Knapp</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Zu groß</translation>
    </message>
    <message>
        <source>the network</source>
        <translation>das Netz</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>NVLink at 370 GB/s</comment>
        <translation>%1 mit %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sequence(s) of %1 tokens</source>
        <translation>
            <numerusform>%Ln Sequenz zu %1 Tokens</numerusform>
            <numerusform>%Ln Sequenzen zu %1 Tokens</numerusform>
        </translation>
    </message>
    <message>
        <source>It fits: the fullest GPU needs %1 of %2 GiB.</source>
        <translation>Es passt: Die vollste GPU braucht %1 von %2 GiB.</translation>
    </message>
    <message>
        <source>It is tight: the fullest GPU needs %1 of %2 GiB, so try a few steps first.</source>
        <translation>Es ist knapp: Die vollste GPU braucht %1 von %2 GiB. Testen Sie erst einige Schritte.</translation>
    </message>
    <message>
        <source>It is too large: the fullest GPU needs %1 of %2 GiB.</source>
        <translation>Es ist zu groß: Die vollste GPU braucht %1 von %2 GiB.</translation>
    </message>
    <message>
        <source>It might run in %1 if every kernel is fused, as in Transformer Engine.</source>
        <translation>Es könnte in %1 laufen, wenn alle Kernel fusioniert sind, wie in Transformer Engine.</translation>
    </message>
    <message>
        <source>%1 tokens per second, at %2 of the GPUs&apos; peak speed (MFU). %3 tokens take %4, or %5 GPU-hours.</source>
        <translation>%1 Tokens pro Sekunde, bei %2 der GPU-Spitzenleistung (MFU). %3 Tokens dauern %4, also %5 GPU-Stunden.</translation>
    </message>
    <message>
        <source>Not checked against a measured run: %1.</source>
        <translation>An keinem gemessenen Lauf geprüft: %1.</translation>
    </message>
    <message>
        <source>%1: %2 per step, %3</source>
        <translation>%1: %2 je Schritt, %3</translation>
    </message>
    <message>
        <source>%1, tight.</source>
        <translation>%1, knapp.</translation>
    </message>
    <message>
        <source>%1, too large.</source>
        <translation>%1, zu groß.</translation>
    </message>
    <message>
        <source>%1 TFLOPS</source>
        <translation>%1 TFLOPS</translation>
    </message>
    <message numerus="yes">
        <source>%Ln micro-batch(es)</source>
        <translation>
            <numerusform>%Ln Mikro-Batch</numerusform>
            <numerusform>%Ln Mikro-Batches</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of state read and written ÷ %2.</source>
        <translation>%1 gelesener und geschriebener Zustand ÷ %2.</translation>
    </message>
    <message>
        <source>%1 × (%2 of matrix products at up to %3 + %4 of attention at %5 + %6 of memory-bound work at %7 + %8 of fixed costs), on an average stage.</source>
        <translation>%1 × (%2 Matrixprodukte mit bis zu %3 + %4 Attention mit %5 + %6 speichergebundene Arbeit mit %7 + %8 Fixkosten), auf einer mittleren Stufe.</translation>
    </message>
    <message>
        <source>%1 × %2 all-reduces × %3. Each adds up %4 among %5, over %6.</source>
        <translation>%1 × %2 All-Reduces × %3. Jedes addiert %4 unter %5, über %6.</translation>
    </message>
    <message>
        <source>%1 × %2 layers × %3 that attention does not hide. %4 of keys and values go around %5, over %6: once forward, and twice as much back.</source>
        <translation>%1 × %2 Schichten × %3, die Attention nicht verdeckt. %4 Keys und Values kreisen unter %5, über %6: einmal vorwärts und doppelt so viel zurück.</translation>
    </message>
    <message>
        <source>%1 × %2 all-to-alls × %3. Each takes %4 of tokens to %5 experts apiece, among %6.</source>
        <translation>%1 × %2 All-to-Alls × %3. Jedes bringt %4 an Tokens zu je %5 Experten, unter %6.</translation>
    </message>
    <message>
        <source>A token crosses the network once for each node that it visits.</source>
        <translation>Ein Token quert das Netz einmal für jeden Knoten, den es besucht.</translation>
    </message>
    <message>
        <source>%1 × %2 sends × %3, of %4 each</source>
        <translation>%1 × %2 Übergaben × %3, zu je %4</translation>
    </message>
    <message>
        <source>%1, + %2 to add up the tied embedding&apos;s gradients.</source>
        <translation>%1, + %2 zum Addieren der Gradienten des gekoppelten Embeddings.</translation>
    </message>
    <message>
        <source>(%1 stages − 1) × %2 per micro-batch ÷ %3 to fill and drain, + %4 of waiting for the slowest stage and for sends.</source>
        <translation>(%1 Stufen − 1) × %2 je Mikro-Batch ÷ %3 zum Füllen und Leeren, + %4 Warten auf die langsamste Stufe und auf Übergaben.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln chunk(s) per stage</source>
        <translation>
            <numerusform>%Ln Chunk je Stufe</numerusform>
            <numerusform>%Ln Chunks je Stufe</numerusform>
        </translation>
    </message>
    <message>
        <source>An all-reduce of gradients, 2 × %1</source>
        <translation>Ein All-Reduce der Gradienten, 2 × %1</translation>
    </message>
    <message>
        <source>An all-gather of weights, %1, + a reduce-scatter of gradients, %2</source>
        <translation>Ein All-Gather der Gewichte, %1, + ein Reduce-Scatter der Gradienten, %2</translation>
    </message>
    <message>
        <source>An all-gather of weights, %1, + %2 × a reduce-scatter of gradients, %3</source>
        <translation>Ein All-Gather der Gewichte, %1, + %2 × ein Reduce-Scatter der Gradienten, %3</translation>
    </message>
    <message>
        <source>%1, among %2 over %3. Most of what fits beside a forward pass of %4 or a backward pass of %5 is hidden, and the rest shows.</source>
        <translation>%1, unter %2 über %3. Was neben einen Vorwärtspass von %4 oder einen Rückwärtspass von %5 passt, wird größtenteils verdeckt; der Rest zählt.</translation>
    </message>
    <message>
        <source>%1 ÷ %2 shards</source>
        <translation>%1 ÷ %2 Shards</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 Parameter</translation>
    </message>
    <message>
        <source>%1 of experts</source>
        <translation>%1 in Experten</translation>
    </message>
    <message>
        <source>%1 in flight × %2 × %3</source>
        <translation>%1 in Arbeit × %2 × %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln layer(s)</source>
        <translation>
            <numerusform>%Ln Schicht</numerusform>
            <numerusform>%Ln Schichten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, kept of a micro-batch of %2 tokens.</source>
        <translation>%1, behalten von einem Mikro-Batch mit %2 Tokens.</translation>
    </message>
    <message>
        <source>%1 tokens × %2 of vocabulary ÷ TP %3 × %4 bytes.</source>
        <translation>%1 Tokens × %2 Vokabular ÷ TP %3 × %4 Byte.</translation>
    </message>
    <message>
        <source>%1 of workspace + %2 for the layer at work: its gradients, and whatever is gathered or recomputed for it.</source>
        <translation>%1 Arbeitsbereich + %2 für die aktive Schicht: ihre Gradienten und alles, was für sie gesammelt oder neu berechnet wird.</translation>
    </message>
    <message>
        <source>%1, which frameworks keep if norms, rotary and the gate are not fused.</source>
        <translation>%1, die Frameworks behalten, wenn Normen, Rotary und Gate nicht fusioniert sind.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Tokens per second</source>
        <translation>Tokens pro Sekunde</translation>
    </message>
    <message>
        <source>%1 ÷ %2.</source>
        <translation>%1 ÷ %2.</translation>
    </message>
    <message>
        <source>%1 tokens per second × %2 GFLOP per token ÷ (%3 × %4).</source>
        <translation>%1 Tokens pro Sekunde × %2 GFLOP je Token ÷ (%3 × %4).</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Ganzer Lauf</translation>
    </message>
    <message>
        <source>%1 tokens ÷ %2 per second, without restarts, evaluation or checkpoints.</source>
        <translation>%1 Tokens ÷ %2 pro Sekunde, ohne Neustarts, Evaluation und Checkpoints.</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>GPU-Stunden</translation>
    </message>
    <message>
        <source>%1 hours × %2.</source>
        <translation>%1 Stunden × %2.</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>%1 needs %2 GPUs, not %3.</source>
        <translation>%1 braucht %2 GPUs, nicht %3.</translation>
    </message>
    <message>
        <source>%1 GPUs do not divide into replicas of %2 (%3).</source>
        <translation>%1 GPUs lassen sich nicht in Repliken zu je %2 teilen (%3).</translation>
    </message>
    <message>
        <source>%1 heads do not divide by TP %2.</source>
        <translation>%1 Heads sind nicht durch TP %2 teilbar.</translation>
    </message>
    <message>
        <source>%1 KV heads neither divide by TP %2 nor divide it.</source>
        <translation>%1 KV-Heads sind weder Vielfaches noch Teiler von TP %2.</translation>
    </message>
    <message>
        <source>%1 layers are too few for PP %2.</source>
        <translation>%1 Schichten sind zu wenige für PP %2.</translation>
    </message>
    <message>
        <source>%1 layers are too few for PP %2 with %3 chunks per stage.</source>
        <translation>%1 Schichten sind zu wenige für PP %2 mit %3 Chunks je Stufe.</translation>
    </message>
    <message>
        <source>%1 tokens do not divide by CP %2.</source>
        <translation>%1 Tokens sind nicht durch CP %2 teilbar.</translation>
    </message>
    <message>
        <source>EP %1 needs experts, and this model has none.</source>
        <translation>EP %1 braucht Experten, dieses Modell hat aber keine.</translation>
    </message>
    <message>
        <source>%1 experts do not divide by EP %2.</source>
        <translation>%1 Experten sind nicht durch EP %2 teilbar.</translation>
    </message>
    <message>
        <source>EP %1 does not divide a stage&apos;s %2.</source>
        <translation>EP %1 ist kein Teiler der %2 einer Stufe.</translation>
    </message>
    <message>
        <source>a global batch of %1 does not divide by DP %2 × micro-batch %3. Use a multiple of %4.</source>
        <translation>Ein globaler Batch von %1 ist nicht durch DP %2 × Mikro-Batch %3 teilbar. Nehmen Sie ein Vielfaches von %4.</translation>
    </message>
    <message>
        <source>%1 chunks per stage need a PP above 1.</source>
        <translation>%1 Chunks je Stufe brauchen ein PP über 1.</translation>
    </message>
    <message>
        <source>ZeRO-2 and ZeRO-3 need PP 1 here, since their traffic repeats for every micro-batch. Pin PP too if you want an estimate for the pair.</source>
        <translation>ZeRO-2 und ZeRO-3 brauchen hier PP 1, da ihr Verkehr bei jedem Mikro-Batch anfällt. Legen Sie auch PP fest, um die Kombination zu berechnen.</translation>
    </message>
    <message>
        <source>%1 interleaves only if the micro-batches, here %2, are a multiple of PP %3.</source>
        <translation>%1 kann Interleaving nur, wenn die Zahl der Mikro-Batches, hier %2, ein Vielfaches von PP %3 ist.</translation>
    </message>
    <message>
        <source>%1 needs at least as many micro-batches as stages: %2 is fewer than %3.</source>
        <translation>%1 braucht mindestens so viele Mikro-Batches wie Stufen: %2 ist weniger als %3.</translation>
    </message>
    <message>
        <source>%1 cuts a sequence into %2 equal pieces, which %3 tokens do not make.</source>
        <translation>%1 teilt eine Sequenz in %2 gleiche Stücke, was mit %3 Tokens nicht aufgeht.</translation>
    </message>
    <message>
        <source>%1 needs the MLP&apos;s width of %2 to divide by TP %3.</source>
        <translation>Für %1 muss die MLP-Breite von %2 durch TP %3 teilbar sein.</translation>
    </message>
    <message>
        <source>%1 needs the KV heads, here %2, to divide by TP %3.</source>
        <translation>Für %1 muss die Zahl der KV-Heads, hier %2, durch TP %3 teilbar sein.</translation>
    </message>
    <message>
        <source>%1 needs sequence parallelism for experts with TP.</source>
        <translation>%1 braucht für Experten mit TP Sequenzparallelität.</translation>
    </message>
    <message>
        <source>%1 always runs TP with sequence parallelism.</source>
        <translation>%1 nutzt TP immer mit Sequenzparallelität.</translation>
    </message>
    <message>
        <source>%1&apos;s automatic TP has no sequence parallelism.</source>
        <translation>Das automatische TP von %1 hat keine Sequenzparallelität.</translation>
    </message>
    <message>
        <source>%1 has no interleaved schedule.</source>
        <translation>%1 kennt kein Interleaving.</translation>
    </message>
    <message>
        <source>%1 recomputes whole layers or nothing.</source>
        <translation>%1 berechnet ganze Schichten neu oder nichts.</translation>
    </message>
    <message>
        <source>%1 has no ZeRO-1: it replicates the state or shards it as ZeRO-2 and ZeRO-3 do.</source>
        <translation>%1 hat kein ZeRO-1: Es repliziert den Zustand oder teilt ihn wie ZeRO-2 und ZeRO-3.</translation>
    </message>
    <message>
        <source>%1 runs no pipeline with ZeRO-2 or ZeRO-3.</source>
        <translation>%1 kann keine Pipeline mit ZeRO-2 oder ZeRO-3.</translation>
    </message>
    <message>
        <source>%1 combines replicas with TP, PP, CP or EP only if it shards them.</source>
        <translation>%1 kombiniert Repliken nur dann mit TP, PP, CP oder EP, wenn es sie in Shards teilt.</translation>
    </message>
    <message>
        <source>%1 runs no pipeline for a model with tied embeddings.</source>
        <translation>%1 kann keine Pipeline für ein Modell mit gekoppelten Embeddings.</translation>
    </message>
    <message>
        <source>The nearest layout that it runs and that fits is %1.</source>
        <translation>Das ähnlichste Layout, das dort läuft und passt, ist %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>TP</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>CP</source>
        <translation>CP</translation>
    </message>
    <message>
        <source>PP</source>
        <translation>PP</translation>
    </message>
    <message>
        <source>DP</source>
        <translation>DP</translation>
    </message>
    <message>
        <source>Single GPU</source>
        <translation>Eine GPU</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>EP</source>
        <translation>EP</translation>
    </message>
    <message>
        <source>Chunks per stage</source>
        <translation>Chunks je Stufe</translation>
    </message>
    <message>
        <source>None</source>
        <comment>recompute</comment>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Selective</source>
        <translation>Selektiv</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>micro-batch %1</source>
        <translation>Mikro-Batch %1</translation>
    </message>
    <message>
        <source>no ZeRO</source>
        <translation>ZeRO aus</translation>
    </message>
    <message>
        <source>no recompute</source>
        <translation>Recompute aus</translation>
    </message>
    <message>
        <source>selective recompute</source>
        <translation>Recompute selektiv</translation>
    </message>
    <message>
        <source>full recompute</source>
        <translation>Recompute voll</translation>
    </message>
    <message>
        <source>sequence parallelism</source>
        <translation>Sequenzparallelität</translation>
    </message>
    <message>
        <source>no sequence parallelism</source>
        <translation>Sequenzparallelität aus</translation>
    </message>
    <message>
        <source> by </source>
        <comment>TP 8 by DP 32</comment>
        <translation> mal </translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>für %1</translation>
    </message>
    <message>
        <source>compute</source>
        <translation>das Rechnen</translation>
    </message>
    <message>
        <source>TP traffic over %1</source>
        <translation>TP-Verkehr über %1</translation>
    </message>
    <message>
        <source>CP traffic over %1</source>
        <translation>CP-Verkehr über %1</translation>
    </message>
    <message>
        <source>sends between stages</source>
        <translation>die Übergabe zwischen Stufen</translation>
    </message>
    <message>
        <source>the pipeline&apos;s bubble</source>
        <translation>die Blase der Pipeline</translation>
    </message>
    <message>
        <source>the optimizer step</source>
        <translation>das Optimierer-Update</translation>
    </message>
    <message>
        <source>Compute is %1 of a step; the bottleneck is %2, with %3.</source>
        <translation>Rechnen macht %1 eines Schritts aus; Engpass ist %2, mit %3.</translation>
    </message>
    <message>
        <source>just as fast</source>
        <translation>genauso schnell</translation>
    </message>
    <message>
        <source>%1 slower: it spends %2 more on %3</source>
        <translation>%1 langsamer: Es braucht %2 mehr für %3</translation>
    </message>
    <message>
        <source>recomputing</source>
        <translation>Recompute</translation>
    </message>
    <message>
        <source>compute, in smaller pieces</source>
        <translation>das Rechnen in kleineren Stücken</translation>
    </message>
    <message>
        <source>%1 of %2 layouts fit</source>
        <translation>%1 von %2 Layouts passen</translation>
    </message>
    <message>
        <source>It is the fastest that fits, but tight, with only %1 to spare.</source>
        <translation>Es ist das schnellste passende, aber knapp, mit nur %1 Reserve.</translation>
    </message>
    <message>
        <source>It is the fastest that fits, with %1 to spare.</source>
        <translation>Es ist das schnellste passende, mit %1 Reserve.</translation>
    </message>
    <message>
        <source>%1 has room, and is %2 slower.</source>
        <translation>%1 hat Platz und ist %2 langsamer.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 ist %2.</translation>
    </message>
    <message>
        <source>%1 would be %2 quicker, but needs %3.</source>
        <translation>%1 wäre %2 schneller, braucht aber %3.</translation>
    </message>
    <message>
        <source>sequences of %1 tokens</source>
        <translation>Sequenzen zu %1 Tokens</translation>
    </message>
    <message>
        <source>unpinning %1</source>
        <translation>Freigabe von %1</translation>
    </message>
    <message>
        <source>unpinning every setting</source>
        <translation>Freigabe aller Optionen</translation>
    </message>
    <message>
        <source>Nothing fits. The closest, %1, needs %2 of %3 GiB.</source>
        <translation>Nichts passt. Am nächsten kommt %1: Es braucht %2 von %3 GiB.</translation>
    </message>
    <message>
        <source>Neither more GPUs nor a shorter sequence is enough by itself.</source>
        <translation>Weder mehr GPUs noch eine kürzere Sequenz genügen allein.</translation>
    </message>
    <message>
        <source>It would fit with %1.</source>
        <translation>Passen würde es mit %1.</translation>
    </message>
    <message>
        <source>, or with </source>
        <translation>, oder mit </translation>
    </message>
    <message>
        <source>%1&apos;s pick, %2,</source>
        <translation>Der Vorschlag aus „%1“, %2,</translation>
    </message>
    <message>
        <source>%1 cannot run this job: %2</source>
        <translation>%1 kann diesen Job nicht ausführen: %2</translation>
    </message>
    <message>
        <source>%1 is outside the search, because of the pinned settings.</source>
        <translation>%1 liegt wegen der Festlegungen außerhalb der Suche.</translation>
    </message>
    <message>
        <source>%1 does not fit once activations are counted.</source>
        <translation>%1 passt nicht, sobald Aktivierungen mitzählen.</translation>
    </message>
    <message>
        <source>%1 + %2 = %3 ms</source>
        <translation>%1 + %2 = %3 ms</translation>
    </message>
    <message>
        <source>%1, all of it compute</source>
        <translation>%1, reine Rechenzeit</translation>
    </message>
    <message>
        <source>%3 ms, of which %1 is compute and %2 communication</source>
        <translation>%3 ms, davon %1 Rechnen und %2 Kommunikation</translation>
    </message>
    <message>
        <source>That is slower than fewer GPUs.</source>
        <translation>Das ist langsamer als mit weniger GPUs.</translation>
    </message>
    <message>
        <source>It is fastest on %1: more make it slower.</source>
        <translation>Am schnellsten ist es auf %1: Mehr bremsen.</translation>
    </message>
    <message>
        <source>On %1 it is %2 times as fast as on one.</source>
        <translation>Auf %1 ist es %2-mal so schnell wie auf einer.</translation>
    </message>
    <message>
        <source>%1 (file)</source>
        <translation>%1 (Datei)</translation>
    </message>
    <message>
        <source>%1 parameters, %2 active</source>
        <translation>%1 Parameter, %2 aktiv</translation>
    </message>
    <message>
        <source>The config names no model family, so the parameter count is approximate.</source>
        <translation>Die Konfiguration nennt keine Modellfamilie, die Parameterzahl ist daher geschätzt.</translation>
    </message>
    <message>
        <source>Shardwise does not know the family &quot;%1&quot;, so the parameter count is approximate.</source>
        <translation>Shardwise kennt die Familie „%1“ nicht, die Parameterzahl ist daher geschätzt.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1, %2 TFLOPS, %3</source>
        <translation>%1, %2 TFLOPS, %3</translation>
    </message>
    <message>
        <source>%1 on %2 × %3</source>
        <translation>%1 auf %2 × %3</translation>
    </message>
    <message>
        <source>Training takes %1: %2 of weights, %3 of gradients and %4 of optimizer state.</source>
        <translation>Das Training braucht %1: %2 Gewichte, %3 Gradienten und %4 Optimiererzustand.</translation>
    </message>
    <message>
        <source>A GPU has %1, of which %2 is usable; the rest is kept for activations.</source>
        <translation>Eine GPU hat %1, davon sind %2 nutzbar; der Rest bleibt für Aktivierungen.</translation>
    </message>
    <message>
        <source>Each GPU needs %1</source>
        <translation>Jede GPU braucht %1</translation>
    </message>
    <message>
        <source>At TP %1 × PP %2 each GPU needs %3</source>
        <translation>Bei TP %1 × PP %2 braucht jede GPU %3</translation>
    </message>
    <message>
        <source>%1, within its %2.</source>
        <translation>%1, das passt in ihre %2.</translation>
    </message>
    <message>
        <source>%1, more than its %2.</source>
        <translation>%1, mehr als ihre %2.</translation>
    </message>
    <message>
        <source>One replica has no gradients to exchange.</source>
        <translation>Eine einzelne Replik tauscht keine Gradienten aus.</translation>
    </message>
    <message>
        <source>The gradients are sent piece by piece during that pass, so the GPUs wait only for the last piece.</source>
        <translation>Die Gradienten gehen schon währenddessen in Buckets hinaus, daher zählt nur der letzte Bucket.</translation>
    </message>
    <message>
        <source>So the GPUs wait about %1 in each step. Use less DP or more PP, or accept it.</source>
        <translation>Die GPUs warten also etwa %1 je Schritt. Nehmen Sie weniger DP oder mehr PP, oder nehmen Sie es hin.</translation>
    </message>
    <message>
        <source>Does it fit on one GPU?</source>
        <translation>Passt es auf eine GPU?</translation>
    </message>
    <message>
        <source>Does it fit when TP splits it?</source>
        <translation>Passt es, wenn TP es teilt?</translation>
    </message>
    <message>
        <source>Does a pipeline make it fit?</source>
        <translation>Passt es mit einer Pipeline?</translation>
    </message>
    <message>
        <source>Is the gradient exchange hidden?</source>
        <translation>Bleibt der Gradientenaustausch verdeckt?</translation>
    </message>
    <message>
        <source>Step %1 settled it.</source>
        <translation>Schritt %1 hat es geklärt.</translation>
    </message>
    <message>
        <source>There is no layout.</source>
        <translation>Es gibt kein Layout.</translation>
    </message>
    <message>
        <source>Skipped.</source>
        <translation>Entfällt.</translation>
    </message>
    <message>
        <source>Yes.</source>
        <translation>Ja.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nein.</translation>
    </message>
    <message>
        <source>It does not fit.</source>
        <translation>Es passt nicht.</translation>
    </message>
    <message>
        <source>%1. Each GPU holds %2, which is %3.</source>
        <translation>%1. Jede GPU hält %2, also %3.</translation>
    </message>
    <message>
        <source>TP %1 would use links %2 times slower. For %3 a whole step would take %4 times as long.</source>
        <translation>TP %1 würde %2-mal langsamere Links nutzen. Für %3 würde ein ganzer Schritt %4-mal so lange dauern.</translation>
    </message>
    <message>
        <source>W is %1, cut by columns over %2.</source>
        <translation>W ist %1, nach Spalten auf %2 verteilt.</translation>
    </message>
    <message>
        <source>W is %1, cut by rows over %2.</source>
        <translation>W ist %1, nach Zeilen auf %2 verteilt.</translation>
    </message>
    <message>
        <source>W is %1, cut by rows over %2. W2 follows, cut by columns.</source>
        <translation>W ist %1, nach Zeilen auf %2 verteilt. Es folgt W2, nach Spalten geteilt.</translation>
    </message>
    <message>
        <source>What shape is the shard of W on GPU %1?</source>
        <translation>Welche Form hat der Shard von W auf GPU %1?</translation>
    </message>
    <message>
        <source>The last GPU takes any remainder.</source>
        <translation>Einen Rest übernimmt die letzte GPU.</translation>
    </message>
    <message>
        <source>%1 ÷ %2 is %3, with %4 left over. The other side stays whole.</source>
        <translation>%1 ÷ %2 ist %3, Rest %4. Die andere Seite bleibt ganz.</translation>
    </message>
    <message>
        <source>In row %1 of W2, GPU %2 holds %3. Its ReLU gave %4.</source>
        <translation>In Zeile %1 von W2 hält GPU %2 die Werte %3. Ihre ReLU ergab %4.</translation>
    </message>
    <message>
        <source>In row %1 of W, GPU %2 holds %3. Of x it has %4.</source>
        <translation>In Zeile %1 von W hält GPU %2 die Werte %3. Von x hat sie %4.</translation>
    </message>
    <message>
        <source>What does GPU %1 get for row %2?</source>
        <translation>Was erhält GPU %1 für Zeile %2?</translation>
    </message>
    <message>
        <source>Multiply pair by pair, and add: %1.</source>
        <translation>Paarweise multiplizieren und addieren: %1.</translation>
    </message>
    <message>
        <source>What will row %1 of Y be?</source>
        <translation>Was ergibt Zeile %1 von Y?</translation>
    </message>
    <message>
        <source>GPU %1 holds %2 of W, and has computed %3.</source>
        <translation>GPU %1 hält %2 von W und hat %3 berechnet.</translation>
    </message>
    <message>
        <source>An all-gather adds nothing up: row %1 is what GPU %2 computed for it.</source>
        <translation>Ein All-Gather addiert nichts: Zeile %1 ist das, was GPU %2 dafür berechnet hat.</translation>
    </message>
    <message>
        <source>For row %1 the GPUs have computed %2.</source>
        <translation>Für Zeile %1 haben die GPUs %2 berechnet.</translation>
    </message>
    <message>
        <source>The all-reduce adds the partials: %1 = %2.</source>
        <translation>Das All-Reduce addiert die Teilsummen: %1 = %2.</translation>
    </message>
    <message>
        <source>Which collective gives every GPU all of Y?</source>
        <translation>Welches Kollektiv gibt jeder GPU ganz Y?</translation>
    </message>
    <message>
        <source>None is needed</source>
        <translation>Keines ist nötig</translation>
    </message>
    <message>
        <source>An all-reduce</source>
        <translation>Ein All-Reduce</translation>
    </message>
    <message>
        <source>An all-gather</source>
        <translation>Ein All-Gather</translation>
    </message>
    <message>
        <source>How many steps does a ring all-reduce take on %1?</source>
        <translation>Wie viele Schritte braucht ein Ring-All-Reduce auf %1?</translation>
    </message>
    <message>
        <source>In one step, every GPU sends one chunk to the next.</source>
        <translation>In einem Schritt sendet jede GPU einen Chunk an die nächste.</translation>
    </message>
    <message>
        <source>A chunk passes the other GPUs once to be summed, and once more to be handed round: 2 × (%1 − 1) = %2.</source>
        <translation>Ein Chunk passiert die anderen GPUs einmal zum Addieren und noch einmal zum Verteilen: 2 × (%1 − 1) = %2.</translation>
    </message>
    <message>
        <source>On %1 the largest shard is %2, or %3 bytes.</source>
        <translation>Auf %1 ist der größte Shard %2, also %3 Byte.</translation>
    </message>
    <message>
        <source>W is %1, at %2 bytes per number. It is cut by columns, and the last GPU takes any remainder.</source>
        <translation>W ist %1, mit %2 Byte je Zahl. Geteilt wird nach Spalten, einen Rest übernimmt die letzte GPU.</translation>
    </message>
    <message>
        <source>W is %1, at %2 bytes per number. It is cut by rows, and the last GPU takes any remainder.</source>
        <translation>W ist %1, mit %2 Byte je Zahl. Geteilt wird nach Zeilen, einen Rest übernimmt die letzte GPU.</translation>
    </message>
    <message>
        <source>A GPU has room for %1 bytes of W. How few GPUs will do?</source>
        <translation>Eine GPU fasst %1 Byte von W. Wie viele GPUs sind mindestens nötig?</translation>
    </message>
    <message>
        <source>The layer may take %1. How few GPUs will do?</source>
        <translation>Die Schicht darf %1 dauern. Wie viele GPUs sind mindestens nötig?</translation>
    </message>
    <message>
        <source>None of these is fast enough</source>
        <translation>Nichts davon ist schnell genug</translation>
    </message>
    <message>
        <source>One GPU computes a layer of your model in %1. Split, the GPUs share that work, but their all-reduces take %2.</source>
        <translation>Eine GPU berechnet eine Schicht Ihres Modells in %1. Mehrere teilen sich diese Arbeit, doch ihre All-Reduces dauern %2.</translation>
    </message>
    <message>
        <source>Divide the compute, then add the all-reduces.</source>
        <translation>Die Rechenzeit teilen, dann die All-Reduces addieren.</translation>
    </message>
    <message>
        <source>The %1 replicas work on different data and average their gradients.</source>
        <translation>Die %1 Repliken bearbeiten verschiedene Daten und mitteln ihre Gradienten.</translation>
    </message>
    <message>
        <source>The %1 replicas work on different data and share out the optimizer state.</source>
        <translation>Die %1 Repliken bearbeiten verschiedene Daten und teilen den Optimiererzustand auf.</translation>
    </message>
    <message>
        <source>The %1 replicas work on different data and share out the gradients and optimizer state.</source>
        <translation>Die %1 Repliken bearbeiten verschiedene Daten und teilen Gradienten und Optimiererzustand auf.</translation>
    </message>
    <message>
        <source>The %1 replicas share out everything, and fetch each layer&apos;s weights when they need them.</source>
        <translation>Die %1 Repliken teilen alles auf und holen die Gewichte jeder Schicht bei Bedarf.</translation>
    </message>
    <message>
        <source>The whole training state fits on one GPU, so each keeps a full copy.</source>
        <translation>Der ganze Trainingszustand passt auf eine GPU, also hält jede eine volle Kopie.</translation>
    </message>
    <message>
        <source>One GPU cannot hold the whole training state, but it does not have to.</source>
        <translation>Eine GPU kann nicht den ganzen Trainingszustand halten, muss es aber auch nicht.</translation>
    </message>
    <message>
        <source>One GPU is too small for the weights, so the layers are cut into %1 stages.</source>
        <translation>Eine GPU ist zu klein für die Gewichte, also werden die Schichten in %1 Stufen geteilt.</translation>
    </message>
    <message>
        <source>Even %1 on %2 are too small for the weights, so the layers are cut into %3 stages of %1 each.</source>
        <translation>Selbst %1 an %2 sind zu klein für die Gewichte, also werden die Schichten in %3 Stufen zu je %1 geteilt.</translation>
    </message>
    <message>
        <source>That pipeline takes %1.</source>
        <translation>Diese Pipeline braucht %1.</translation>
    </message>
    <message numerus="yes">
        <source>TP %1 would not divide the %Ln attention head(s).</source>
        <translation>
            <numerusform>TP %1 ginge bei %Ln Attention-Head nicht auf.</numerusform>
            <numerusform>TP %1 ginge bei %Ln Attention-Heads nicht auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>TP %1 would not divide the %2.</source>
        <translation>TP %1 ginge bei %2 nicht auf.</translation>
    </message>
    <message>
        <source>Training takes %1 GiB, and with %2 only %3 GiB is usable, however it is split.</source>
        <translation>Das Training braucht %1 GiB, mit %2 sind aber nur %3 GiB nutzbar, wie man auch teilt.</translation>
    </message>
    <message numerus="yes">
        <source>There is enough memory, but %1 divide badly: no TP × PP that divides them is large enough and has at most one stage for each of the %Ln layer(s).</source>
        <translation>
            <numerusform>Der Speicher reicht, aber %1 lassen sich schlecht teilen: Kein TP × PP, das aufgeht, ist groß genug und hat bei %Ln Schicht höchstens eine Stufe.</numerusform>
            <numerusform>Der Speicher reicht, aber %1 lassen sich schlecht teilen: Kein TP × PP, das aufgeht, ist groß genug und hat höchstens eine Stufe für jede der %Ln Schichten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is enough memory in all, but a stage is too large for these GPUs even with the %Ln layer(s) cut as finely as they can be.</source>
        <translation>
            <numerusform>Der Speicher reicht insgesamt, aber eine Stufe ist für diese GPUs zu groß, selbst wenn man %Ln Schicht so fein wie möglich teilt.</numerusform>
            <numerusform>Der Speicher reicht insgesamt, aber eine Stufe ist für diese GPUs zu groß, selbst wenn man die %Ln Schichten so fein wie möglich teilt.</numerusform>
        </translation>
    </message>
    <message>
        <source>No count up to %1 fits by this rule: try a GPU with more memory.</source>
        <translation>Nach dieser Regel passt keine Anzahl bis %1. Versuchen Sie eine GPU mit mehr Speicher.</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>Passt nicht</translation>
    </message>
    <message>
        <source>ZeRO + DP</source>
        <translation>ZeRO + DP</translation>
    </message>
    <message>
        <source>The weights alone would fit, but not the rest.</source>
        <translation>Die Gewichte allein würden passen, der Rest nicht.</translation>
    </message>
    <message>
        <source>ZeRO-3 is a last resort here: the weights cross slow links on every pass.</source>
        <translation>ZeRO-3 ist hier das letzte Mittel: Die Gewichte queren in jedem Durchlauf langsame Links.</translation>
    </message>
    <message>
        <source>The %1 layers do not divide into %2 equal stages: a GPU on the longest holds %3, which leaves less room for activations.</source>
        <translation>Die %1 Schichten ergeben keine %2 gleichen Stufen: Eine GPU der längsten hält %3, was weniger Platz für Aktivierungen lässt.</translation>
    </message>
    <message>
        <source>This model has experts. The rule knows nothing of expert parallelism, which may do better.</source>
        <translation>Dieses Modell hat Experten. Die Regel kennt keine Expertenparallelität, die besser sein könnte.</translation>
    </message>
    <message>
        <source>Overhead is %1.</source>
        <translation>Der Overhead beträgt %1.</translation>
    </message>
    <message>
        <source>Overhead is %1: %2.</source>
        <translation>Der Overhead beträgt %1: %2.</translation>
    </message>
    <message>
        <source>Estimated for %1 sequences of %2 tokens</source>
        <translation>Geschätzt für %1 Sequenzen zu %2 Tokens je Schritt</translation>
    </message>
    <message>
        <source>%1, over %2 at %3 one way.</source>
        <translation>%1, über %2 mit %3 je Richtung.</translation>
    </message>
    <message>
        <source>%1, over %2 at %3 and a network at %4, per GPU and one way.</source>
        <translation>%1, über %2 mit %3 und ein Netz mit %4, je GPU und Richtung.</translation>
    </message>
    <message>
        <source>Result: %1.</source>
        <translation>Ergebnis: %1.</translation>
    </message>
    <message>
        <source>Each GPU holds %1 of its usable %2.</source>
        <translation>Jede GPU hält %1 von nutzbaren %2.</translation>
    </message>
    <message>
        <source>Training takes %1 in all.</source>
        <translation>Das Training braucht insgesamt %1.</translation>
    </message>
    <message>
        <source>Result: it does not fit.</source>
        <translation>Ergebnis: Es passt nicht.</translation>
    </message>
    <message>
        <source>%1 parameters × %2 bytes</source>
        <translation>%1 Parameter × %2 Byte</translation>
    </message>
    <message>
        <source>%1 parameters at %2 bytes each take %3</source>
        <translation>%1 Parameter zu je %2 Byte belegen %3</translation>
    </message>
    <message>
        <source>No other GPU to share with</source>
        <translation>Eine GPU kann mit keiner teilen</translation>
    </message>
    <message>
        <source>With no other GPU to share with, it still holds %1</source>
        <translation>Ohne weitere GPU zum Teilen hält sie weiterhin %1</translation>
    </message>
    <message>
        <source>%1: %2 ÷ %3</source>
        <translation>%1: %2 ÷ %3</translation>
    </message>
    <message>
        <source>%1: %2 + %3 ÷ %4</source>
        <translation>%1: %2 + %3 ÷ %4</translation>
    </message>
    <message>
        <source>All the weights on one GPU</source>
        <translation>Alle Gewichte auf einer GPU</translation>
    </message>
    <message>
        <source>With no group to split them over, the weights take %1</source>
        <translation>Ohne Gruppe zum Verteilen belegen die Gewichte %1</translation>
    </message>
    <message>
        <source>%1 ÷ %2 on %3</source>
        <translation>%1 ÷ %2 an %3</translation>
    </message>
    <message>
        <source>%1 of weights over %2 on %3 give each %4</source>
        <translation>%1 Gewichte auf %2 an %3 ergeben je %4</translation>
    </message>
    <message>
        <source>Question %1 of %2: %3</source>
        <translation>Frage %1 von %2: %3</translation>
    </message>
    <message>
        <source>ZeRO-%1</source>
        <translation>ZeRO-%1</translation>
    </message>
    <message>
        <source>Weights, gradients and optimizer state</source>
        <translation>Gewichte, Gradienten und Optimierer</translation>
    </message>
    <message>
        <source>Can ZeRO shard it?</source>
        <translation>Kann ZeRO es aufteilen?</translation>
    </message>
    <message>
        <source>The same, shared out over all GPUs</source>
        <translation>Dasselbe, auf alle GPUs verteilt</translation>
    </message>
    <message>
        <source>Do the weights alone fit?</source>
        <translation>Passen die Gewichte allein?</translation>
    </message>
    <message>
        <source>The weights, split over one NVLink group</source>
        <translation>Die Gewichte auf einer NVLink-Gruppe</translation>
    </message>
    <message>
        <source>Question %1 settled it</source>
        <translation>Frage %1 hat es geklärt</translation>
    </message>
    <message>
        <source>Skipped: question %1 settled it.</source>
        <translation>Entfällt: Frage %1 hat es geklärt.</translation>
    </message>
    <message>
        <source>≤ %1</source>
        <translation>≤ %1</translation>
    </message>
    <message>
        <source>&gt; %1</source>
        <translation>&gt; %1</translation>
    </message>
    <message>
        <source>%1 GiB usable</source>
        <translation>%1 GiB nutzbar</translation>
    </message>
    <message>
        <source>%1 Yes.</source>
        <translation>%1 Ja.</translation>
    </message>
    <message>
        <source>%1 No.</source>
        <translation>%1 Nein.</translation>
    </message>
    <message>
        <source>Yes. %1, within the usable %2.</source>
        <translation>Ja. %1, das passt in die nutzbaren %2.</translation>
    </message>
    <message>
        <source>No. %1, more than the usable %2.</source>
        <translation>Nein. %1, mehr als die nutzbaren %2.</translation>
    </message>
    <message>
        <source>Only stage 3 fits, over slow links</source>
        <translation>Nur Stufe 3, über langsame Links</translation>
    </message>
    <message>
        <source>Only stage 3 would fit, over slow links.</source>
        <translation>Nur Stufe 3 würde passen, über langsame Links.</translation>
    </message>
    <message>
        <source>Memory per GPU is %1, of %2 GiB in all.</source>
        <translation>Der Speicher je GPU beträgt %1, von insgesamt %2 GiB.</translation>
    </message>
    <message>
        <source>Training takes %1 GiB, and %2 GiB is usable.</source>
        <translation>Das Training braucht %1 GiB, nutzbar sind %2 GiB.</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %Ln layer(s): %2. %3.</source>
        <translation>
            <numerusform>%1, mit %Ln Schicht: %2. %3.</numerusform>
            <numerusform>%1, mit %Ln Schichten: %2. %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Capacity %1</source>
        <translation>Kapazität %1</translation>
    </message>
    <message>
        <source>%1. Of the layouts nearest the best, %2 fit and %3 are too large. Their steps take from %4 to %5.</source>
        <translation>%1. Von den Layouts nahe dem besten passen %2, und %3 sind zu groß. Ihre Schritte dauern %4 bis %5.</translation>
    </message>
    <message>
        <source>Nothing fits on any of these GPU counts.</source>
        <translation>Bei keiner dieser GPU-Anzahlen passt etwas.</translation>
    </message>
    <message>
        <source>%1: no layout fits.</source>
        <translation>%1: Kein Layout passt.</translation>
    </message>
    <message>
        <source>ranks 0 to %1</source>
        <translation>Ränge 0 bis %1</translation>
    </message>
    <message>
        <source>ranks 0 to %1 in steps of %2</source>
        <translation>Ränge 0 bis %1 im Abstand von %2</translation>
    </message>
    <message>
        <source>No pipeline</source>
        <translation>Keine Pipeline</translation>
    </message>
    <message>
        <source>1F1B</source>
        <translation>1F1B</translation>
    </message>
    <message>
        <source>Interleaved 1F1B</source>
        <translation>1F1B mit Interleaving</translation>
    </message>
    <message>
        <source>%1. The bubble is %2, or %3 of the step.</source>
        <translation>%1. Die Blase dauert %2, also %3 des Schritts.</translation>
    </message>
    <message>
        <source>Stage %1 starts after %2. A micro-batch takes %3 forward and %4 back. It is idle for %5 of the step.</source>
        <translation>Stufe %1 beginnt nach %2. Ein Mikro-Batch dauert %3 vorwärts und %4 rückwärts. Die Stufe ruht während %5 des Schritts.</translation>
    </message>
    <message>
        <source>Back at the start.</source>
        <translation>Wieder am Anfang.</translation>
    </message>
    <message>
        <source>Evaluating.</source>
        <translation>Auswertung läuft.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Going on.</source>
        <translation>Es geht weiter.</translation>
    </message>
    <message>
        <source>One of %1. By default the system&apos;s.</source>
        <translation>Eine von %1. Standard: die des Systems.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe zeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version zeigen.</translation>
    </message>
    <message>
        <source>%1 --help lists the options.</source>
        <translation>%1 --help listet die Optionen auf.</translation>
    </message>
    <message>
        <source>Usage: %1
%2
Example:
  %3</source>
        <translation>Aufruf: %1
%2
Beispiel:
  %3</translation>
    </message>
    <message>
        <source>The number of GPUs.</source>
        <translation>Die Anzahl der GPUs.</translation>
    </message>
    <message>
        <source>Output of nvidia-smi topo -m, ibstat and the like. May be repeated.</source>
        <translation>Ausgabe von nvidia-smi topo -m, ibstat und Ähnlichem. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Read what nvidia-smi topo -m, ibstat and the like print, and say what it means.</source>
        <translation>Die Ausgabe von nvidia-smi topo -m, ibstat und Ähnlichem lesen und erklären.</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Ein JSON-Objekt ausgeben.</translation>
    </message>
    <message>
        <source>%1 For example: %2</source>
        <translation>%1 Zum Beispiel: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>„%1“ ist ein Argument zu viel.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>Memory per GPU</source>
        <translation>Speicher je GPU</translation>
    </message>
    <message>
        <source>Total training memory</source>
        <translation>Trainingsspeicher gesamt</translation>
    </message>
    <message>
        <source>Choose a parallelism strategy by three questions.</source>
        <translation>Mit drei Fragen zu einer Parallelisierungsstrategie.</translation>
    </message>
    <message>
        <source>Print a framework&apos;s settings instead.</source>
        <translation>Stattdessen die Konfiguration für ein Framework ausgeben.</translation>
    </message>
    <message>
        <source>Stage %1 of %2:</source>
        <translation>Stufe %1 von %2:</translation>
    </message>
    <message>
        <source>A step takes %1:</source>
        <translation>Ein Schritt dauert %1:</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Estimate one layout&apos;s memory and step time, part by part.</source>
        <translation>Ein Layout durchrechnen: Speicher und Schrittzeit, Teil für Teil.</translation>
    </message>
    <message>
        <source>GPUs in one node. By default, what is usual for the type.</source>
        <translation>GPUs in einem Knoten. Standard: wie für den Typ üblich.</translation>
    </message>
    <message>
        <source>One node&apos;s network in Gb/s, all ports together.</source>
        <translation>Das Netz eines Knotens in Gb/s, alle Ports zusammen.</translation>
    </message>
    <message>
        <source>The commands, each with its own --help:
%1</source>
        <translation>Die Befehle, jeder mit eigenem --help:
%1</translation>
    </message>
    <message>
        <source>Give a command.</source>
        <translation>Geben Sie einen Befehl an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command.</source>
        <translation>„%1“ ist kein Befehl.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Active for a token</source>
        <translation>Aktiv je Token</translation>
    </message>
    <message>
        <source>Training memory</source>
        <translation>Trainingsspeicher</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Hidden size</source>
        <translation>Modellbreite</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>Heads</translation>
    </message>
    <message>
        <source>%1 of size %2</source>
        <translation>%1 der Größe %2</translation>
    </message>
    <message>
        <source>Latent key-value rank</source>
        <translation>Latenter Key-Value-Rang</translation>
    </message>
    <message>
        <source>Key-value heads</source>
        <translation>Key-Value-Heads</translation>
    </message>
    <message>
        <source>Gated MLP width</source>
        <translation>Gated-MLP-Breite</translation>
    </message>
    <message>
        <source>MLP width</source>
        <translation>MLP-Breite</translation>
    </message>
    <message>
        <source>Vocabulary (tied)</source>
        <translation>Vokabular (gekoppelt)</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>Vokabular</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>Experten</translation>
    </message>
    <message>
        <source>%1 of width %2, %3 for a token</source>
        <translation>%1 der Breite %2, %3 je Token</translation>
    </message>
    <message>
        <source>The shape is a typical one for this size.</source>
        <translation>Die Form ist eine für diese Größe typische.</translation>
    </message>
    <message>
        <source>No layout</source>
        <translation>Kein Layout</translation>
    </message>
    <message>
        <source>How many layouts to list. 10 by default.</source>
        <translation>Wie viele Layouts gelistet werden. Standard: 10.</translation>
    </message>
    <message>
        <source>List only the fastest of those with the same TP, PP, CP and EP.</source>
        <translation>Bei gleichem TP, PP, CP und EP nur das schnellste auflisten.</translation>
    </message>
    <message>
        <source>Rank every layout that fits. A layout option pins that setting.</source>
        <translation>Alle passenden Layouts ordnen. Eine Layout-Option legt ihren Wert fest.</translation>
    </message>
    <message>
        <source>Tensor parallelism.</source>
        <translation>Tensorparallelität.</translation>
    </message>
    <message>
        <source>Pipeline stages.</source>
        <translation>Pipeline-Stufen.</translation>
    </message>
    <message>
        <source>Context parallelism.</source>
        <translation>Kontextparallelität.</translation>
    </message>
    <message>
        <source>Expert parallelism.</source>
        <translation>Expertenparallelität.</translation>
    </message>
    <message>
        <source>Sequences in a micro-batch.</source>
        <translation>Sequenzen je Mikro-Batch.</translation>
    </message>
    <message>
        <source>Chunks of layers on each stage, to interleave.</source>
        <translation>Chunks von Schichten je Stufe, für Interleaving.</translation>
    </message>
    <message>
        <source>The ZeRO stage, 0 to 3.</source>
        <translation>Die ZeRO-Stufe, 0 bis 3.</translation>
    </message>
    <message>
        <source>What the backward pass computes again.</source>
        <translation>Was der Rückwärtspass neu berechnet.</translation>
    </message>
    <message>
        <source>Whether TP also splits the norms, by tokens.</source>
        <translation>Ob TP auch die Normen teilt, nach Tokens.</translation>
    </message>
    <message>
        <source>The attention kernel. flash by default.</source>
        <translation>Der Attention-Kernel. Standard: flash.</translation>
    </message>
    <message>
        <source>What has to fit: weights, or the training state.</source>
        <translation>Was passen muss: die Gewichte (weights) oder der Trainingszustand (training).</translation>
    </message>
    <message>
        <source>How long a backward pass takes. By default it is estimated.</source>
        <translation>Dauer eines Rückwärtspasses. Standard: geschätzt.</translation>
    </message>
    <message>
        <source>Size TP, PP and DP in four steps, as tutorials do.</source>
        <translation>TP, PP und DP in vier Schritten auslegen, wie in Tutorials.</translation>
    </message>
    <message>
        <source>Picks the numbers.</source>
        <translation>Bestimmt die Zahlen.</translation>
    </message>
    <message>
        <source>Run one forward pass through a sharded matrix of small numbers.</source>
        <translation>Einen Vorwärtspass durch eine geteilte Matrix kleiner Zahlen rechnen.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Add --screenshot FILE.png for a picture, or use the command line: shardwise-cli --help.</source>
        <translation>Es gibt kein Display für ein Fenster. Ergänzen Sie --screenshot FILE.png für ein Bild, oder nutzen Sie die Kommandozeile: shardwise-cli --help.</translation>
    </message>
    <message>
        <source>Presenting</source>
        <translation>Präsentation</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>a width and a height, such as 1280x800</source>
        <translation>eine Breite und eine Höhe wie 1280x800</translation>
    </message>
    <message>
        <source>%1: give %2, not &quot;%3&quot;.</source>
        <translation>%1: Geben Sie %2 an, nicht „%3“.</translation>
    </message>
    <message>
        <source>Start the screen&apos;s questions, pass or search at once.</source>
        <translation>Auswertung, Durchlauf oder Suche sofort starten.</translation>
    </message>
    <message>
        <source>Show no animation.</source>
        <translation>Keine Animation zeigen.</translation>
    </message>
    <message>
        <source>The size of text, from 1 to 2.</source>
        <translation>Die Textgröße, von 1 bis 2.</translation>
    </message>
    <message>
        <source>The window&apos;s size in pixels.</source>
        <translation>Die Fenstergröße in Pixeln.</translation>
    </message>
    <message>
        <source>Save a picture once nothing moves, and exit.</source>
        <translation>Ein Bild speichern, sobald alles stillsteht, und beenden.</translation>
    </message>
    <message>
        <source>Learn, teach and plan how a large model is split across GPUs.</source>
        <translation>Lernen, lehren und planen, wie ein großes Modell auf GPUs verteilt wird.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>8 on NVLink</comment>
        <translation>%1 an %2</translation>
    </message>
    <message>
        <source>In your code, load the model with attn_implementation=&quot;%1&quot; and feed it sequences of %2 tokens.</source>
        <translation>Laden Sie das Modell in Ihrem Code mit attn_implementation=&quot;%1&quot; und geben Sie ihm Sequenzen mit %2 Tokens.</translation>
    </message>
    <message>
        <source>PP is set in code: PipelineModule(layers, num_stages=%1, partition_method=&quot;type:DecoderLayer&quot;).</source>
        <translation>PP wird im Code gesetzt: PipelineModule(layers, num_stages=%1, partition_method=&quot;type:DecoderLayer&quot;).</translation>
    </message>
    <message>
        <source>That puts the longer stages first. To get the stages of the estimate, list the embedding, the layers, the norm and the head, and override _partition_layers to set the bounds [%1].</source>
        <translation>Das stellt die längeren Stufen nach vorn. Für die berechneten Stufen listen Sie Embedding, Schichten, Norm und Ausgabekopf auf und überschreiben _partition_layers mit den Grenzen [%1].</translation>
    </message>
    <message>
        <source>Build the model under deepspeed.zero.Init, or each GPU first holds all of it.</source>
        <translation>Bauen Sie das Modell unter deepspeed.zero.Init auf, sonst hält jede GPU es zuerst ganz.</translation>
    </message>
    <message>
        <source>Its ZeRO-2 adds gradients up in 16 bits, whatever grad_accum_dtype says.</source>
        <translation>Sein ZeRO-2 summiert Gradienten in 16 Bit, gleich was grad_accum_dtype sagt.</translation>
    </message>
    <message>
        <source>Balancing the experts is left to the model&apos;s code, such as output_router_logits=True.</source>
        <translation>Der Lastausgleich der Experten bleibt dem Code des Modells überlassen, etwa mit output_router_logits=True.</translation>
    </message>
    <message>
        <source>Source it in bash and start pretrain_gpt.py on %1 with &quot;${MEGATRON_ARGS[@]}&quot;. Add your data and tokenizer, --lr, --train-iters and --eval-interval.</source>
        <translation>In bash mit source laden und pretrain_gpt.py auf %1 mit &quot;${MEGATRON_ARGS[@]}&quot; starten. Ergänzen Sie Daten und Tokenizer, --lr, --train-iters und --eval-interval.</translation>
    </message>
    <message>
        <source>The config gives no weight for the loss that balances the experts, so %1 is assumed.</source>
        <translation>Die Konfiguration nennt kein Gewicht für den Verlust zum Lastausgleich der Experten, daher wird %1 angenommen.</translation>
    </message>
    <message>
        <source>With a window, CP has to gather the keys and values, while the estimate is for a ring.</source>
        <translation>Mit einem Fenster muss CP die Keys und Values einsammeln, die Schätzung gilt aber für einen Ring.</translation>
    </message>
    <message>
        <source>This GPU has no flash attention, so the run keeps attention scores that the estimate leaves out. Plan it with standard attention.</source>
        <translation>Diese GPU hat keine Flash-Attention, daher hält der Lauf Scores, die nicht berechnet wurden. Planen Sie mit Standard-Attention.</translation>
    </message>
    <message>
        <source>ALiBi positions</source>
        <translation>ALiBi-Positionen</translation>
    </message>
    <message>
        <source>attention and MLP side by side</source>
        <translation>Attention und MLP nebeneinander</translation>
    </message>
    <message>
        <source>norms after the blocks</source>
        <translation>Normen nach den Blöcken</translation>
    </message>
    <message>
        <source>the scale of its embedding</source>
        <translation>die Skalierung des Embeddings</translation>
    </message>
    <message>
        <source>the scale of its attention scores</source>
        <translation>die Skalierung der Attention-Scores</translation>
    </message>
    <message>
        <source>soft-capped logits</source>
        <translation>weich begrenzte Logits</translation>
    </message>
    <message>
        <source>other rotary settings in the layers with a window</source>
        <translation>andere Rotary-Einstellungen in den Schichten mit Fenster</translation>
    </message>
    <message>
        <source>the dropout of its embedding or layers</source>
        <translation>das Dropout des Embeddings oder der Schichten</translation>
    </message>
    <message>
        <source>noise in the router</source>
        <translation>Rauschen im Router</translation>
    </message>
    <message>
        <source>multi-token prediction, which the estimate leaves out too</source>
        <translation>die Vorhersage mehrerer Tokens, die nicht berechnet ist</translation>
    </message>
    <message>
        <source>the way that its router weighs the experts</source>
        <translation>die Art, wie der Router die Experten gewichtet</translation>
    </message>
    <message>
        <source>the activation function %1</source>
        <translation>die Aktivierungsfunktion %1</translation>
    </message>
    <message>
        <source>the number and kind of its norms</source>
        <translation>Zahl und Art der Normen</translation>
    </message>
    <message>
        <source>the settings of its %1 rotary scaling</source>
        <translation>die Einstellungen der Rotary-Skalierung %1</translation>
    </message>
    <message>
        <source>biases on only some matrices</source>
        <translation>Bias nur an manchen Matrizen</translation>
    </message>
    <message>
        <source>an embedding that is narrower than its layers</source>
        <translation>ein Embedding, das schmaler ist als die Schichten</translation>
    </message>
    <message>
        <source>a rotary base of %1</source>
        <translation>eine Rotary-Basis von %1</translation>
    </message>
    <message>
        <source>no rotary scaling</source>
        <translation>keine Rotary-Skalierung</translation>
    </message>
    <message>
        <source>%1 rotary scaling</source>
        <translation>die Rotary-Skalierung %1</translation>
    </message>
    <message>
        <source>a norm epsilon of %1</source>
        <translation>ein Norm-Epsilon von %1</translation>
    </message>
    <message>
        <source>no loss that balances the experts</source>
        <translation>keinen Verlust zum Lastausgleich der Experten</translation>
    </message>
    <message>
        <source>no multi-token prediction</source>
        <translation>keine Vorhersage mehrerer Tokens</translation>
    </message>
    <message>
        <source>Unlike the config, torchtitan&apos;s model has %1.</source>
        <translation>Anders als die Konfiguration hat das Modell von torchtitan %1.</translation>
    </message>
    <message>
        <source>Merge it into %1, point hf_assets_path at your tokenizer, and start that on %2. Later versions of torchtitan take Python instead.</source>
        <translation>In %1 übernehmen, hf_assets_path auf Ihren Tokenizer setzen und diese Datei auf %2 starten. Neuere Versionen von torchtitan erwarten stattdessen Python.</translation>
    </message>
    <message>
        <source>Its CP gathers the keys and values, while the estimate is for a ring.</source>
        <translation>Sein CP sammelt die Keys und Values ein, die Schätzung gilt aber für einen Ring.</translation>
    </message>
    <message>
        <source>It has no setting for bf16 gradients, so they are counted as fp32.</source>
        <translation>Es hat keine Einstellung für Gradienten in bf16, daher zählen sie als fp32.</translation>
    </message>
    <message>
        <source>It has no setting for standard attention, and uses a flash kernel.</source>
        <translation>Es hat keine Einstellung für Standard-Attention und nutzt einen Flash-Kernel.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken for %2. The catalogue also has %3.</source>
        <translation>„%1“ gilt als %2. Der Katalog hat auch %3.</translation>
    </message>
    <message>
        <source>%1 per node</source>
        <translation>%1 je Knoten</translation>
    </message>
    <message>
        <source>%1 in a fast group at %2</source>
        <translation>%1 in einer schnellen Gruppe mit %2</translation>
    </message>
    <message>
        <source>oversubscription of %1 to 1</source>
        <translation>eine Überbuchung von %1 zu 1</translation>
    </message>
    <message>
        <source>From the cluster: %1.</source>
        <translation>Aus dem Cluster: %1.</translation>
    </message>
    <message>
        <source>As typed: %1.</source>
        <translation>Wie eingegeben: %1.</translation>
    </message>
    <message>
        <source>Assumed: %1.</source>
        <translation>Angenommen: %1.</translation>
    </message>
    <message>
        <source>The job has %1, but the cluster only %2.</source>
        <translation>Der Job hat %1, der Cluster aber nur %2.</translation>
    </message>
    <message>
        <source>The job has %1, but the cluster shows only one node of %2. The other nodes are assumed to be like it.</source>
        <translation>Der Job hat %1, der Cluster zeigt aber nur einen Knoten mit %2. Die anderen Knoten werden als gleich angenommen.</translation>
    </message>
    <message>
        <source>The cluster gives no network speed, so %1 per node is assumed. Add the output of ibstat to find out.</source>
        <translation>Der Cluster nennt keine Netzgeschwindigkeit, daher werden %1 je Knoten angenommen. ibstat gibt Auskunft.</translation>
    </message>
    <message>
        <source>the catalogue has this GPU only as %1.</source>
        <translation>Der Katalog hat diese GPU nur als %1.</translation>
    </message>
    <message>
        <source>%1 at an assumed %2</source>
        <translation>%1 mit angenommenen %2</translation>
    </message>
    <message>
        <source>With %1 it just fits, in %2 and at %3 per step.</source>
        <translation>Mit %1 passt es knapp, in %2 und mit %3 je Schritt.</translation>
    </message>
    <message>
        <source>With %1 it fits, in %2 and at %3 per step.</source>
        <translation>Mit %1 passt es, in %2 und mit %3 je Schritt.</translation>
    </message>
    <message>
        <source>The model has learned positions for %1 tokens, so it cannot read %2 as it is.</source>
        <translation>Das Modell hat Positionen für %1 Tokens gelernt und kann so keine %2 lesen.</translation>
    </message>
    <message>
        <source>%1 bytes × %2</source>
        <translation>%1 Byte × %2</translation>
    </message>
    <message>
        <source>%1 bytes × (%2 + %3)</source>
        <translation>%1 Byte × (%2 + %3)</translation>
    </message>
    <message>
        <source>%1 would interleave the %2 micro-batches in %3 equal rounds, which they do not make.</source>
        <translation>%1 würde die %2 Mikro-Batches in %3 gleichen Runden verschränken, was nicht aufgeht.</translation>
    </message>
    <message>
        <source>%1 trains in BF16, which this GPU lacks.</source>
        <translation>%1 trainiert in BF16, was dieser GPU fehlt.</translation>
    </message>
    <message>
        <source>%1 keeps fp32 gradients only under ZeRO. Use ZeRO-1, or bf16 gradients.</source>
        <translation>%1 hält Gradienten nur unter ZeRO in fp32. Nutzen Sie ZeRO-1 oder Gradienten in bf16.</translation>
    </message>
    <message>
        <source>%1&apos;s automatic TP does not work together with PP.</source>
        <translation>Das automatische TP von %1 funktioniert nicht zusammen mit PP.</translation>
    </message>
    <message>
        <source>%1&apos;s automatic EP finds no experts under PP.</source>
        <translation>Das automatische EP von %1 findet unter PP keine Experten.</translation>
    </message>
    <message>
        <source>%1 has no setting for CP: the model&apos;s own code would have to split the attention.</source>
        <translation>%1 hat keine Einstellung für CP: Der Code des Modells müsste die Attention selbst teilen.</translation>
    </message>
    <message>
        <source>%1 runs CP only with flash attention, on a GPU that has it.</source>
        <translation>%1 führt CP nur mit Flash-Attention aus, auf einer GPU, die sie hat.</translation>
    </message>
    <message>
        <source>%1&apos;s automatic TP cannot be relied on for this model.</source>
        <translation>Auf das automatische TP von %1 ist bei diesem Modell kein Verlass.</translation>
    </message>
    <message>
        <source>%1 has no PP for this model.</source>
        <translation>%1 hat für dieses Modell kein PP.</translation>
    </message>
    <message>
        <source>%1 has no CP for this model.</source>
        <translation>%1 hat für dieses Modell kein CP.</translation>
    </message>
    <message>
        <source>%1 has no EP for this model.</source>
        <translation>%1 hat für dieses Modell kein EP.</translation>
    </message>
    <message>
        <source>%1 trains only the models that it has code for. The export knows Llama 3 (8B, 70B and 405B), Qwen3, DeepSeek-V2 and DeepSeek-V3, each from its preset or its config.json.</source>
        <translation>%1 trainiert nur Modelle, für die es Code hat. Der Export kennt Llama 3 (8B, 70B und 405B), Qwen3, DeepSeek-V2 und DeepSeek-V3, jeweils aus der Vorlage oder der config.json.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>It is the fastest that has room, with %1 to spare.</source>
        <translation>Es ist das schnellste mit Platz und hat %1 Reserve.</translation>
    </message>
    <message>
        <source>It is tight, with %1 to spare.</source>
        <translation>Es ist knapp, mit %1 Reserve.</translation>
    </message>
    <message>
        <source>%1 is %2 quicker, but has only %3 to spare.</source>
        <translation>%1 ist %2 schneller, hat aber nur %3 Reserve.</translation>
    </message>
    <message>
        <source>Against the recommended layout it is %1.</source>
        <translation>Gegenüber dem empfohlenen Layout ist es %1.</translation>
    </message>
    <message>
        <source>It would be %1 quicker than the recommended layout.</source>
        <translation>Es wäre %1 schneller als das empfohlene Layout.</translation>
    </message>
    <message>
        <source>It is %1 quicker than the recommended layout, but outside the search.</source>
        <translation>Es ist %1 schneller als das empfohlene Layout, liegt aber außerhalb der Suche.</translation>
    </message>
    <message>
        <source>It is %1 quicker than the recommended layout, but has less room.</source>
        <translation>Es ist %1 schneller als das empfohlene Layout, hat aber weniger Platz.</translation>
    </message>
    <message>
        <source>a framework that runs every layout</source>
        <translation>einem Framework, das jedes Layout ausführt</translation>
    </message>
    <message>
        <source>%1 ranks %2 of %3.</source>
        <translation>%1 belegt Platz %2 von %3.</translation>
    </message>
    <message>
        <source>%1 is a variation of row %2 of %3, which has %4.</source>
        <translation>%1 ist eine Variante von Zeile %2 von %3; diese hat %4.</translation>
    </message>
    <message>
        <source>a typical shape</source>
        <translation>eine typische Form</translation>
    </message>
    <message>
        <source>this GPU&apos;s real speed</source>
        <translation>das wirkliche Tempo dieser GPU</translation>
    </message>
    <message>
        <source>the GPUs per node</source>
        <translation>die GPUs je Knoten</translation>
    </message>
    <message>
        <source>the network&apos;s speed</source>
        <translation>die Netzgeschwindigkeit</translation>
    </message>
    <message>
        <source>no oversubscription</source>
        <translation>keine Überbuchung</translation>
    </message>
    <message>
        <source>the usual wiring</source>
        <translation>die üblichen Links</translation>
    </message>
    <message>
        <source>At an assumed %1 it takes about %2 (a rough bound is %3).</source>
        <translation>Bei angenommenen %1 dauert es etwa %2 (grobe Schranke: %3).</translation>
    </message>
    <message>
        <source>At %1 it takes about %2 (a rough bound is %3).</source>
        <translation>Bei %1 dauert es etwa %2 (grobe Schranke: %3).</translation>
    </message>
    <message>
        <source>The backward pass takes %1.</source>
        <translation>Der Rückwärtspass dauert %1.</translation>
    </message>
    <message>
        <source>The backward pass is estimated at %1, for %2 tokens.</source>
        <translation>Der Rückwärtspass wird für %2 Tokens auf %1 geschätzt.</translation>
    </message>
    <message>
        <source>That holds the weights alone: next to nothing is left for the KV cache that serving needs.</source>
        <translation>Das fasst nur die Gewichte: Für den KV-Cache, den die Inferenz braucht, bleibt so gut wie nichts.</translation>
    </message>
    <message>
        <source>That holds the weights alone, and leaves %1 per GPU for the KV cache that serving needs.</source>
        <translation>Das fasst nur die Gewichte und lässt %1 je GPU für den KV-Cache, den die Inferenz braucht.</translation>
    </message>
    <message>
        <source>With ZeRO-1, the training state fits too.</source>
        <translation>Mit ZeRO-1 passt auch der Trainingszustand.</translation>
    </message>
    <message>
        <source>Training would put %1 GiB on each GPU, more than the usable %2.</source>
        <translation>Beim Training kämen %1 GiB auf jede GPU, mehr als die nutzbaren %2.</translation>
    </message>
    <message>
        <source>It needs a larger batch, of %1 sequences.</source>
        <translation>Es braucht einen größeren Batch, mit %1 Sequenzen.</translation>
    </message>
    <message>
        <source>It would be about as fast.</source>
        <translation>Es wäre etwa gleich schnell.</translation>
    </message>
    <message>
        <source>It would be %1 slower.</source>
        <translation>Es wäre %1 langsamer.</translation>
    </message>
    <message>
        <source>It would still be %1 quicker.</source>
        <translation>Es wäre dennoch %1 schneller.</translation>
    </message>
    <message>
        <source>Its activations fit only with full recompute, which makes a step %1 longer.</source>
        <translation>Die Aktivierungen passen nur mit vollem Recompute, was einen Schritt um %1 verlängert.</translation>
    </message>
    <message>
        <source>This layout cannot run: %1 Plan searches for one that can.</source>
        <translation>Dieses Layout kann nicht laufen: %1 Plan sucht eines, das es kann.</translation>
    </message>
    <message>
        <source>With its activations it is tight: the fullest GPU needs %1 of %2 GiB.</source>
        <translation>Mit den Aktivierungen wird es knapp: Die vollste GPU braucht %1 von %2 GiB.</translation>
    </message>
    <message>
        <source>ZeRO-3 alone (FSDP) would fit, but its weights cross %1, for %2 overhead.</source>
        <translation>ZeRO-3 allein (FSDP) würde passen, doch seine Gewichte gehen über %1, bei %2 Overhead.</translation>
    </message>
    <message>
        <source>ZeRO-3 alone (FSDP) would fit with recompute, but its weights cross %1, for %2 overhead.</source>
        <translation>ZeRO-3 allein (FSDP) würde mit Recompute passen, doch seine Gewichte gehen über %1, bei %2 Overhead.</translation>
    </message>
    <message>
        <source>The whole training state fits on the GPU, so nothing has to be split and nothing has to be sent.</source>
        <translation>Der ganze Trainingszustand passt auf die GPU. Nichts muss geteilt oder gesendet werden.</translation>
    </message>
    <message>
        <source>ZeRO-1 and ZeRO-2 leave too much on each GPU, so every layer is split over %1 on %2.</source>
        <translation>ZeRO-1 und ZeRO-2 lassen zu viel auf jeder GPU, also wird jede Schicht auf %1 an %2 verteilt.</translation>
    </message>
    <message>
        <source>By this rule it would fit on %1 or on %2.</source>
        <translation>Nach dieser Regel würde es auf %1 oder auf %2 passen.</translation>
    </message>
    <message>
        <source>By this rule it would fit on %1.</source>
        <translation>Nach dieser Regel würde es auf %1 passen.</translation>
    </message>
    <message>
        <source>By this rule it needs %1.</source>
        <translation>Nach dieser Regel braucht es %1.</translation>
    </message>
    <message>
        <source>Stage 3 fits, over slow links: %1 overhead</source>
        <translation>Stufe 3 passt, über langsame Links: %1 Overhead</translation>
    </message>
    <message>
        <source>Stage 3 (FSDP) would fit, over slow links and with %1 overhead.</source>
        <translation>Stufe 3 (FSDP) würde passen, über langsame Links und mit %1 Overhead.</translation>
    </message>
    <message>
        <source>recompute</source>
        <translation>Recompute</translation>
    </message>
    <message>
        <source>Standard output cannot be written (%1).</source>
        <translation>Die Standardausgabe lässt sich nicht schreiben (%1).</translation>
    </message>
    <message>
        <source>* Recommended: %1.</source>
        <translation>* Empfohlen: %1.</translation>
    </message>
    <message>
        <source>Print the settings of a framework&apos;s recommended layout, or the list.</source>
        <translation>Die Konfiguration des empfohlenen Layouts eines Frameworks ausgeben, oder die Liste.</translation>
    </message>
    <message>
        <source>A typical shape is assumed for this size.</source>
        <translation>Für diese Größe wird eine typische Form angenommen.</translation>
    </message>
    <message>
        <source>%1 keeps more in memory than the general estimate counts.</source>
        <translation>%1 hält mehr im Speicher, als die allgemeine Schätzung zählt.</translation>
    </message>
    <message>
        <source>%1 would compute in fp32, since %2 leaves no replicas to shard over. Leave a DP above 1.</source>
        <translation>%1 würde in fp32 rechnen, da %2 keine Repliken zum Sharden übrig lässt. Lassen Sie ein DP über 1.</translation>
    </message>
    <message>
        <source>the links between GPUs</source>
        <translation>die Links zwischen GPUs</translation>
    </message>
    <message>
        <source>This is not quite the model of the config. The arguments leave out %1.</source>
        <translation>Das ist nicht ganz das Modell der Konfiguration. In den Argumenten fehlt: %1.</translation>
    </message>
    <message>
        <source>By Plan&apos;s finer estimate, the GPUs wait %1 for this traffic.</source>
        <translation>Nach der feineren Schätzung von Plan bleiben %1 dieses Verkehrs unverdeckt.</translation>
    </message>
    <message>
        <source>A TP group deals its experts out whole, as EP %1.</source>
        <translation>Eine TP-Gruppe verteilt ihre Experten ganz, als EP %1.</translation>
    </message>
    <message>
        <source>With all its memory counted it does not fit, even with full recompute: the fullest GPU needs %1 of %2 GiB. Plan searches for a layout that does.</source>
        <translation>Zählt man allen Speicher, passt es selbst mit vollem Recompute nicht: Die vollste GPU braucht %1 von %2 GiB. Plan sucht ein Layout, das passt.</translation>
    </message>
    <message>
        <source>ZeRO-3 alone (FSDP) would hold the training state, but not all else that a step needs.</source>
        <translation>ZeRO-3 allein (FSDP) würde den Trainingszustand fassen, aber nicht alles Übrige, was ein Schritt braucht.</translation>
    </message>
    <message>
        <source>On %1 the rule&apos;s layout fails Plan&apos;s stricter count, so let Plan find the number.</source>
        <translation>Auf %1 besteht das Layout der Regel die strengere Rechnung von Plan nicht. Lassen Sie Plan die Zahl finden.</translation>
    </message>
    <message>
        <source>the job has too many layouts to search: the limit is %1. Pin a setting, such as the micro-batch.</source>
        <translation>Der Job hat zu viele Layouts für eine Suche: Die Grenze ist %1. Legen Sie eine Einstellung fest, etwa den Mikro-Batch.</translation>
    </message>
    <message>
        <source>Searching: %1%</source>
        <translation>Suche: %1%</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Sequenz</translation>
    </message>
    <message>
        <source>Tokens in a sequence. Leave it empty for the default.</source>
        <translation>Tokens je Sequenz. Für den Standardwert leer lassen.</translation>
    </message>
    <message>
        <source>Global batch</source>
        <translation>Globaler Batch</translation>
    </message>
    <message>
        <source>Sequences in a step. Leave it empty for the default.</source>
        <translation>Sequenzen je Schritt. Für den Standardwert leer lassen.</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Flash</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>this is not a text file in UTF-8.</source>
        <translation>Dies ist keine Textdatei in UTF-8.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln chunk(s)</source>
        <translation>
            <numerusform>%Ln Chunk</numerusform>
            <numerusform>%Ln Chunks</numerusform>
        </translation>
    </message>
    <message>
        <source>A box has %1 groups, and each takes a part of every sequence.</source>
        <translation>Ein Kasten hat %1 Gruppen, und jede übernimmt einen Teil jeder Sequenz.</translation>
    </message>
    <message numerus="yes">
        <source>%1, on %Ln node(s), over %2</source>
        <translation>
            <numerusform>%1, auf %Ln Knoten, über %2</numerusform>
            <numerusform>%1, auf %Ln Knoten, über %2</numerusform>
        </translation>
    </message>
    <message>
        <source>The screen to open: one of %1.</source>
        <translation>Die Ansicht, die geöffnet wird: eine von %1.</translation>
    </message>
    <message>
        <source>a network of %1 per node (%2 per GPU)</source>
        <translation>ein Netz mit %1 je Knoten (%2 je GPU)</translation>
    </message>
    <message>
        <source>With %1, %2 shared among %3 gives each %4</source>
        <translation>Mit %1 ergeben %2, verteilt auf %3, je %4</translation>
    </message>
    <message>
        <source>With %1, each GPU keeps %2 whole and shares %3 among %4, so it holds %5</source>
        <translation>Mit %1 behält jede GPU %2 ganz und verteilt %3 auf %4, hält also %5</translation>
    </message>
    <message>
        <source>A pipeline&apos;s schedule. Once the pipeline is full, each stage takes one forward pass and one backward pass in turn.</source>
        <translation>Ein Zeitplan für Pipelines. Ist die Pipeline voll, rechnet jede Stufe abwechselnd einen Vorwärts- und einen Rückwärtsdurchlauf.</translation>
    </message>
    <message>
        <source>Attention head</source>
        <translation>Attention-Kopf</translation>
    </message>
    <message>
        <source>One of the parts of a layer that look at other tokens, side by side. TP deals the heads out, so it has to divide their number.</source>
        <translation>Einer der Teile einer Schicht, die nebeneinander auf andere Tokens schauen. TP verteilt die Köpfe und muss daher ihre Zahl teilen.</translation>
    </message>
    <message>
        <source>FSDP</source>
        <translation>FSDP</translation>
    </message>
    <message>
        <source>Fully sharded data parallelism, which is PyTorch&apos;s name for ZeRO at stage 3.</source>
        <translation>Fully Sharded Data Parallel, PyTorchs Name für ZeRO auf Stufe 3.</translation>
    </message>
    <message>
        <source>All the sequences that the GPUs learn from in one training step.</source>
        <translation>Alle Sequenzen, aus denen die GPUs in einem Trainingsschritt lernen.</translation>
    </message>
    <message>
        <source>Memory that is set aside for the extra results that some frameworks keep.</source>
        <translation>Speicher für die zusätzlichen Ergebnisse, die manche Frameworks aufheben.</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>KV-Cache</translation>
    </message>
    <message>
        <source>What a model remembers of the tokens so far while it writes an answer. Serving needs it, and training does not.</source>
        <translation>Was sich ein Modell beim Antworten von den bisherigen Tokens merkt. Der Betrieb braucht ihn, das Training nicht.</translation>
    </message>
    <message>
        <source>One way to spread a job over its GPUs: its TP, PP and DP, with the settings that go with them.</source>
        <translation>Eine Art, einen Job auf seine GPUs zu verteilen: TP, PP und DP samt den zugehörigen Einstellungen.</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>Überbuchung</translation>
    </message>
    <message>
        <source>How many times more data the nodes on a switch can send than that switch can pass on to the rest of the network.</source>
        <translation>Wievielmal mehr Daten die Knoten an einem Switch senden können, als er ins übrige Netz weitergeben kann.</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>A word or a piece of one. A model reads text as a sequence of tokens.</source>
        <translation>Ein Wort oder ein Wortteil. Ein Modell liest Text als Sequenz von Tokens.</translation>
    </message>
    <message>
        <source>Training state</source>
        <translation>Trainingszustand</translation>
    </message>
    <message>
        <source>The weights, their gradients and the optimizer state together.</source>
        <translation>Die Gewichte, ihre Gradienten und der Optimiererzustand zusammen.</translation>
    </message>
    <message>
        <source>Training step</source>
        <translation>Trainingsschritt</translation>
    </message>
    <message>
        <source>One round of learning: forward and backward passes over a global batch, then an update of the weights.</source>
        <translation>Eine Runde des Lernens: Vorwärts- und Rückwärtsdurchläufe über einen globalen Batch, dann eine Änderung der Gewichte.</translation>
    </message>
    <message>
        <source>GPU %1 exchanges gradients with GPU %2.</source>
        <translation>GPU %1 tauscht Gradienten mit GPU %2 aus.</translation>
    </message>
    <message>
        <source>GPU %1 exchanges gradients with GPUs %2.</source>
        <translation>GPU %1 tauscht Gradienten mit den GPUs %2 aus.</translation>
    </message>
    <message numerus="yes">
        <source>gibibyte(s)</source>
        <translation>
            <numerusform>Gibibyte</numerusform>
            <numerusform>Gibibyte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>mebibyte(s)</source>
        <translation>
            <numerusform>Mebibyte</numerusform>
            <numerusform>Mebibyte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>gigabyte(s)</source>
        <translation>
            <numerusform>Gigabyte</numerusform>
            <numerusform>Gigabyte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>gigabyte(s) per second</source>
        <translation>
            <numerusform>Gigabyte pro Sekunde</numerusform>
            <numerusform>Gigabyte pro Sekunde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>gigabit(s) per second</source>
        <translation>
            <numerusform>Gigabit pro Sekunde</numerusform>
            <numerusform>Gigabit pro Sekunde</numerusform>
        </translation>
    </message>
    <message>
        <source>teraflops</source>
        <translation>Teraflops</translation>
    </message>
    <message numerus="yes">
        <source>millisecond(s)</source>
        <translation>
            <numerusform>Millisekunde</numerusform>
            <numerusform>Millisekunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>second(s)</source>
        <translation>
            <numerusform>Sekunde</numerusform>
            <numerusform>Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Stage %1, backward %2</source>
        <translation>Stufe %1, rückwärts %2</translation>
    </message>
    <message>
        <source>Stage %1, forward %2</source>
        <translation>Stufe %1, vorwärts %2</translation>
    </message>
    <message>
        <source>%1, chunk %2</source>
        <translation>%1, Block %2</translation>
    </message>
    <message>
        <source>It follows a bubble of %1.</source>
        <translation>Davor liegt eine Blase von %1.</translation>
    </message>
    <message>
        <source>A bubble of %1 ends the row.</source>
        <translation>Eine Blase von %1 beendet die Zeile.</translation>
    </message>
    <message>
        <source>No question has been asked yet.</source>
        <translation>Es wurde noch keine Frage gestellt.</translation>
    </message>
    <message>
        <source>That was the last question.</source>
        <translation>Das war die letzte Frage.</translation>
    </message>
    <message>
        <source>The same layout with %1</source>
        <translation>Dasselbe Layout mit %1</translation>
    </message>
    <message>
        <source>the traffic at real size</source>
        <translation>den Verkehr in echter Größe</translation>
    </message>
    <message>
        <source>the settings</source>
        <translation>die Einstellungen</translation>
    </message>
    <message>
        <source>Zero-bubble</source>
        <translation>Zero-Bubble</translation>
    </message>
    <message>
        <source>After the next round, what is the first number of chunk %1 on GPU %2?</source>
        <translation>Wie lautet nach der nächsten Runde die erste Zahl von Block %1 auf GPU %2?</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>Als Nächstes: %1.</translation>
    </message>
    <message>
        <source>At the end, what is the first number of chunk %1 on GPU %2?</source>
        <translation>Wie lautet am Ende die erste Zahl von Block %1 auf GPU %2?</translation>
    </message>
    <message>
        <source>Ctrl+G says what each GPU holds now.</source>
        <translation>Strg+G sagt, was jede GPU jetzt hält.</translation>
    </message>
    <message>
        <source>How many numbers will GPU 0 have sent by the end?</source>
        <translation>Wie viele Zahlen hat GPU 0 am Ende gesendet?</translation>
    </message>
    <message numerus="yes">
        <source>A chunk has %Ln number(s).</source>
        <translation>
            <numerusform>Ein Block hat %Ln Zahl.</numerusform>
            <numerusform>Ein Block hat %Ln Zahlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It sends a chunk in %1 rounds: %1 × %2 = %3.</source>
        <translation>Sie sendet in %1 Runden je einen Block: %1 × %2 = %3.</translation>
    </message>
    <message>
        <source>Broadcast</source>
        <translation>Broadcast</translation>
    </message>
    <message>
        <source>All-to-all</source>
        <translation>All-to-All</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>one GPU&apos;s numbers reach all</source>
        <translation>die Zahlen einer GPU erreichen alle</translation>
    </message>
    <message>
        <source>each GPU gets one chunk&apos;s sum</source>
        <translation>jede GPU erhält die Summe eines Blocks</translation>
    </message>
    <message>
        <source>each GPU&apos;s chunk reaches all</source>
        <translation>der Block jeder GPU erreicht alle</translation>
    </message>
    <message>
        <source>each GPU has a chunk for each</source>
        <translation>jede GPU hat für jede einen Block</translation>
    </message>
    <message>
        <source>reduce-scatter, then all-gather</source>
        <translation>Reduce-Scatter, dann All-Gather</translation>
    </message>
    <message>
        <source>Only GPU 0 has numbers, cut into %1 chunks.</source>
        <translation>Nur GPU 0 hat Zahlen, geteilt in %1 Blöcke.</translation>
    </message>
    <message>
        <source>Each GPU has one of the %1 chunks.</source>
        <translation>Jede GPU hat einen der %1 Blöcke.</translation>
    </message>
    <message>
        <source>Each GPU has numbers of its own, cut into %1 chunks.</source>
        <translation>Jede GPU hat eigene Zahlen, geteilt in %1 Blöcke.</translation>
    </message>
    <message>
        <source>In each round, pairs of GPUs swap a chunk.</source>
        <translation>In jeder Runde tauschen je zwei GPUs einen Block.</translation>
    </message>
    <message>
        <source>In each round, a GPU passes one chunk to the next GPU.</source>
        <translation>In jeder Runde reicht eine GPU einen Block an die nächste weiter.</translation>
    </message>
    <message>
        <source>Free the unfinished chunks</source>
        <translation>Die unfertigen Blöcke freigeben</translation>
    </message>
    <message>
        <source>%1, round %2 of %3</source>
        <translation>%1, Runde %2 von %3</translation>
    </message>
    <message>
        <source>GPU %1 gives its chunk %2 to GPU %3, and gets that GPU&apos;s chunk %4 in its place.</source>
        <translation>GPU %1 gibt ihren Block %2 an GPU %3 und erhält dafür deren Block %4.</translation>
    </message>
    <message>
        <source>GPU %1 passes chunk %2 to GPU %3, which keeps a copy: %4.</source>
        <translation>GPU %1 reicht Block %2 an GPU %3, die eine Kopie behält: %4.</translation>
    </message>
    <message>
        <source>GPU %1 passes chunk %2 to GPU %3, which adds its own: %4.</source>
        <translation>GPU %1 reicht Block %2 an GPU %3, die ihren eigenen addiert: %4.</translation>
    </message>
    <message>
        <source>That sum is now complete.</source>
        <translation>Diese Summe ist nun vollständig.</translation>
    </message>
    <message>
        <source>Every GPU now has GPU 0&apos;s numbers.</source>
        <translation>Jede GPU hat nun die Zahlen von GPU 0.</translation>
    </message>
    <message>
        <source>Each GPU keeps the one chunk whose sum it has completed.</source>
        <translation>Jede GPU behält den einen Block, dessen Summe sie vollendet hat.</translation>
    </message>
    <message>
        <source>Every GPU now has every chunk.</source>
        <translation>Jede GPU hat nun jeden Block.</translation>
    </message>
    <message>
        <source>GPU 0 now has everybody&apos;s chunk A, GPU 1 everybody&apos;s chunk B, and so on.</source>
        <translation>GPU 0 hat nun Block A von allen, GPU 1 Block B von allen, und so weiter.</translation>
    </message>
    <message>
        <source>Every GPU now has the sum of all the GPUs&apos; numbers.</source>
        <translation>Jede GPU hat nun die Summe der Zahlen aller GPUs.</translation>
    </message>
    <message>
        <source>The result equals the one worked out in one place.</source>
        <translation>Das Ergebnis gleicht dem an einer Stelle berechneten.</translation>
    </message>
    <message>
        <source>The result differs from the one worked out in one place.</source>
        <translation>Das Ergebnis weicht von dem an einer Stelle berechneten ab.</translation>
    </message>
    <message numerus="yes">
        <source>GPU 0 has sent %Ln number(s).</source>
        <translation>
            <numerusform>GPU 0 hat %Ln Zahl gesendet.</numerusform>
            <numerusform>GPU 0 hat %Ln Zahlen gesendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>GPU %1, chunk %2</source>
        <translation>GPU %1, Block %2</translation>
    </message>
    <message>
        <source>%1: not held.</source>
        <translation>%1: nicht gehalten.</translation>
    </message>
    <message>
        <source>It is this GPU&apos;s own.</source>
        <translation>Sie gehört dieser GPU selbst.</translation>
    </message>
    <message>
        <source>It came from chunk %1 of GPU %2.</source>
        <translation>Sie kam aus Block %1 von GPU %2.</translation>
    </message>
    <message>
        <source>It is %1, from GPUs %2.</source>
        <translation>Sie ist %1, von den GPUs %2.</translation>
    </message>
    <message>
        <source>GPU %1 holds nothing.</source>
        <translation>GPU %1 hält nichts.</translation>
    </message>
    <message>
        <source>GPU %1 holds %2.</source>
        <translation>GPU %1 hält %2.</translation>
    </message>
    <message numerus="yes">
        <source>It has sent %Ln number(s).</source>
        <translation>
            <numerusform>Sie hat %Ln Zahl gesendet.</numerusform>
            <numerusform>Sie hat %Ln Zahlen gesendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Collectives</source>
        <translation>Kollektive</translation>
    </message>
    <message>
        <source>Data and ZeRO</source>
        <translation>Daten und ZeRO</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Zusammen</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleich mit</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Micro-batches</source>
        <translation>Mikro-Batches</translation>
    </message>
    <message>
        <source>Follow micro-batch</source>
        <translation>Mikro-Batch verfolgen</translation>
    </message>
    <message>
        <source>Slow stage</source>
        <translation>Langsame Stufe</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Link speed</source>
        <translation>Link-Tempo</translation>
    </message>
    <message>
        <source>Round by round</source>
        <translation>Runde für Runde</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappen</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>This stage computes at half speed. 0 means none.</source>
        <translation>Diese Stufe rechnet mit halbem Tempo. 0 heißt keine.</translation>
    </message>
    <message>
        <source>The rows and columns of each layer&apos;s matrix.</source>
        <translation>Die Zeilen und Spalten der Matrix jeder Schicht.</translation>
    </message>
    <message>
        <source>The numbers that a GPU can send during one forward pass. With 0, sending takes no time.</source>
        <translation>Die Zahlen, die eine GPU während eines Vorwärtspasses senden kann. Bei 0 kostet Senden keine Zeit.</translation>
    </message>
    <message>
        <source>A GPU goes on computing while its link is busy.</source>
        <translation>Eine GPU rechnet weiter, während ihr Link beschäftigt ist.</translation>
    </message>
    <message>
        <source>A stage keeps only its input, and runs the forward pass again before the backward pass.</source>
        <translation>Eine Stufe behält nur ihre Eingabe und wiederholt den Vorwärtspass vor dem Rückwärtspass.</translation>
    </message>
    <message>
        <source>Data parallelism</source>
        <translation>Datenparallelität</translation>
    </message>
    <message>
        <source>One training step</source>
        <translation>Ein Trainingsschritt</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>every GPU keeps everything</source>
        <translation>jede GPU behält alles</translation>
    </message>
    <message>
        <source>the optimizer state is shared out</source>
        <translation>der Optimiererzustand ist aufgeteilt</translation>
    </message>
    <message>
        <source>the gradients are shared out too</source>
        <translation>auch die Gradienten sind aufgeteilt</translation>
    </message>
    <message>
        <source>what PyTorch calls FSDP</source>
        <translation>in PyTorch FSDP genannt</translation>
    </message>
    <message>
        <source>%1 weights, %2 gradients and %3 of optimizer state</source>
        <translation>%1 Gewichte, %2 Gradienten und %3 an Optimiererzustand</translation>
    </message>
    <message>
        <source>GPU %1, %2 of layer %3</source>
        <translation>GPU %1, %2 von Schicht %3</translation>
    </message>
    <message>
        <source>GPU %1, %2</source>
        <translation>GPU %1, %2</translation>
    </message>
    <message>
        <source>It is error times input: %1.</source>
        <translation>Das ist Fehler mal Eingabe: %1.</translation>
    </message>
    <message>
        <source>That was added to the %1 from before.</source>
        <translation>Das wurde zu den bisherigen %1 addiert.</translation>
    </message>
    <message>
        <source>It is %1, with one term from each GPU of the group.</source>
        <translation>Das ist %1, mit einem Summanden von jeder GPU der Gruppe.</translation>
    </message>
    <message>
        <source>It is left over from the reduce-scatter. Another GPU has this row&apos;s sum.</source>
        <translation>Das ist ein Rest des Reduce-Scatter. Die Summe dieser Zeile hat eine andere GPU.</translation>
    </message>
    <message>
        <source>It is a copy from GPU %1, which owns this row.</source>
        <translation>Das ist eine Kopie von GPU %1, der diese Zeile gehört.</translation>
    </message>
    <message>
        <source>It is the state before plus the gradient: %1.</source>
        <translation>Das ist der bisherige Zustand plus der Gradient: %1.</translation>
    </message>
    <message>
        <source>It was %1, and moves by 1 against the sign of its optimizer state, which is %2.</source>
        <translation>Es war %1 und rückt um 1 gegen das Vorzeichen seines Optimiererzustands, der %2 ist.</translation>
    </message>
    <message>
        <source>It has not changed since the start.</source>
        <translation>Das ist seit dem Start unverändert.</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>gradients</source>
        <translation>Gradienten</translation>
    </message>
    <message>
        <source>optimizer state</source>
        <translation>Optimiererzustand</translation>
    </message>
    <message>
        <source>errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>GPU %1 holds %2 numbers: %3.</source>
        <translation>GPU %1 hält %2 Zahlen: %3.</translation>
    </message>
    <message>
        <source>It never holds more.</source>
        <translation>Mehr hält sie nie.</translation>
    </message>
    <message>
        <source>At its peak, in step %1, it holds %2: %3.</source>
        <translation>An ihrer Spitze, in Schritt %1, hält sie %2: %3.</translation>
    </message>
    <message>
        <source>Its %1 group is GPUs %2.</source>
        <translation>Ihre %1-Gruppe sind die GPUs %2.</translation>
    </message>
    <message>
        <source>GPU %1 is in replica %2, on stage %3.</source>
        <translation>GPU %1 gehört zu Replik %2, auf Stufe %3.</translation>
    </message>
    <message>
        <source>all rows</source>
        <translation>alle Zeilen</translation>
    </message>
    <message numerus="yes">
        <source>row(s) %1</source>
        <translation>
            <numerusform>Zeile %1</numerusform>
            <numerusform>Zeilen %1</numerusform>
        </translation>
    </message>
    <message>
        <source>It has %1 of the %2 columns.</source>
        <translation>Sie hat %1 der %2 Spalten.</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <translation>%1, Zeile %2, Spalte %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 runs on %2 stages, with %Ln micro-batch(es).</source>
        <translation>
            <numerusform>%1 läuft auf %2 Stufen, mit %Ln Mikro-Batch.</numerusform>
            <numerusform>%1 läuft auf %2 Stufen, mit %Ln Mikro-Batches.</numerusform>
        </translation>
    </message>
    <message>
        <source>A stage&apos;s forward pass takes 1, and its backward pass 2.</source>
        <translation>Der Vorwärtspass einer Stufe dauert 1, ihr Rückwärtspass 2.</translation>
    </message>
    <message>
        <source>Which pass does stage %1 take next?</source>
        <translation>Welchen Pass nimmt Stufe %1 als nächsten?</translation>
    </message>
    <message>
        <source>At what time is the last pass over?</source>
        <translation>Zu welcher Zeit ist der letzte Pass vorbei?</translation>
    </message>
    <message>
        <source>Stage 1 works for %1, and is idle for %2.</source>
        <translation>Stufe 1 arbeitet %1 lang und ruht %2 lang.</translation>
    </message>
    <message>
        <source>At most, how many forward passes of stage %1 are waiting for their backward pass to finish?</source>
        <translation>Wie viele Vorwärtspässe von Stufe %1 warten höchstens auf das Ende ihres Rückwärtspasses?</translation>
    </message>
    <message>
        <source>Interleaved</source>
        <translation>Interleaved</translation>
    </message>
    <message>
        <source>all forward passes, then all backward passes</source>
        <translation>alle Vorwärtspässe, dann alle Rückwärtspässe</translation>
    </message>
    <message>
        <source>each stage has two smaller chunks of layers</source>
        <translation>jede Stufe hat zwei kleinere Blöcke von Schichten</translation>
    </message>
    <message>
        <source>the weights&apos; gradients are put off to fill the gaps</source>
        <translation>die Gewichtsgradienten werden aufgeschoben und füllen die Lücken</translation>
    </message>
    <message>
        <source>one forward, then one backward</source>
        <translation>einmal vorwärts, dann einmal rückwärts</translation>
    </message>
    <message>
        <source>F%1</source>
        <comment>forward</comment>
        <translation>V%1</translation>
    </message>
    <message>
        <source>R%1</source>
        <comment>recompute</comment>
        <translation>N%1</translation>
    </message>
    <message>
        <source>W%1</source>
        <comment>the weights&apos; gradient</comment>
        <translation>G%1</translation>
    </message>
    <message>
        <source>B%1</source>
        <comment>backward</comment>
        <translation>R%1</translation>
    </message>
    <message>
        <source>forward %1</source>
        <translation>vorwärts %1</translation>
    </message>
    <message>
        <source>recompute %1</source>
        <translation>Recompute %1</translation>
    </message>
    <message>
        <source>weight gradient %1</source>
        <translation>Gewichtsgradient %1</translation>
    </message>
    <message>
        <source>backward %1</source>
        <translation>rückwärts %1</translation>
    </message>
    <message>
        <source>Stage %1, %2.</source>
        <translation>Stufe %1, %2.</translation>
    </message>
    <message>
        <source>It turns the errors %1 into gradients.</source>
        <translation>Sie macht aus den Fehlern %1 Gradienten.</translation>
    </message>
    <message>
        <source>It takes %1, and gives %2.</source>
        <translation>Sie nimmt %1 und liefert %2.</translation>
    </message>
    <message>
        <source>It takes the errors %1, and gives back %2.</source>
        <translation>Sie nimmt die Fehler %1 und gibt %2 zurück.</translation>
    </message>
    <message>
        <source>Under %1, stage %2 holds no activations.</source>
        <translation>Bei %1 hält Stufe %2 keine Aktivierungen.</translation>
    </message>
    <message numerus="yes">
        <source>Under %1, stage %2 holds the activations of micro-batch(es) %3.</source>
        <translation>
            <numerusform>Bei %1 hält Stufe %2 die Aktivierungen von Mikro-Batch %3.</numerusform>
            <numerusform>Bei %1 hält Stufe %2 die Aktivierungen der Mikro-Batches %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes %2 units of time, with a bubble of %3, and its fullest GPU keeps %4 numbers of activations.</source>
        <translation>%1 dauert %2 Zeiteinheiten, mit einer Blase von %3, und die vollste GPU hält %4 Zahlen an Aktivierungen.</translation>
    </message>
    <message>
        <source>a layer&apos;s output for %1 tokens is %2</source>
        <translation>die Ausgabe einer Schicht für %1 Tokens ist %2</translation>
    </message>
    <message>
        <source>GPU 0 sends %1, and at most %2 with any number of GPUs.</source>
        <translation>GPU 0 sendet %1, und bei jeder GPU-Zahl höchstens %2.</translation>
    </message>
    <message>
        <source>each GPU sends %1 per step</source>
        <translation>jede GPU sendet %1 je Schritt</translation>
    </message>
    <message>
        <source>Tokens per GPU that hide this traffic: %1.</source>
        <translation>Tokens je GPU, die diesen Verkehr verdecken: %1.</translation>
    </message>
    <message>
        <source>The bubble of %1 is under 10% from %2 micro-batches.</source>
        <translation>Die Blase von %1 liegt ab %2 Mikro-Batches unter 10%.</translation>
    </message>
    <message>
        <source>TP waits for %1 such all-reduces in every micro-batch.</source>
        <translation>TP wartet in jedem Mikro-Batch auf %1 solche All-Reduces.</translation>
    </message>
    <message>
        <source>DP × TP × PP is %1 GPUs, and a simulation takes at most %2.</source>
        <translation>DP × TP × PP sind %1 GPUs, und eine Simulation nimmt höchstens %2.</translation>
    </message>
    <message>
        <source>TP %1 cannot share a width of %2: each GPU needs at least one row.</source>
        <translation>TP %1 kann eine Breite von %2 nicht aufteilen: Jede GPU braucht mindestens eine Zeile.</translation>
    </message>
    <message>
        <source>ZeRO gives each of the %1 replicas at least one row of a matrix, and the smallest has %2. A greater width gives more rows.</source>
        <translation>ZeRO gibt jeder der %1 Repliken mindestens eine Zeile einer Matrix, und die kleinste hat %2. Mehr Breite gibt mehr Zeilen.</translation>
    </message>
    <message>
        <source>the pipeline has %1 chunks of layers, and %2 is not a multiple of that. Change the number of layers.</source>
        <translation>die Pipeline hat %1 Blöcke von Schichten, und %2 ist kein Vielfaches davon. Ändern Sie die Zahl der Schichten.</translation>
    </message>
    <message>
        <source>TP %1 cuts layers in pairs, so a stage needs an even number of them in a row, not %2.</source>
        <translation>TP %1 teilt Schichten paarweise, also braucht eine Stufe eine gerade Zahl davon in Folge, nicht %2.</translation>
    </message>
    <message>
        <source>the replicas take %1 micro-batches in all, and a batch of %2 is not a multiple of that.</source>
        <translation>die Repliken nehmen insgesamt %1 Mikro-Batches, und ein Batch von %2 ist kein Vielfaches davon.</translation>
    </message>
    <message>
        <source>only the interleaved schedule takes %1 chunks per stage.</source>
        <translation>nur der Zeitplan mit Interleaving nimmt %1 Blöcke je Stufe.</translation>
    </message>
    <message>
        <source>interleaving needs at least 2 stages and 2 chunks per stage, not %1 and %2.</source>
        <translation>Interleaving braucht mindestens 2 Stufen und 2 Blöcke je Stufe, nicht %1 und %2.</translation>
    </message>
    <message>
        <source>interleaving over %1 stages needs a multiple of %1 micro-batches, not %2.</source>
        <translation>Interleaving über %1 Stufen braucht ein Vielfaches von %1 Mikro-Batches, nicht %2.</translation>
    </message>
    <message>
        <source>there is no stage %1. The last is stage %2.</source>
        <translation>es gibt keine Stufe %1. Die letzte ist Stufe %2.</translation>
    </message>
    <message>
        <source>there is no micro-batch %1. The last is micro-batch %2.</source>
        <translation>es gibt keinen Mikro-Batch %1. Der letzte ist Mikro-Batch %2.</translation>
    </message>
    <message>
        <source>How many numbers will GPU 0 hold after the next step?</source>
        <translation>Wie viele Zahlen hält GPU 0 nach dem nächsten Schritt?</translation>
    </message>
    <message>
        <source>Which number will GPU %1 have in that place after the next step?</source>
        <translation>Welche Zahl hat GPU %1 nach dem nächsten Schritt an dieser Stelle?</translation>
    </message>
    <message>
        <source>In one place, GPUs %1 have %2.</source>
        <translation>An einer Stelle haben die GPUs %1 die Zahlen %2.</translation>
    </message>
    <message>
        <source>What will that weight be after the update?</source>
        <translation>Wie lautet dieses Gewicht nach dem Update?</translation>
    </message>
    <message>
        <source>A weight is %1, and its gradient is %2. The update moves it by 1 against the gradient&apos;s sign.</source>
        <translation>Ein Gewicht ist %1, und sein Gradient ist %2. Das Update rückt es um 1 gegen das Vorzeichen des Gradienten.</translation>
    </message>
    <message>
        <source>How do they travel?</source>
        <translation>Wie reisen sie?</translation>
    </message>
    <message>
        <source>In the next step, %1 travel between GPUs %2.</source>
        <translation>Im nächsten Schritt reisen %1 zwischen den GPUs %2.</translation>
    </message>
    <message>
        <source>Which GPU does GPU %1 send to? In a ring, it is the next of its group.</source>
        <translation>An welche GPU sendet GPU %1? In einem Ring ist es die nächste ihrer Gruppe.</translation>
    </message>
    <message>
        <source>The GPUs are numbered through the TP group first, then the replicas, then the stages.</source>
        <translation>Die GPUs werden zuerst durch die TP-Gruppe gezählt, dann durch die Repliken, dann durch die Stufen.</translation>
    </message>
    <message>
        <source>To all-gather or reduce-scatter a layer, each GPU sends all of its %1 rows but one GPU&apos;s share.</source>
        <translation>Für All-Gather oder Reduce-Scatter einer Schicht sendet jede GPU alle %1 Zeilen bis auf den Anteil einer GPU.</translation>
    </message>
    <message>
        <source>Its collectives send %1.</source>
        <translation>Ihre Kollektive senden %1.</translation>
    </message>
    <message>
        <source>Forward through layer %1</source>
        <translation>Vorwärts durch Schicht %1</translation>
    </message>
    <message>
        <source>Recompute layer %1</source>
        <translation>Schicht %1 neu berechnen</translation>
    </message>
    <message>
        <source>Compare with the targets</source>
        <translation>Mit den Zielwerten vergleichen</translation>
    </message>
    <message>
        <source>Backward through layer %1</source>
        <translation>Rückwärts durch Schicht %1</translation>
    </message>
    <message>
        <source>Errors back through layer %1</source>
        <translation>Fehler zurück durch Schicht %1</translation>
    </message>
    <message>
        <source>Gradient of layer %1</source>
        <translation>Gradient von Schicht %1</translation>
    </message>
    <message>
        <source>Update the weights</source>
        <translation>Die Gewichte aktualisieren</translation>
    </message>
    <message>
        <source>Free layer %1&apos;s borrowed weights</source>
        <translation>Geliehene Gewichte von Schicht %1 freigeben</translation>
    </message>
    <message>
        <source>Free layer %1&apos;s spare gradients</source>
        <translation>Übrige Gradienten von Schicht %1 freigeben</translation>
    </message>
    <message>
        <source>Send the errors back</source>
        <translation>Die Fehler zurücksenden</translation>
    </message>
    <message>
        <source>Send the activations on</source>
        <translation>Die Aktivierungen weitersenden</translation>
    </message>
    <message>
        <source>All-gather layer %1&apos;s weights</source>
        <translation>All-Gather der Gewichte von Schicht %1</translation>
    </message>
    <message>
        <source>Reduce-scatter layer %1&apos;s gradients</source>
        <translation>Reduce-Scatter der Gradienten von Schicht %1</translation>
    </message>
    <message>
        <source>All-reduce layer %1&apos;s gradients</source>
        <translation>All-Reduce der Gradienten von Schicht %1</translation>
    </message>
    <message>
        <source>TP all-reduce of layer %1&apos;s errors</source>
        <translation>TP-All-Reduce der Fehler von Schicht %1</translation>
    </message>
    <message>
        <source>TP all-reduce of layer %1&apos;s output</source>
        <translation>TP-All-Reduce der Ausgabe von Schicht %1</translation>
    </message>
    <message>
        <source>Each replica multiplies its own samples by the same weights. Nothing has to be sent for that.</source>
        <translation>Jede Replik multipliziert ihre eigenen Beispiele mit denselben Gewichten. Dafür muss nichts gesendet werden.</translation>
    </message>
    <message>
        <source>The GPU multiplies its input by the layer&apos;s weights, and keeps the input for the backward pass.</source>
        <translation>Die GPU multipliziert ihre Eingabe mit den Gewichten der Schicht und behält die Eingabe für den Rückwärtspass.</translation>
    </message>
    <message>
        <source>Each GPU of a TP group has some of the layer&apos;s rows, so it gets those rows of the output.</source>
        <translation>Jede GPU einer TP-Gruppe hat einige Zeilen der Schicht und erhält daher diese Zeilen der Ausgabe.</translation>
    </message>
    <message>
        <source>Each GPU multiplies its rows of the input by its columns of the layer. That gives only a part of every sum.</source>
        <translation>Jede GPU multipliziert ihre Zeilen der Eingabe mit ihren Spalten der Schicht. Das ergibt nur einen Teil jeder Summe.</translation>
    </message>
    <message>
        <source>This micro-batch&apos;s gradient is added to what the GPU already has. That is gradient accumulation.</source>
        <translation>Der Gradient dieses Mikro-Batches wird zu dem addiert, was die GPU schon hat. Das ist Gradientenakkumulation.</translation>
    </message>
    <message>
        <source>A weight&apos;s gradient is the error at its output times its input. The replicas have different samples, so their gradients differ.</source>
        <translation>Der Gradient eines Gewichts ist der Fehler an seinem Ausgang mal seine Eingabe. Die Repliken haben verschiedene Beispiele, also verschiedene Gradienten.</translation>
    </message>
    <message>
        <source>A weight&apos;s gradient is the error at its output times its input. The errors then go back a layer.</source>
        <translation>Der Gradient eines Gewichts ist der Fehler an seinem Ausgang mal seine Eingabe. Dann gehen die Fehler eine Schicht zurück.</translation>
    </message>
    <message numerus="yes">
        <source>GPU %1 sends %Ln error(s) back to GPU %2, which needs them for its backward pass.</source>
        <translation>
            <numerusform>GPU %1 sendet %Ln Fehler zurück an GPU %2, die ihn für ihren Rückwärtspass braucht.</numerusform>
            <numerusform>GPU %1 sendet %Ln Fehler zurück an GPU %2, die sie für ihren Rückwärtspass braucht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>GPU %1 hands %Ln number(s) to GPU %2, which has the next layer.</source>
        <translation>
            <numerusform>GPU %1 reicht %Ln Zahl an GPU %2, die die nächste Schicht hat.</numerusform>
            <numerusform>GPU %1 reicht %Ln Zahlen an GPU %2, die die nächste Schicht hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each GPU gets the sum of only the rows that it owns, such as %1.</source>
        <translation>Jede GPU erhält nur die Summe der Zeilen, die ihr gehören, etwa %1.</translation>
    </message>
    <message>
        <source>The replicas add up their gradients, such as %1, so all of them will make the same update.</source>
        <translation>Die Repliken addieren ihre Gradienten, etwa %1, also machen alle dasselbe Update.</translation>
    </message>
    <message>
        <source>Going back, each GPU has only a part of every error. The TP group adds its parts, such as %1.</source>
        <translation>Rückwärts hat jede GPU nur einen Teil jedes Fehlers. Die TP-Gruppe addiert ihre Teile, etwa %1.</translation>
    </message>
    <message>
        <source>The next layer needs the whole output, so the TP group adds its parts, such as %1.</source>
        <translation>Die nächste Schicht braucht die ganze Ausgabe, also addiert die TP-Gruppe ihre Teile, etwa %1.</translation>
    </message>
    <message>
        <source>Each GPU has updated only its own rows, so it gets the other new rows from their owners.</source>
        <translation>Jede GPU hat nur ihre eigenen Zeilen aktualisiert und erhält die übrigen neuen Zeilen von deren Besitzern.</translation>
    </message>
    <message numerus="yes">
        <source>The forward pass needs all of layer %1, so GPU %2 borrows the %Ln row(s) that it lacks, as do the others.</source>
        <translation>
            <numerusform>Der Vorwärtspass braucht Schicht %1 ganz, also leiht sich GPU %2 die %Ln fehlende Zeile, wie die anderen auch.</numerusform>
            <numerusform>Der Vorwärtspass braucht Schicht %1 ganz, also leiht sich GPU %2 die %Ln fehlenden Zeilen, wie die anderen auch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The backward pass needs all of layer %1 again, so GPU %2 borrows the %Ln row(s) that it lacks, as do the others.</source>
        <translation>
            <numerusform>Der Rückwärtspass braucht Schicht %1 wieder ganz, also leiht sich GPU %2 die %Ln fehlende Zeile, wie die anderen auch.</numerusform>
            <numerusform>Der Rückwärtspass braucht Schicht %1 wieder ganz, also leiht sich GPU %2 die %Ln fehlenden Zeilen, wie die anderen auch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model has %Ln layer(s) of %1 × %1 weights.</source>
        <translation>
            <numerusform>Das Modell hat %Ln Schicht mit %1 × %1 Gewichten.</numerusform>
            <numerusform>Das Modell hat %Ln Schichten mit %1 × %1 Gewichten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is about to learn from %Ln sample(s).</source>
        <translation>
            <numerusform>Es lernt gleich aus %Ln Beispiel.</numerusform>
            <numerusform>Es lernt gleich aus %Ln Beispielen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>GPU 0 starts with %Ln number(s) of weights, gradients and optimizer state.</source>
        <translation>
            <numerusform>GPU 0 beginnt mit %Ln Zahl an Gewichten, Gradienten und Optimiererzustand.</numerusform>
            <numerusform>GPU 0 beginnt mit %Ln Zahlen an Gewichten, Gradienten und Optimiererzustand.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, micro-batch %2</source>
        <translation>%1, Mikro-Batch %2</translation>
    </message>
    <message>
        <source>%1, on stage %2</source>
        <translation>%1, auf Stufe %2</translation>
    </message>
    <message>
        <source>The error is the output minus the target. Here the loss is summed over the batch, where frameworks take its average.</source>
        <translation>Der Fehler ist die Ausgabe minus der Zielwert. Hier wird der Verlust über den Batch summiert, während Frameworks ihn mitteln.</translation>
    </message>
    <message>
        <source>The gradient is added to the optimizer&apos;s state, and each weight moves by 1 against that state&apos;s sign.</source>
        <translation>Der Gradient wird zum Optimiererzustand addiert, und jedes Gewicht rückt um 1 gegen dessen Vorzeichen.</translation>
    </message>
    <message>
        <source>Each GPU updates only the rows that it owns: a weight moves by 1 against the sign of its optimizer state.</source>
        <translation>Jede GPU aktualisiert nur die Zeilen, die ihr gehören: Ein Gewicht rückt um 1 gegen das Vorzeichen seines Optimiererzustands.</translation>
    </message>
    <message>
        <source>The layer is done with, so each GPU frees the rows that it borrowed.</source>
        <translation>Die Schicht ist erledigt, also gibt jede GPU die geliehenen Zeilen frei.</translation>
    </message>
    <message>
        <source>The other rows&apos; gradients have gone to their owners, so each GPU frees them.</source>
        <translation>Die Gradienten der anderen Zeilen sind bei ihren Besitzern, also gibt jede GPU sie frei.</translation>
    </message>
    <message>
        <source>All %1 gradients and new weights on the GPUs equal what one GPU computes by itself.</source>
        <translation>Alle %1 Gradienten und neuen Gewichte auf den GPUs gleichen dem, was eine GPU allein berechnet.</translation>
    </message>
    <message>
        <source>%1 of %2 gradients and new weights differ from what one GPU computes by itself.</source>
        <translation>%1 von %2 Gradienten und neuen Gewichten weichen von dem ab, was eine GPU allein berechnet.</translation>
    </message>
    <message>
        <source>From time %1 to %2.</source>
        <translation>Von Zeit %1 bis %2.</translation>
    </message>
    <message>
        <source>Choose a model and GPUs on Decide.</source>
        <translation>Wählen Sie unter „Wahl“ ein Modell und GPUs.</translation>
    </message>
    <message>
        <source>%1 (speed assumed)</source>
        <translation>%1 (Tempo angenommen)</translation>
    </message>
    <message>
        <source>For a collective: which one.</source>
        <translation>Für ein Kollektiv: welches.</translation>
    </message>
    <message>
        <source>The replicas. DP × TP × PP is at most 16.</source>
        <translation>Die Repliken. DP × TP × PP ist höchstens 16.</translation>
    </message>
    <message>
        <source>The GPUs that split each pair of layers.</source>
        <translation>Die GPUs, die jedes Paar von Schichten teilen.</translation>
    </message>
    <message>
        <source>The stages of the pipeline.</source>
        <translation>Die Stufen der Pipeline.</translation>
    </message>
    <message>
        <source>The ZeRO stage.</source>
        <translation>Die ZeRO-Stufe.</translation>
    </message>
    <message>
        <source>The order of the pipeline&apos;s passes.</source>
        <translation>Die Reihenfolge der Pässe in der Pipeline.</translation>
    </message>
    <message>
        <source>The chunks of layers on each stage: 2 if interleaved, and otherwise 1.</source>
        <translation>Die Blöcke von Schichten auf jeder Stufe: 2 mit Interleaving, sonst 1.</translation>
    </message>
    <message>
        <source>The micro-batches of each replica.</source>
        <translation>Die Mikro-Batches jeder Replik.</translation>
    </message>
    <message>
        <source>The layers, up to 16. Left out, it is two for each chunk, if that is few enough.</source>
        <translation>Die Schichten, bis zu 16. Ohne Angabe sind es zwei je Block, wenn das wenige genug sind.</translation>
    </message>
    <message>
        <source>The rows and columns of a layer, up to 16.</source>
        <translation>Die Zeilen und Spalten einer Schicht, bis zu 16.</translation>
    </message>
    <message>
        <source>The samples of all replicas, up to 64. Left out, it is one for each micro-batch.</source>
        <translation>Die Beispiele aller Repliken, bis zu 64. Ohne Angabe ist es eines je Mikro-Batch.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was geschieht</translation>
    </message>
    <message>
        <source>With links that take no time, the passes are over at time %1.</source>
        <translation>Mit Links, die keine Zeit kosten, sind die Pässe zur Zeit %1 vorbei.</translation>
    </message>
    <message>
        <source>The topic to open on Simulate: one of %1.</source>
        <translation>Das Thema, das in Simulation geöffnet wird: eines von %1.</translation>
    </message>
    <message>
        <source>it belongs to simulate %1.</source>
        <translation>das gehört zu simulate %1.</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Router</source>
        <translation>Router</translation>
    </message>
    <message>
        <source>Experts per token</source>
        <translation>Experten je Token</translation>
    </message>
    <message>
        <source>Contiguous</source>
        <translation>Am Stück</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Zickzack</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Gleichmäßig</translation>
    </message>
    <message>
        <source>Skewed</source>
        <translation>Schief</translation>
    </message>
    <message>
        <source>Ring attention</source>
        <translation>Ring-Attention</translation>
    </message>
    <message>
        <source>Zigzag ring attention</source>
        <translation>Zickzack-Ring-Attention</translation>
    </message>
    <message numerus="yes">
        <source>%Ln expert(s)</source>
        <translation>
            <numerusform>%Ln Experte</numerusform>
            <numerusform>%Ln Experten</numerusform>
        </translation>
    </message>
    <message>
        <source>one sequence, cut across the GPUs</source>
        <translation>eine Sequenz, auf die GPUs verteilt</translation>
    </message>
    <message>
        <source>each token goes where it scores highest</source>
        <translation>jedes Token geht zu seinem höchsten Score</translation>
    </message>
    <message>
        <source>What is token %1&apos;s score for expert %2?</source>
        <translation>Welchen Score hat Token %1 für Experte %2?</translation>
    </message>
    <message>
        <source>How many tokens will expert %1 get?</source>
        <translation>Wie viele Tokens wird Experte %1 bekommen?</translation>
    </message>
    <message numerus="yes">
        <source>The figure has each token&apos;s scores, and a token goes to the %Ln highest. The lower number wins a tie.</source>
        <translation>
            <numerusform>Die Abbildung zeigt die Scores jedes Tokens, und ein Token geht zu dem %Ln Experten mit dem höchsten. Bei Gleichstand gewinnt die kleinere Nummer.</numerusform>
            <numerusform>Die Abbildung zeigt die Scores jedes Tokens, und ein Token geht zu den %Ln höchsten. Bei Gleichstand gewinnt die kleinere Nummer.</numerusform>
        </translation>
    </message>
    <message>
        <source>After how many turns can the results go back?</source>
        <translation>Nach wie vielen Takten können die Ergebnisse zurück?</translation>
    </message>
    <message>
        <source>The experts are dealt out in order to %1, and a GPU works on one token in each turn.</source>
        <translation>Die Experten sind der Reihe nach auf %1 verteilt, und eine GPU bearbeitet je Takt ein Token.</translation>
    </message>
    <message numerus="yes">
        <source>Token %1 goes to expert(s) %2.</source>
        <translation>
            <numerusform>Token %1 geht zu Experte %2.</numerusform>
            <numerusform>Token %1 geht zu den Experten %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every GPU has work in this turn.</source>
        <translation>In diesem Takt hat jede GPU zu tun.</translation>
    </message>
    <message numerus="yes">
        <source>GPU(s) %1 nothing left to do.</source>
        <translation>
            <numerusform>GPU %1 hat nichts mehr zu tun.</numerusform>
            <numerusform>Die GPUs %1 haben nichts mehr zu tun.</numerusform>
        </translation>
    </message>
    <message>
        <source>Token %1&apos;s output is %2.</source>
        <translation>Die Ausgabe von Token %1 ist %2.</translation>
    </message>
    <message>
        <source>Every GPU has a few of the %1 tokens, a copy of the router, and experts of its own.</source>
        <translation>Jede GPU hat einige der %1 Tokens, eine Kopie des Routers und eigene Experten.</translation>
    </message>
    <message numerus="yes">
        <source>A token visits only %Ln expert(s), wherever that is.</source>
        <translation>
            <numerusform>Ein Token besucht nur %Ln Experten, wo immer der liegt.</numerusform>
            <numerusform>Ein Token besucht nur %Ln Experten, wo immer die liegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Route the tokens</source>
        <translation>Die Tokens zuteilen</translation>
    </message>
    <message>
        <source>All-to-all, to the experts</source>
        <translation>All-to-All zu den Experten</translation>
    </message>
    <message>
        <source>All-to-all back</source>
        <translation>All-to-All zurück</translation>
    </message>
    <message>
        <source>Collect each token&apos;s output</source>
        <translation>Die Ausgabe jedes Tokens sammeln</translation>
    </message>
    <message>
        <source>The experts compute, turn %1</source>
        <translation>Die Experten rechnen, Takt %1</translation>
    </message>
    <message>
        <source>Each GPU multiplies its tokens by the router, which gives a score for every expert.</source>
        <translation>Jede GPU multipliziert ihre Tokens mit dem Router. Das ergibt einen Score für jeden Experten.</translation>
    </message>
    <message>
        <source>Tokens travel to another GPU for %1 of their %2 visits.</source>
        <translation>Für %1 ihrer %2 Besuche wandern Tokens zu einer anderen GPU.</translation>
    </message>
    <message>
        <source>Only when the busiest GPU is done can the results go back, each to the GPU that its token came from.</source>
        <translation>Erst wenn die vollste GPU fertig ist, können die Ergebnisse zurück, jedes zu der GPU, von der sein Token kam.</translation>
    </message>
    <message>
        <source>Each GPU adds up the results of its tokens.</source>
        <translation>Jede GPU addiert die Ergebnisse ihrer Tokens.</translation>
    </message>
    <message>
        <source>With one expert for each token, its result is the output.</source>
        <translation>Bei einem Experten je Token ist sein Ergebnis die Ausgabe.</translation>
    </message>
    <message>
        <source>The experts get %1 tokens.</source>
        <translation>Die Experten bekommen %1 Tokens.</translation>
    </message>
    <message numerus="yes">
        <source>The busiest GPU takes %Ln turn(s).</source>
        <translation>
            <numerusform>Die vollste GPU braucht %Ln Takt.</numerusform>
            <numerusform>Die vollste GPU braucht %Ln Takte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>GPU %1 holds expert(s) %2, and is home to %3.</source>
        <translation>
            <numerusform>GPU %1 hält Experte %2 und ist die Heimat von %3.</numerusform>
            <numerusform>GPU %1 hält die Experten %2 und ist die Heimat von %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has yet to work on %1.</source>
        <translation>Sie muss noch %1 bearbeiten.</translation>
    </message>
    <message>
        <source>Token %1, on GPU %2, is %3.</source>
        <translation>Token %1 auf GPU %2 ist %3.</translation>
    </message>
    <message>
        <source>Token %1, expert %2</source>
        <translation>Token %1, Experte %2</translation>
    </message>
    <message>
        <source>%1: not scored yet. The router&apos;s row for this expert is %2.</source>
        <translation>%1: noch ohne Score. Die Zeile des Routers für diesen Experten ist %2.</translation>
    </message>
    <message>
        <source>It is the router&apos;s row times the token: %1.</source>
        <translation>Das ist die Zeile des Routers mal das Token: %1.</translation>
    </message>
    <message>
        <source>Expert %1, on GPU %2, is a matrix with the rows %3.</source>
        <translation>Experte %1 auf GPU %2 ist eine Matrix mit den Zeilen %3.</translation>
    </message>
    <message numerus="yes">
        <source>It gets %Ln token(s).</source>
        <translation>
            <numerusform>Er bekommt %Ln Token.</numerusform>
            <numerusform>Er bekommt %Ln Tokens.</numerusform>
        </translation>
    </message>
    <message>
        <source>Token %1 waits at expert %2 for its turn.</source>
        <translation>Token %1 wartet bei Experte %2, bis es an der Reihe ist.</translation>
    </message>
    <message>
        <source>Expert %1 multiplies token %2, %3, by its matrix, which gives %4.</source>
        <translation>Experte %1 multipliziert Token %2, %3, mit seiner Matrix. Das ergibt %4.</translation>
    </message>
    <message>
        <source>a layer&apos;s keys and values for %1 tokens are %2</source>
        <translation>die Keys und Values einer Schicht für %1 Tokens sind %2</translation>
    </message>
    <message>
        <source>each GPU sends %1 for its %2 tokens</source>
        <translation>jede GPU sendet %1 für ihre %2 Tokens</translation>
    </message>
    <message>
        <source>That assumes an even load. A layer of experts sends it twice forward and twice back.</source>
        <translation>Das setzt gleichmäßige Last voraus. Eine Expertenschicht sendet es je zweimal vorwärts und rückwärts.</translation>
    </message>
    <message>
        <source>How many scores will GPU %1 compute in the next round?</source>
        <translation>Wie viele Scores wird GPU %1 in der nächsten Runde berechnen?</translation>
    </message>
    <message>
        <source>What is the score of query %1 against key %2?</source>
        <translation>Welchen Score hat Query %1 für Key %2?</translation>
    </message>
    <message>
        <source>The query is %1 and the key is %2. A score is 2 to the power of their dot product.</source>
        <translation>Die Query ist %1 und der Key ist %2. Ein Score ist 2 hoch ihr Skalarprodukt.</translation>
    </message>
    <message>
        <source>How many scores will GPU %1 compute over all the rounds?</source>
        <translation>Wie viele Scores wird GPU %1 über alle Runden berechnen?</translation>
    </message>
    <message>
        <source>Each of the %1 tokens looks at itself and at the tokens before it.</source>
        <translation>Jedes der %1 Tokens sieht sich selbst und die Tokens davor an.</translation>
    </message>
    <message>
        <source>Each GPU has an early and a late piece of the sequence.</source>
        <translation>Jede GPU hat ein frühes und ein spätes Stück der Sequenz.</translation>
    </message>
    <message>
        <source>Each GPU has one piece of the sequence, and GPU 0 has the first.</source>
        <translation>Jede GPU hat ein Stück der Sequenz, und GPU 0 hat das erste.</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Score the GPU&apos;s own keys</source>
        <translation>Die eigenen Keys bewerten</translation>
    </message>
    <message>
        <source>Pass the keys and values on, and score them</source>
        <translation>Keys und Values weitergeben und bewerten</translation>
    </message>
    <message>
        <source>Each GPU divides its tokens&apos; numerators by their denominators.</source>
        <translation>Jede GPU teilt die Zähler ihrer Tokens durch deren Nenner.</translation>
    </message>
    <message>
        <source>Each GPU scores its queries against its own keys, and starts a running sum of score times value for each of its tokens.</source>
        <translation>Jede GPU bewertet ihre Queries mit ihren eigenen Keys und beginnt für jedes ihrer Tokens eine laufende Summe aus Score mal Value.</translation>
    </message>
    <message>
        <source>Every GPU has a late token that may look at the keys that have just arrived, so none is idle.</source>
        <translation>Jede GPU hat ein spätes Token, das die eben angekommenen Keys ansehen darf, also ruht keine.</translation>
    </message>
    <message>
        <source>The keys and values move on, and the queries stay.</source>
        <translation>Die Keys und Values ziehen weiter, und die Queries bleiben.</translation>
    </message>
    <message numerus="yes">
        <source>GPU(s) %1 idle, since a token may not look ahead: GPU 0 has the queries of %2 and the keys of %3.</source>
        <translation>
            <numerusform>GPU %1 ruht, denn ein Token darf nicht vorausschauen: GPU 0 hat die Queries von %2 und die Keys von %3.</numerusform>
            <numerusform>Die GPUs %1 ruhen, denn ein Token darf nicht vorausschauen: GPU 0 hat die Queries von %2 und die Keys von %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The GPUs compute %1 scores.</source>
        <translation>Die GPUs berechnen %1 Scores.</translation>
    </message>
    <message>
        <source>In all, the GPUs compute %1 scores.</source>
        <translation>Insgesamt berechnen die GPUs %1 Scores.</translation>
    </message>
    <message>
        <source>GPU %1 holds the outputs of %2.</source>
        <translation>GPU %1 hält die Ausgaben von %2.</translation>
    </message>
    <message>
        <source>GPU %1 holds the queries of %2, and the keys and values of %3.</source>
        <translation>GPU %1 hält die Queries von %2 und die Keys und Values von %3.</translation>
    </message>
    <message numerus="yes">
        <source>It computes %Ln score(s) in this round.</source>
        <translation>
            <numerusform>Sie berechnet in dieser Runde %Ln Score.</numerusform>
            <numerusform>Sie berechnet in dieser Runde %Ln Scores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Query %1, key %2</source>
        <translation>Query %1, Key %2</translation>
    </message>
    <message>
        <source>%1: masked, since the key is of a later token.</source>
        <translation>%1: maskiert, denn der Key gehört zu einem späteren Token.</translation>
    </message>
    <message>
        <source>%1: GPU %2 has yet to score it.</source>
        <translation>%1: GPU %2 muss ihn noch berechnen.</translation>
    </message>
    <message>
        <source>%1: %2. It is 2 to the power of %3, from round %4 on GPU %5.</source>
        <translation>%1: %2. Das ist 2 hoch %3, aus Runde %4 auf GPU %5.</translation>
    </message>
    <message>
        <source>Token %1, on GPU %2, has the numerator %3 and the denominator %4 so far.</source>
        <translation>Token %1 auf GPU %2 hat bisher den Zähler %3 und den Nenner %4.</translation>
    </message>
    <message>
        <source>the tokens are cut into %1 pieces, so there have to be at least %1 of them, not %2.</source>
        <translation>die Tokens werden in %1 Stücke geteilt, also müssen es mindestens %1 sein, nicht %2.</translation>
    </message>
    <message>
        <source>each of the %1 GPUs needs an expert, so there have to be at least %1 of them, not %2.</source>
        <translation>jede der %1 GPUs braucht einen Experten, also müssen es mindestens %1 sein, nicht %2.</translation>
    </message>
    <message>
        <source>a token cannot visit %1 experts where the layer has only %2.</source>
        <translation>ein Token kann nicht %1 Experten besuchen, wenn die Schicht nur %2 hat.</translation>
    </message>
    <message>
        <source>The outputs of all %1 tokens equal what one GPU computes by itself.</source>
        <translation>Die Ausgaben aller %1 Tokens gleichen dem, was eine GPU allein berechnet.</translation>
    </message>
    <message>
        <source>The outputs of %1 of %2 tokens differ from what one GPU computes by itself.</source>
        <translation>Die Ausgaben von %1 der %2 Tokens weichen von dem ab, was eine GPU allein berechnet.</translation>
    </message>
    <message>
        <source>The number of GPUs, up to 16. A step takes --dp, --tp and --pp instead.</source>
        <translation>Die Zahl der GPUs, bis 16. Ein Schritt nimmt stattdessen --dp, --tp und --pp.</translation>
    </message>
    <message>
        <source>For context and experts: the tokens, up to 32.</source>
        <translation>Für context und experts: die Tokens, bis 32.</translation>
    </message>
    <message>
        <source>For context: how the tokens are dealt out.</source>
        <translation>Für context: wie die Tokens verteilt werden.</translation>
    </message>
    <message>
        <source>For experts: how many there are, up to 16.</source>
        <translation>Für experts: wie viele es sind, bis 16.</translation>
    </message>
    <message>
        <source>For experts: how many of them a token visits.</source>
        <translation>Für experts: wie viele davon ein Token besucht.</translation>
    </message>
    <message>
        <source>For experts: how the router spreads the tokens.</source>
        <translation>Für experts: wie der Router die Tokens verteilt.</translation>
    </message>
    <message>
        <source>Run a collective, a training step, ring attention or a layer of experts on pretend GPUs.</source>
        <translation>Eine Kollektivoperation, einen Trainingsschritt, Ring-Attention oder eine Expertenschicht auf gedachten GPUs ausführen.</translation>
    </message>
    <message>
        <source>Check the sign.</source>
        <translation>Prüfen Sie das Vorzeichen.</translation>
    </message>
    <message>
        <source>That is out by a factor of a thousand. Check the units.</source>
        <translation>Das liegt um den Faktor tausend daneben. Prüfen Sie die Einheiten.</translation>
    </message>
    <message>
        <source>That is out by a factor of 2. Is something counted twice, or left out?</source>
        <translation>Das liegt um den Faktor 2 daneben. Ist etwas doppelt gezählt oder ausgelassen?</translation>
    </message>
    <message>
        <source>Type a number, such as 12 or -3.</source>
        <translation>Geben Sie eine Zahl ein, etwa 12 oder -3.</translation>
    </message>
    <message>
        <source>Type a number, in %1.</source>
        <translation>Geben Sie eine Zahl ein, in %1.</translation>
    </message>
    <message>
        <source>That is right in %1. Now give it in %2, or add your unit.</source>
        <translation>Das stimmt in %1. Geben Sie es nun in %2 an, oder schreiben Sie Ihre Einheit dazu.</translation>
    </message>
    <message>
        <source>Choose an answer first.</source>
        <translation>Wählen Sie zuerst eine Antwort.</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>Ergebnis von %1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1 KiB</translation>
    </message>
    <message>
        <source>the ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>A {model} model trains with 2-byte weights and gradients, and 12 bytes of optimizer state per parameter.</source>
        <translation>Ein Modell mit {model} trainiert mit Gewichten und Gradienten zu 2 Bytes und 12 Bytes Optimiererzustand je Parameter.</translation>
    </message>
    <message>
        <source>How many GiB does its training state take?</source>
        <translation>Wie viele GiB belegt sein Trainingszustand?</translation>
    </message>
    <message>
        <source>{model} × 16 bytes is {answer}.</source>
        <translation>{model} × 16 Bytes sind {answer}.</translation>
    </message>
    <message>
        <source>A GPU has {gpu_memory} for the training state, which takes 16 bytes per parameter.</source>
        <translation>Eine GPU hat {gpu_memory} für den Trainingszustand, der 16 Bytes je Parameter belegt.</translation>
    </message>
    <message>
        <source>How many billion parameters fit?</source>
        <translation>Wie viele Milliarden Parameter passen?</translation>
    </message>
    <message>
        <source>{gpu_memory} ÷ 16 bytes is {answer} billion.</source>
        <translation>{gpu_memory} ÷ 16 Bytes sind {answer} Milliarden.</translation>
    </message>
    <message>
        <source>A model has {layers} layers of width {hidden}. For each token, a layer keeps 34 bytes for each number of that width.</source>
        <translation>Ein Modell hat {layers} Schichten der Breite {hidden}. Je Token behält eine Schicht 34 Bytes für jede Zahl dieser Breite.</translation>
    </message>
    <message>
        <source>How many GiB of activations does one sequence of {tokens} tokens leave?</source>
        <translation>Wie viele GiB Aktivierungen hinterlässt eine Sequenz von {tokens} Tokens?</translation>
    </message>
    <message>
        <source>34 bytes × {hidden} × {tokens} tokens × {layers} layers is {answer}.</source>
        <translation>34 Bytes × {hidden} × {tokens} Tokens × {layers} Schichten sind {answer}.</translation>
    </message>
    <message>
        <source>A model has {layers} layers of width {hidden}. With full recompute it keeps only each layer&apos;s input, in 2-byte numbers.</source>
        <translation>Ein Modell hat {layers} Schichten der Breite {hidden}. Mit vollem Recompute behält es nur die Eingabe jeder Schicht, in Zahlen zu 2 Bytes.</translation>
    </message>
    <message>
        <source>2 bytes × {hidden} × {tokens} tokens × {layers} layers is {answer}.</source>
        <translation>2 Bytes × {hidden} × {tokens} Tokens × {layers} Schichten sind {answer}.</translation>
    </message>
    <message>
        <source>{gpus} GPUs all-reduce {payload} round a ring. Each sends at {bandwidth}, with no latency.</source>
        <translation>{gpus} GPUs machen im Ring ein All-Reduce von {payload}. Jede sendet mit {bandwidth}, ohne Latenz.</translation>
    </message>
    <message>
        <source>How many milliseconds does that take?</source>
        <translation>Wie viele Millisekunden dauert das?</translation>
    </message>
    <message>
        <source>Each GPU sends 2 × {others} × {payload}. At {bandwidth} that takes {answer}.</source>
        <translation>Jede GPU sendet 2 × {others} × {payload}. Mit {bandwidth} dauert das {answer}.</translation>
    </message>
    <message>
        <source>{gpus} GPUs each have one piece of {payload}, and all-gather it round a ring.</source>
        <translation>{gpus} GPUs haben je ein Stück von {payload} und machen im Ring ein All-Gather.</translation>
    </message>
    <message>
        <source>How many GB does each GPU send?</source>
        <translation>Wie viele GB sendet jede GPU?</translation>
    </message>
    <message>
        <source>It passes on every piece but one: {others} × {payload} is {answer}.</source>
        <translation>Sie gibt jedes Stück bis auf eines weiter: {others} × {payload} sind {answer}.</translation>
    </message>
    <message>
        <source>{gpus} replicas compute at {speed} each, and all-reduce 2-byte gradients round a ring at {bandwidth}. The backward pass takes 4 FLOPs per parameter and token.</source>
        <translation>{gpus} Repliken rechnen mit je {speed} und machen im Ring mit {bandwidth} ein All-Reduce von Gradienten zu 2 Bytes. Der Rückwärtsdurchlauf braucht 4 FLOPs je Parameter und Token.</translation>
    </message>
    <message>
        <source>With how many tokens on each GPU does the backward pass last as long as the all-reduce?</source>
        <translation>Bei wie vielen Tokens auf jeder GPU dauert der Rückwärtsdurchlauf so lange wie das All-Reduce?</translation>
    </message>
    <message>
        <source>For each parameter a GPU sends 2 × {others} × 2 bytes, and computes 4 FLOPs per token. Those take equally long at {others} × {speed} ÷ {bandwidth}, which is {answer} tokens.</source>
        <translation>Je Parameter sendet eine GPU 2 × {others} × 2 Bytes und rechnet 4 FLOPs je Token. Beides dauert gleich lang bei {others} × {speed} ÷ {bandwidth}, also {answer} Tokens.</translation>
    </message>
    <message>
        <source>{gpus} replicas all-reduce {payload} of gradients round a ring at {bandwidth}. It starts together with a backward pass of {backward}.</source>
        <translation>{gpus} Repliken machen im Ring mit {bandwidth} ein All-Reduce von {payload} Gradienten. Es beginnt zugleich mit einem Rückwärtsdurchlauf von {backward}.</translation>
    </message>
    <message>
        <source>For how many milliseconds do the GPUs wait after the backward pass?</source>
        <translation>Wie viele Millisekunden warten die GPUs nach dem Rückwärtsdurchlauf?</translation>
    </message>
    <message>
        <source>The all-reduce takes 2 × {others} × {payload} ÷ {bandwidth}. Less {backward}, that leaves {answer}.</source>
        <translation>Das All-Reduce dauert 2 × {others} × {payload} ÷ {bandwidth}. Abzüglich {backward} bleiben {answer}.</translation>
    </message>
    <message>
        <source>A {model} model trains on {gpus} GPUs with ZeRO-{zero}. A parameter takes 2 bytes for the weight, 2 for its gradient and 12 for the optimizer.</source>
        <translation>Ein Modell mit {model} trainiert auf {gpus} GPUs mit ZeRO-{zero}. Ein Parameter belegt 2 Bytes für das Gewicht, 2 für seinen Gradienten und 12 für den Optimierer.</translation>
    </message>
    <message>
        <source>A GPU keeps {whole} bytes per parameter whole, and shares out {shared}: {model} × ({whole} + {shared} ÷ {gpus}) is {answer}.</source>
        <translation>Eine GPU hält {whole} Bytes je Parameter ganz und teilt {shared} auf: {model} × ({whole} + {shared} ÷ {gpus}) sind {answer}.</translation>
    </message>
    <message>
        <source>A {model} model trains on {gpus} GPUs with ZeRO-{zero} and one micro-batch. Weights and gradients travel round a ring, in 2 bytes each.</source>
        <translation>Ein Modell mit {model} trainiert auf {gpus} GPUs mit ZeRO-{zero} und einem Mikro-Batch. Gewichte und Gradienten reisen im Ring, zu je 2 Bytes.</translation>
    </message>
    <message>
        <source>How many GB does each GPU send in a step?</source>
        <translation>Wie viele GB sendet jede GPU in einem Schritt?</translation>
    </message>
    <message>
        <source>Two all-gathers and a reduce-scatter send 3 × {others} × {model} × 2 bytes, which is {answer}.</source>
        <translation>Zwei All-Gathers und ein Reduce-Scatter senden 3 × {others} × {model} × 2 Bytes, also {answer}.</translation>
    </message>
    <message>
        <source>A reduce-scatter and an all-gather send 2 × {others} × {model} × 2 bytes, which is {answer}.</source>
        <translation>Ein Reduce-Scatter und ein All-Gather senden 2 × {others} × {model} × 2 Bytes, also {answer}.</translation>
    </message>
    <message>
        <source>A model of {layers} layers of width {hidden} runs at TP {gpus}. Forward and back, a layer all-reduces its 2-byte activations four times round a ring.</source>
        <translation>Ein Modell mit {layers} Schichten der Breite {hidden} läuft mit TP {gpus}. Vorwärts und rückwärts macht eine Schicht im Ring viermal ein All-Reduce ihrer Aktivierungen zu 2 Bytes.</translation>
    </message>
    <message>
        <source>How many GiB does each GPU send for one sequence of {tokens} tokens?</source>
        <translation>Wie viele GiB sendet jede GPU für eine Sequenz von {tokens} Tokens?</translation>
    </message>
    <message>
        <source>One all-reduce sends 2 × {others} × {tokens} × {hidden} × 2 bytes, and there are 4 × {layers} of them. That is {answer}.</source>
        <translation>Ein All-Reduce sendet 2 × {others} × {tokens} × {hidden} × 2 Bytes, und es sind 4 × {layers} davon. Das ergibt {answer}.</translation>
    </message>
    <message>
        <source>A model of {layers} layers of width {hidden} runs at TP {gpus}. For each token and layer, TP leaves 10 bytes for each number of that width whole on every GPU.</source>
        <translation>Ein Modell mit {layers} Schichten der Breite {hidden} läuft mit TP {gpus}. Je Token und Schicht lässt TP für jede Zahl dieser Breite 10 Bytes auf jeder GPU ganz.</translation>
    </message>
    <message>
        <source>How many GiB does sequence parallelism save on each GPU, for {tokens} tokens?</source>
        <translation>Wie viele GiB spart Sequenzparallelität auf jeder GPU, bei {tokens} Tokens?</translation>
    </message>
    <message>
        <source>A GPU now keeps only its own tokens&apos; share, which saves {others} × 10 bytes × {hidden} × {tokens} × {layers}. That is {answer}.</source>
        <translation>Eine GPU hält nun nur den Anteil ihrer eigenen Tokens und spart {others} × 10 Bytes × {hidden} × {tokens} × {layers}. Das sind {answer}.</translation>
    </message>
    <message>
        <source>{micro_batches} micro-batches go through {gpus} equal stages under 1F1B.</source>
        <translation>{micro_batches} Mikro-Batches laufen unter 1F1B durch {gpus} gleiche Stufen.</translation>
    </message>
    <message>
        <source>What share of the time is a stage idle?</source>
        <translation>Welchen Anteil der Zeit ruht eine Stufe?</translation>
    </message>
    <message>
        <source>It is idle for {idle} beats in {micro_batches} + {idle}, which is {answer}.</source>
        <translation>Sie ruht {idle} von {micro_batches} + {idle} Takten, also {answer}.</translation>
    </message>
    <message>
        <source>A pipeline of {gpus} equal stages runs under 1F1B.</source>
        <translation>Eine Pipeline aus {gpus} gleichen Stufen läuft unter 1F1B.</translation>
    </message>
    <message>
        <source>With how many micro-batches is a stage idle for just {bubble} of the time?</source>
        <translation>Bei wie vielen Mikro-Batches ruht eine Stufe genau {bubble} der Zeit?</translation>
    </message>
    <message>
        <source>It is idle for {idle} beats, and that is {bubble} of {answer} + {idle}.</source>
        <translation>Sie ruht {idle} Takte, und das sind {bubble} von {answer} + {idle}.</translation>
    </message>
    <message>
        <source>Ring attention cuts {tokens} tokens across {gpus} GPUs. A token&apos;s key has {key_width} numbers of 2 bytes, and so has its value.</source>
        <translation>Ring-Attention verteilt {tokens} Tokens auf {gpus} GPUs. Der Key eines Tokens hat {key_width} Zahlen zu 2 Bytes, sein Value ebenso.</translation>
    </message>
    <message>
        <source>How many MiB does a GPU send in one round of one layer?</source>
        <translation>Wie viele MiB sendet eine GPU in einer Runde einer Schicht?</translation>
    </message>
    <message>
        <source>{tokens} ÷ {gpus} tokens × 2 × {key_width} × 2 bytes is {answer}.</source>
        <translation>{tokens} ÷ {gpus} Tokens × 2 × {key_width} × 2 Bytes sind {answer}.</translation>
    </message>
    <message>
        <source>In ring attention, {gpus} GPUs have {piece} tokens each, in contiguous order. A token is scored against itself and every token before it.</source>
        <translation>Bei Ring-Attention haben {gpus} GPUs je {piece} Tokens am Stück. Ein Token wird mit sich selbst und jedem Token davor bewertet.</translation>
    </message>
    <message>
        <source>How many scores does the last GPU compute?</source>
        <translation>Wie viele Scores berechnet die letzte GPU?</translation>
    </message>
    <message>
        <source>Its tokens have from {first_late} to {last_late} scores each, which adds up to {answer}.</source>
        <translation>Ihre Tokens haben je {first_late} bis {last_late} Scores, zusammen {answer}.</translation>
    </message>
    <message>
        <source>{gpus} GPUs have {tokens} tokens each, of {hidden} numbers of 2 bytes. Routing is top-{top_k}, and spreads them evenly over all the GPUs.</source>
        <translation>{gpus} GPUs haben je {tokens} Tokens aus {hidden} Zahlen zu 2 Bytes. Das Routing ist Top-{top_k} und verteilt sie gleichmäßig auf alle GPUs.</translation>
    </message>
    <message>
        <source>How many MiB does a GPU send to the others in the first all-to-all?</source>
        <translation>Wie viele MiB sendet eine GPU im ersten All-to-All an die anderen?</translation>
    </message>
    <message>
        <source>{others} of the visits are to another GPU: {others} × {top_k} × {tokens} × {hidden} × 2 bytes is {answer}.</source>
        <translation>{others} der Besuche gehen an eine andere GPU: {others} × {top_k} × {tokens} × {hidden} × 2 Bytes sind {answer}.</translation>
    </message>
    <message>
        <source>{gpus} GPUs have one expert each. One expert gets {busiest} tokens, and each of the others 400.</source>
        <translation>{gpus} GPUs haben je einen Experten. Einer bekommt {busiest} Tokens, jeder andere 400.</translation>
    </message>
    <message>
        <source>What share of all the GPUs&apos; time is spent waiting for the busiest?</source>
        <translation>Welcher Anteil der Zeit aller GPUs ist Warten auf die vollste?</translation>
    </message>
    <message>
        <source>{idle} GPUs wait for {busiest} − 400 turns each, out of {gpus} × {busiest} in all. That is {answer}.</source>
        <translation>{idle} GPUs warten je {busiest} − 400 Takte, von insgesamt {gpus} × {busiest}. Das sind {answer}.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Split layers</source>
        <translation>Schichten teilen</translation>
    </message>
    <message>
        <source>Pipelines</source>
        <translation>Pipelines</translation>
    </message>
    <message>
        <source>Long sequences</source>
        <translation>Lange Sequenzen</translation>
    </message>
    <message>
        <source>Topology, sizing</source>
        <translation>Topologie, Größe</translation>
    </message>
    <message>
        <source>Count the training state</source>
        <translation>Den Trainingszustand zählen</translation>
    </message>
    <message>
        <source>Count the activations</source>
        <translation>Die Aktivierungen zählen</translation>
    </message>
    <message>
        <source>Price a collective</source>
        <translation>Ein Kollektiv berechnen</translation>
    </message>
    <message>
        <source>Hide the traffic</source>
        <translation>Den Verkehr verbergen</translation>
    </message>
    <message>
        <source>Weigh up a ZeRO stage</source>
        <translation>Eine ZeRO-Stufe abwägen</translation>
    </message>
    <message>
        <source>Price a split layer</source>
        <translation>Eine geteilte Schicht berechnen</translation>
    </message>
    <message>
        <source>Measure the bubble</source>
        <translation>Die Blase messen</translation>
    </message>
    <message>
        <source>Cut up a long sequence</source>
        <translation>Eine lange Sequenz aufteilen</translation>
    </message>
    <message>
        <source>Send tokens to experts</source>
        <translation>Tokens zu Experten senden</translation>
    </message>
    <message>
        <source>A collective in which each GPU has a different piece for every other GPU.</source>
        <translation>Ein Kollektiv, in dem jede GPU für jede andere ein eigenes Stück hat.</translation>
    </message>
    <message>
        <source>The part of a layer in which each token looks at the tokens before it.</source>
        <translation>Der Teil einer Schicht, in dem jedes Token die Tokens davor ansieht.</translation>
    </message>
    <message>
        <source>A collective that copies one GPU&apos;s numbers to all the others.</source>
        <translation>Ein Kollektiv, das die Zahlen einer GPU zu allen anderen kopiert.</translation>
    </message>
    <message>
        <source>Causal mask</source>
        <translation>Kausale Maske</translation>
    </message>
    <message>
        <source>The rule that a token may look only at itself and at earlier tokens.</source>
        <translation>Die Regel, dass ein Token nur sich selbst und frühere Tokens ansehen darf.</translation>
    </message>
    <message>
        <source>Chunk</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>A piece of the data in a collective, or a run of layers in an interleaved pipeline.</source>
        <translation>Ein Stück der Daten in einem Kollektiv, oder eine Folge von Schichten in einer Pipeline mit Interleaving.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>How the loss would change with a layer&apos;s output. The backward pass hands errors from layer to layer.</source>
        <translation>Wie sich der Verlust mit der Ausgabe einer Schicht ändern würde. Der Rückwärtsdurchlauf reicht Fehler von Schicht zu Schicht.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>One of a layer&apos;s many MLPs, of which each token visits only a few.</source>
        <translation>Eines der vielen MLPs einer Schicht, von denen jedes Token nur wenige besucht.</translation>
    </message>
    <message>
        <source>FLOP</source>
        <translation>FLOP</translation>
    </message>
    <message>
        <source>One addition or multiplication. A TFLOPS is a thousand billion of them in a second.</source>
        <translation>Eine Addition oder Multiplikation. Ein TFLOPS sind tausend Milliarden davon je Sekunde.</translation>
    </message>
    <message>
        <source>GPipe</source>
        <translation>GPipe</translation>
    </message>
    <message>
        <source>A pipeline&apos;s schedule with all the forward passes first, and then all the backward passes.</source>
        <translation>Ein Ablauf einer Pipeline mit erst allen Vorwärts- und dann allen Rückwärtsdurchläufen.</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>A chip that does much arithmetic at once. It can compute only with numbers in its own memory.</source>
        <translation>Ein Chip, der vieles zugleich rechnet. Er kann nur mit Zahlen in seinem eigenen Speicher rechnen.</translation>
    </message>
    <message>
        <source>Gradient accumulation</source>
        <translation>Gradientenakkumulation</translation>
    </message>
    <message>
        <source>Adding up the gradients of several micro-batches before one update.</source>
        <translation>Die Gradienten mehrerer Mikro-Batches vor einem Update addieren.</translation>
    </message>
    <message>
        <source>KiB, MiB</source>
        <translation>KiB, MiB</translation>
    </message>
    <message>
        <source>A KiB is 1,024 bytes, a MiB is 1,024 KiB, and a GiB is 1,024 MiB.</source>
        <translation>Ein KiB sind 1.024 Bytes, ein MiB 1.024 KiB und ein GiB 1.024 MiB.</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>The time that a message takes however small it is.</source>
        <translation>Die Zeit, die eine Nachricht braucht, so klein sie auch ist.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>A connection over which one GPU sends numbers to another.</source>
        <translation>Eine Verbindung, über die eine GPU einer anderen Zahlen sendet.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>The tokens that an expert gets.</source>
        <translation>Die Tokens, die ein Experte bekommt.</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>One number for how far the model&apos;s output is from the right one. Training makes it smaller.</source>
        <translation>Eine Zahl dafür, wie weit die Ausgabe des Modells von der richtigen entfernt ist. Das Training verkleinert sie.</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>A table of numbers. Multiplying by it turns one list of numbers into another.</source>
        <translation>Eine Tabelle aus Zahlen. Die Multiplikation damit macht aus einer Liste von Zahlen eine andere.</translation>
    </message>
    <message>
        <source>The rule that turns gradients into an update of the weights.</source>
        <translation>Die Regel, die aus Gradienten ein Update der Gewichte macht.</translation>
    </message>
    <message>
        <source>Computing while the link is busy, so that the traffic hides.</source>
        <translation>Rechnen, während der Link belegt ist, sodass sich der Verkehr verbirgt.</translation>
    </message>
    <message>
        <source>Query, key, value</source>
        <translation>Query, Key, Value</translation>
    </message>
    <message>
        <source>A token&apos;s three lists of numbers in attention. Its query meets the others&apos; keys, and the scores weight their values.</source>
        <translation>Die drei Zahlenlisten eines Tokens in der Attention. Seine Query trifft die Keys der anderen, und die Scores gewichten deren Values.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>GPUs in a circle, each of which sends only to the next.</source>
        <translation>GPUs im Kreis, von denen jede nur an die nächste sendet.</translation>
    </message>
    <message>
        <source>Attention under CP: the queries stay, and the keys and values go round a ring.</source>
        <translation>Attention unter CP: Die Queries bleiben, und die Keys und Values gehen um einen Ring.</translation>
    </message>
    <message>
        <source>The small matrix that scores each token for each expert.</source>
        <translation>Die kleine Matrix, die jedes Token für jeden Experten bewertet.</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>One example that the model learns from.</source>
        <translation>Ein einzelner Fall, aus dem das Modell lernt.</translation>
    </message>
    <message>
        <source>The order in which a pipeline&apos;s stages take their forward and backward passes.</source>
        <translation>Die Reihenfolge, in der die Stufen einer Pipeline vorwärts und rückwärts rechnen.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>How well a query matches a key, or a token an expert.</source>
        <translation>Wie gut eine Query zu einem Key passt, oder ein Token zu einem Experten.</translation>
    </message>
    <message>
        <source>The tokens of one example, in their order.</source>
        <translation>Die Tokens eines Beispiels, in ihrer Reihenfolge.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>A device that joins many links, so that each end can reach every other.</source>
        <translation>Ein Gerät, das viele Links verbindet, sodass jedes Ende jedes andere erreicht.</translation>
    </message>
    <message>
        <source>Top-k routing</source>
        <translation>Top-k-Routing</translation>
    </message>
    <message>
        <source>Each token visits the k experts with its highest scores.</source>
        <translation>Jedes Token besucht die k Experten mit seinen höchsten Scores.</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>The bytes that GPUs send one another.</source>
        <translation>Die Bytes, die GPUs einander senden.</translation>
    </message>
    <message>
        <source>How many numbers stand for one token between the layers. It is also called the hidden size.</source>
        <translation>Wie viele Zahlen zwischen den Schichten für ein Token stehen. Sie heißt auch Hidden Size.</translation>
    </message>
    <message>
        <source>A pipeline&apos;s schedule that puts off the weights&apos; gradients, and fills the bubble with them.</source>
        <translation>Ein Ablauf einer Pipeline, der die Gradienten der Gewichte aufschiebt und damit die Blase füllt.</translation>
    </message>
    <message>
        <source>Giving each GPU an early and a late piece of a sequence, so that all have the same work.</source>
        <translation>Jeder GPU ein frühes und ein spätes Stück einer Sequenz geben, sodass alle gleich viel Arbeit haben.</translation>
    </message>
    <message>
        <source>It asked no questions.</source>
        <translation>Sie stellte keine Fragen.</translation>
    </message>
    <message>
        <source>%1 of %2 right at the first try.</source>
        <translation>%1 von %2 beim ersten Versuch richtig.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>Right. First answer: %1.</source>
        <translation>Richtig. Erste Antwort: %1.</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>Nicht beantwortet.</translation>
    </message>
    <message>
        <source>Wrong. First answer: %1.</source>
        <translation>Falsch. Erste Antwort: %1.</translation>
    </message>
    <message>
        <source>The answer: %1.</source>
        <translation>Die Lösung: %1.</translation>
    </message>
    <message>
        <source>This record is not tamper-proof: anyone can edit the file, or start again.</source>
        <translation>Dieser Nachweis ist nicht fälschungssicher: Jeder kann die Datei ändern oder neu beginnen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an option, or the one workspace or lesson. A model follows --model.</source>
        <translation>„%1“ ist weder eine Option noch der eine Arbeitsbereich oder die eine Lektion. Ein Modell folgt auf --model.</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>A computer&apos;s main processor. It starts the GPUs&apos; work.</source>
        <translation>Der Hauptprozessor eines Rechners. Er stößt die Arbeit der GPUs an.</translation>
    </message>
    <message>
        <source>SYS</source>
        <translation>SYS</translation>
    </message>
    <message>
        <source>In a link matrix, the slow path between two CPUs.</source>
        <translation>In einer Link-Matrix der langsame Pfad zwischen zwei CPUs.</translation>
    </message>
    <message>
        <source>The figures are for %1.</source>
        <translation>Die Zahlen gelten für %1.</translation>
    </message>
    <message>
        <source>The cluster lists %1, but the figures are for %2.</source>
        <translation>Der Cluster nennt %1, die Zahlen gelten aber für %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say which GPU this is. Add the output of nvidia-smi -L.</source>
        <translation>„%1“ sagt nicht, welche GPU das ist. Ergänzen Sie die Ausgabe von nvidia-smi -L.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown: the catalogue has no such GPU. Describe it, or choose the nearest.</source>
        <translation>„%1“ ist unbekannt: Diese GPU steht nicht im Katalog. Beschreiben Sie sie, oder wählen Sie die ähnlichste.</translation>
    </message>
    <message>
        <source>Give the GPUs of a TP group the same data.</source>
        <translation>Geben Sie den GPUs einer TP-Gruppe dieselben Daten.</translation>
    </message>
    <message>
        <source>LoRA and QLoRA are set in code, with PEFT.</source>
        <translation>LoRA und QLoRA werden im Code gesetzt, mit PEFT.</translation>
    </message>
    <message>
        <source>Install %1 with Transformer Engine and APEX, which NVIDIA&apos;s PyTorch container has, and set MEGATRON in launch.sh to its checkout.</source>
        <translation>Installieren Sie %1 mit Transformer Engine und APEX, die NVIDIAs PyTorch-Container enthält, und setzen Sie MEGATRON in launch.sh auf den Checkout-Ordner.</translation>
    </message>
    <message>
        <source>Install %1, and set TORCHTITAN in launch.sh to its checkout.</source>
        <translation>Installieren Sie %1, und setzen Sie TORCHTITAN in launch.sh auf den Checkout-Ordner.</translation>
    </message>
    <message>
        <source>Start it with &quot;bash launch.sh&quot;, or under Slurm with &quot;sbatch job.sbatch&quot; from this folder.</source>
        <translation>Starten Sie aus diesem Ordner mit „bash launch.sh“ oder unter Slurm mit „sbatch job.sbatch“.</translation>
    </message>
    <message numerus="yes">
        <source>Start it with &quot;sbatch job.sbatch&quot; from this folder. Without Slurm, run &quot;HEAD=first-node bash launch.sh&quot; on each of the %Ln node(s).</source>
        <translation>
            <numerusform>Starten Sie aus diesem Ordner mit „sbatch job.sbatch“. Ohne Slurm führen Sie „HEAD=first-node bash launch.sh“ auf dem %Ln Knoten aus.</numerusform>
            <numerusform>Starten Sie aus diesem Ordner mit „sbatch job.sbatch“. Ohne Slurm führen Sie „HEAD=first-node bash launch.sh“ auf jedem der %Ln Knoten aus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>As it is, that is a smoke test of %Ln step(s), which prints its peak memory and step time beside the prediction.</source>
        <translation>
            <numerusform>Unverändert ist das ein Probelauf von %Ln Schritt, der seine Speicherspitze und Schrittzeit neben der Vorhersage ausgibt.</numerusform>
            <numerusform>Unverändert ist das ein Probelauf von %Ln Schritten, der seine Speicherspitze und Schrittzeit neben der Vorhersage ausgibt.</numerusform>
        </translation>
    </message>
    <message>
        <source>For %1: %2.</source>
        <translation>Für %1: %2.</translation>
    </message>
    <message>
        <source>A step is %1.</source>
        <translation>Ein Schritt umfasst %1.</translation>
    </message>
    <message numerus="yes">
        <source>Each node has to start the same number of ranks, so it uses %1 on each of %Ln node(s). The estimate is for full nodes.</source>
        <translation>
            <numerusform>Jeder Knoten muss gleich viele Ränge starten, daher nutzt der Lauf %1 auf %Ln Knoten. Die Schätzung gilt für volle Knoten.</numerusform>
            <numerusform>Jeder Knoten muss gleich viele Ränge starten, daher nutzt der Lauf je %1 auf %Ln Knoten. Die Schätzung gilt für volle Knoten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>its fixed multipliers, such as that of the logits</source>
        <translation>seine festen Faktoren, etwa der für die Logits</translation>
    </message>
    <message>
        <source>layers without rotary positions</source>
        <translation>Schichten ohne Rotary-Positionen</translation>
    </message>
    <message>
        <source>clamped activations</source>
        <translation>gekappte Aktivierungen</translation>
    </message>
    <message>
        <source>its own way of picking experts</source>
        <translation>seine eigene Art, Experten zu wählen</translation>
    </message>
    <message>
        <source>norms over all heads of queries and keys</source>
        <translation>Normen über alle Heads der Queries und Keys</translation>
    </message>
    <message>
        <source>a bias on its output head</source>
        <translation>ein Bias in der Ausgabeschicht</translation>
    </message>
    <message>
        <source>FP8 needs torchao.</source>
        <translation>FP8 braucht torchao.</translation>
    </message>
    <message>
        <source>Its FP8 leaves the experts in BF16, while the estimate speeds them up too.</source>
        <translation>Sein FP8 lässt die Experten in BF16, während die Schätzung auch sie beschleunigt.</translation>
    </message>
    <message>
        <source>These are the settings of train.py, which comes with the launch files.</source>
        <translation>Das sind die Einstellungen von train.py, das zu den Startdateien gehört.</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>It chooses the defaults. Left out, it is fine-tune with LoRA, QLoRA or Transformers, and else pre-train.</source>
        <translation>Welche Standardwerte gelten. Standard: fine-tune bei LoRA, QLoRA oder Transformers, sonst pre-train.</translation>
    </message>
    <message>
        <source>Pre-train</source>
        <translation>Pre-Training</translation>
    </message>
    <message>
        <source>Fine-tune</source>
        <translation>Fine-Tuning</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Train all weights, or adapters beside frozen 16-bit or 4-bit ones. full by default.</source>
        <translation>Alle Gewichte trainieren oder Adapter neben eingefrorenen Gewichten in 16 oder 4 Bit. Standard: full.</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>training</comment>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>The precision of the layers&apos; matrix products. bf16 by default.</source>
        <translation>Gilt für die Matrixprodukte der Schichten. Standard: bf16.</translation>
    </message>
    <message>
        <source>Tokens in a sequence. 4,096 by default, and 2,048 for fine-tuning.</source>
        <translation>Tokens in einer Sequenz. Standard: 4.096, beim Fine-Tuning 2.048.</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Sequences in a step. By default they make about 4 million tokens, or 131,072 tokens for fine-tuning.</source>
        <translation>Sequenzen in einem Schritt. Standard: etwa 4 Millionen Tokens, beim Fine-Tuning 131.072.</translation>
    </message>
    <message>
        <source>sequences</source>
        <translation>Sequenzen</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>The whole run&apos;s tokens, such as 15T. 1T by default, and 100M for fine-tuning.</source>
        <translation>Die Tokens des ganzen Laufs, etwa 15T. Standard: 1T, beim Fine-Tuning 100M.</translation>
    </message>
    <message>
        <source>Tokens in the whole run, such as 200M or 15T.</source>
        <translation>Tokens im ganzen Lauf, etwa 200M oder 15T.</translation>
    </message>
    <message>
        <source>GPU-hour price</source>
        <translation>Stundenpreis</translation>
    </message>
    <message>
        <source>The price of one GPU-hour, in any currency. It gives the run&apos;s cost.</source>
        <translation>Der Preis einer GPU-Stunde, in beliebiger Währung. Daraus folgen die Kosten des Laufs.</translation>
    </message>
    <message>
        <source>Optional: the price of one GPU for an hour, in any currency.</source>
        <translation>Optional: der Preis einer GPU für eine Stunde, in beliebiger Währung.</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>LoRA rank</source>
        <translation>LoRA-Rang</translation>
    </message>
    <message>
        <source>The adapters&apos; rank. 16 by default.</source>
        <translation>Der Rang der Adapter. Standard: 16.</translation>
    </message>
    <message>
        <source>Used by LoRA and QLoRA. Leave it empty for 16.</source>
        <translation>Gilt für LoRA und QLoRA. Für 16 leer lassen.</translation>
    </message>
    <message>
        <source>Matrices with adapters</source>
        <translation>Matrizen mit Adaptern</translation>
    </message>
    <message>
        <source>The matrices that get adapters: all, those of attention, or queries and values. all by default.</source>
        <translation>Die Matrizen, die Adapter erhalten: alle, die der Attention oder Queries und Values. Standard: all.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Q and V</source>
        <translation>Q und V</translation>
    </message>
    <message>
        <source>Adam with 32-bit weights and moments, all in 16 bits, or with 8-bit moments. adam by default.</source>
        <translation>Adam mit Gewichten und Momenten in 32 Bit, ganz in 16 Bit oder mit Momenten in 8 Bit. Standard: adam.</translation>
    </message>
    <message>
        <source>32-bit Adam</source>
        <translation>32-Bit-Adam</translation>
    </message>
    <message>
        <source>16-bit Adam</source>
        <translation>16-Bit-Adam</translation>
    </message>
    <message>
        <source>8-bit Adam</source>
        <translation>8-Bit-Adam</translation>
    </message>
    <message>
        <source>Offload to the host</source>
        <translation>Offload zum Host</translation>
    </message>
    <message>
        <source>What is kept in the host&apos;s memory. none by default.</source>
        <translation>Was im Speicher des Hosts liegt. Standard: none.</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>Fusioniert</translation>
    </message>
    <message>
        <source>Chunked</source>
        <translation>Blockweise</translation>
    </message>
    <message>
        <source>TP overlap</source>
        <translation>TP-Überlappung</translation>
    </message>
    <message>
        <source>the answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>a port</source>
        <translation>ein Port</translation>
    </message>
    <message>
        <source>No GPU has an active NVLink.</source>
        <translation>Keine GPU hat einen aktiven NVLink.</translation>
    </message>
    <message numerus="yes">
        <source>A GPU has %Ln active NVLink(s), of %1 in all, one way. This does not show where they lead.</source>
        <translation>
            <numerusform>Eine GPU hat %Ln aktiven NVLink mit %1 je Richtung. Wohin er führt, zeigt das nicht.</numerusform>
            <numerusform>Eine GPU hat %Ln aktive NVLinks mit zusammen %1 je Richtung. Wohin sie führen, zeigt das nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>GPU %1 is off NVLink, wholly or in part, while its peers are on. Any group with it runs at its pace.</source>
        <translation>GPU %1 ist ganz oder teilweise vom NVLink getrennt, die anderen nicht. Jede Gruppe mit ihr läuft in ihrem Tempo.</translation>
    </message>
    <message>
        <source>GPUs %1 are off NVLink, wholly or in part, while their peers are on. Any group with one runs at its pace.</source>
        <translation>Die GPUs %1 sind ganz oder teilweise vom NVLink getrennt, die anderen nicht. Jede Gruppe mit einer davon läuft in deren Tempo.</translation>
    </message>
    <message numerus="yes">
        <source>A node trains over %Ln active port(s).</source>
        <translation>
            <numerusform>Ein Knoten trainiert über %Ln aktiven Port.</numerusform>
            <numerusform>Ein Knoten trainiert über %Ln aktive Ports.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drained or down: %Ln node(s).</source>
        <translation>
            <numerusform>Gesperrt (drain) oder ausgefallen: %Ln Knoten.</numerusform>
            <numerusform>Gesperrt (drain) oder ausgefallen: %Ln Knoten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the part that starts with &quot;%2&quot; was not understood, and is left out.</source>
        <translation>%1: Der Teil, der mit „%2“ beginnt, wurde nicht verstanden und wird ausgelassen.</translation>
    </message>
    <message>
        <source>%1 is left out: %2</source>
        <translation>%1 wird ausgelassen: %2</translation>
    </message>
    <message>
        <source>The ports&apos; rates are not given. Add the output of ibstat for them.</source>
        <translation>Die Raten der Ports fehlen. Ergänzen Sie dafür die Ausgabe von ibstat.</translation>
    </message>
    <message>
        <source>The nodes differ in their GPUs, so there is no one count for a node. Paste only those that the job will use.</source>
        <translation>Die Knoten unterscheiden sich in ihren GPUs, daher gibt es keine einheitliche Anzahl je Knoten. Fügen Sie nur die ein, die der Job nutzen wird.</translation>
    </message>
    <message>
        <source>Measured: %1.</source>
        <translation>Gemessen: %1.</translation>
    </message>
    <message>
        <source>this table is not of an all-reduce between several GPUs. Run: all_reduce_perf -b 8 -e 8G -f 2</source>
        <translation>Diese Tabelle zeigt kein All-Reduce zwischen mehreren GPUs. Führen Sie aus: all_reduce_perf -b 8 -e 8G -f 2</translation>
    </message>
    <message>
        <source>this output of nvidia-smi lists no GPU. Paste its whole table.</source>
        <translation>Diese Ausgabe von nvidia-smi nennt keine GPU. Fügen Sie die ganze Tabelle ein.</translation>
    </message>
    <message>
        <source>An all-reduce was measured at up to %1.</source>
        <translation>Ein All-Reduce wurde mit bis zu %1 gemessen.</translation>
    </message>
    <message>
        <source>An all-reduce among %1 of one node was measured at up to %2.</source>
        <translation>Ein All-Reduce zwischen %1 eines Knotens wurde mit bis zu %2 gemessen.</translation>
    </message>
    <message numerus="yes">
        <source>An all-reduce among %1 on %Ln node(s) was measured at up to %2.</source>
        <translation>
            <numerusform>Ein All-Reduce zwischen %1 auf %Ln Knoten wurde mit bis zu %2 gemessen.</numerusform>
            <numerusform>Ein All-Reduce zwischen %1 auf %Ln Knoten wurde mit bis zu %2 gemessen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A test lists no devices, so it is not known which link it measured, and no estimate uses it. Paste it from its first line.</source>
        <translation>Ein Test nennt keine Geräte. Daher ist unbekannt, welchen Link er gemessen hat, und keine Schätzung nutzt ihn. Fügen Sie ihn ab seiner ersten Zeile ein.</translation>
    </message>
    <message>
        <source>A test stops at %1, which is too small to show a link&apos;s bandwidth, so no estimate uses it. Run it with -e 8G.</source>
        <translation>Ein Test endet bei %1. Das ist zu wenig, um die Bandbreite eines Links zu zeigen, daher nutzt ihn keine Schätzung. Führen Sie ihn mit -e 8G aus.</translation>
    </message>
    <message>
        <source>A test stops at %1, so its link may be faster than it shows. Run it with -e 8G.</source>
        <translation>Ein Test endet bei %1, sein Link kann also schneller sein, als er zeigt. Führen Sie ihn mit -e 8G aus.</translation>
    </message>
    <message>
        <source>The measured %1 is far below the %2 that the usual wiring of this GPU gives.</source>
        <translation>Die gemessenen %1 liegen weit unter den %2, die die üblichen Links dieser GPU liefern.</translation>
    </message>
    <message>
        <source>The measured %1 is far below the %2 that this wiring should give.</source>
        <translation>Die gemessenen %1 liegen weit unter den %2, die diese Links liefern sollten.</translation>
    </message>
    <message>
        <source>Look for a port that is down, or for NCCL using sockets: NCCL_DEBUG=INFO shows that.</source>
        <translation>Prüfen Sie, ob ein Port ausgefallen ist oder NCCL Sockets nutzt: NCCL_DEBUG=INFO zeigt das.</translation>
    </message>
    <message>
        <source>Look for a link that is down, or for peer-to-peer access being off.</source>
        <translation>Prüfen Sie, ob ein Link ausgefallen oder der Peer-to-Peer-Zugriff abgeschaltet ist.</translation>
    </message>
    <message>
        <source>this describes a fine-tuning adapter. Open the config.json of its base model, %1.</source>
        <translation>Dies beschreibt einen Fine-Tuning-Adapter. Öffnen Sie die config.json seines Basismodells %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2, which is no kind of layer of this family.</source>
        <translation>„%1“ enthält %2, doch diese Familie hat keine solche Schichtart.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; lists %Ln layer(s), which does not match %2.</source>
        <translation>
            <numerusform>„%1“ nennt %Ln Schicht, was nicht zu %2 passt.</numerusform>
            <numerusform>„%1“ nennt %Ln Schichten, was nicht zu %2 passt.</numerusform>
        </translation>
    </message>
    <message>
        <source>this is no folder, and none can be made there.</source>
        <translation>Dies ist kein Ordner, und dort lässt sich keiner anlegen.</translation>
    </message>
    <message>
        <source>it already has %1. Nothing was written. Add --force to replace them.</source>
        <translation>Der Ordner enthält schon %1. Nichts wurde geschrieben. Ergänzen Sie --force zum Ersetzen.</translation>
    </message>
    <message>
        <source>it needs %1.</source>
        <translation>Dazu ist %1 nötig.</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>5.2 hours</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>A frozen matrix is {hidden} by {hidden}. It gets a LoRA adapter of rank {rank}.</source>
        <translation>Eine eingefrorene Matrix ist {hidden} mal {hidden} groß. Sie erhält einen LoRA-Adapter vom Rang {rank}.</translation>
    </message>
    <message>
        <source>How many weights does the adapter have?</source>
        <translation>Wie viele Gewichte hat der Adapter?</translation>
    </message>
    <message>
        <source>It is two thin matrices: 2 × {hidden} × {rank} is {answer}.</source>
        <translation>Er besteht aus zwei schmalen Matrizen: 2 × {hidden} × {rank} ist {answer}.</translation>
    </message>
    <message>
        <source>QLoRA keeps a {model} model in 4 bits a weight. Its adapters have 1% as many weights, which take 16 bytes each.</source>
        <translation>QLoRA hält ein Modell mit {model} in 4 Bit je Gewicht. Seine Adapter haben 1% so viele Gewichte, die je 16 Bytes belegen.</translation>
    </message>
    <message>
        <source>How many GB do both take together?</source>
        <translation>Wie viele GB belegen beide zusammen?</translation>
    </message>
    <message>
        <source>{model} × (0.5 + 0.01 × 16) bytes is {answer}.</source>
        <translation>{model} × (0,5 + 0,01 × 16) Bytes sind {answer}.</translation>
    </message>
    <message>
        <source>LoRA, QLoRA</source>
        <translation>LoRA, QLoRA</translation>
    </message>
    <message>
        <source>Count adapters</source>
        <translation>Adapter berechnen</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>Two thin matrices that are trained beside a frozen one.</source>
        <translation>Zwei schmale Matrizen, die neben einer eingefrorenen trainiert werden.</translation>
    </message>
    <message>
        <source>Fine-tuning</source>
        <translation>Fine-Tuning</translation>
    </message>
    <message>
        <source>Training a finished model a little more, on other data.</source>
        <translation>Ein fertiges Modell mit anderen Daten ein wenig weitertrainieren.</translation>
    </message>
    <message>
        <source>LoRA</source>
        <translation>LoRA</translation>
    </message>
    <message>
        <source>Low-rank adaptation: fine-tuning that freezes the model and trains only adapters.</source>
        <translation>Low-Rank Adaptation: Fine-Tuning, das das Modell einfriert und nur Adapter trainiert.</translation>
    </message>
    <message>
        <source>QLoRA</source>
        <translation>QLoRA</translation>
    </message>
    <message>
        <source>LoRA with the frozen matrices stored in 4 bits.</source>
        <translation>LoRA, bei dem die eingefrorenen Matrizen in 4 Bit gespeichert sind.</translation>
    </message>
    <message>
        <source>Rank of an adapter</source>
        <translation>Rang eines Adapters</translation>
    </message>
    <message>
        <source>How many numbers it narrows its input to.</source>
        <translation>Auf wie viele Zahlen er seine Eingabe verengt.</translation>
    </message>
    <message>
        <source>this optimizer</source>
        <translation>dieser Optimierer</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>mehr als %1</translation>
    </message>
    <message>
        <source>more than %1 tokens in a sequence</source>
        <translation>mehr als %1 Tokens in einer Sequenz</translation>
    </message>
    <message numerus="yes">
        <source>%1% in memory over %Ln run(s)</source>
        <translation>
            <numerusform>%1% beim Speicher (%Ln Lauf)</numerusform>
            <numerusform>%1% beim Speicher (%Ln Läufe)</numerusform>
        </translation>
    </message>
    <message>
        <source>a mean error of %1, and %2</source>
        <translation>mittlerer Fehler %1 und %2</translation>
    </message>
    <message>
        <source>a mean error of %1. No run gives its memory</source>
        <translation>mittlerer Fehler %1. Kein Lauf nennt seinen Speicher</translation>
    </message>
    <message>
        <source>a mean error of %1. Time was not checked</source>
        <translation>mittlerer Fehler %1. Die Zeit wurde nicht geprüft</translation>
    </message>
    <message>
        <source>BF16 pre-training</source>
        <translation>Pre-Training in BF16</translation>
    </message>
    <message>
        <source>Dense models in Megatron-LM</source>
        <translation>Dichte Modelle in Megatron-LM</translation>
    </message>
    <message>
        <source>Experts in Megatron-LM</source>
        <translation>Experten in Megatron-LM</translation>
    </message>
    <message>
        <source>Fine-tuning in Transformers</source>
        <translation>Fine-Tuning in Transformers</translation>
    </message>
    <message>
        <source>Pre-training in torchtitan</source>
        <translation>Pre-Training in torchtitan</translation>
    </message>
    <message>
        <source>No runs of this kind of job were checked, so the range of its speed is assumed.</source>
        <translation>Für diese Art von Job wurden keine Läufe geprüft, daher ist die Spanne der Leistung angenommen.</translation>
    </message>
    <message>
        <source>Measured by %1, on %2, with up to %3 and sequences of up to %4 tokens. The estimates have %5.</source>
        <translation>Gemessen von %1, auf %2, mit bis zu %3 und %4 Tokens in einer Sequenz. Für die Schätzungen gilt: %5.</translation>
    </message>
    <message>
        <source>both GPUs</source>
        <translation>beide GPUs</translation>
    </message>
    <message>
        <source>all %1</source>
        <comment>all 8 GPUs</comment>
        <translation>alle %1</translation>
    </message>
    <message>
        <source>Spread the experts over groups of %1</source>
        <translation>Experten auf Gruppen zu %1 verteilen</translation>
    </message>
    <message>
        <source>Shard the model across %1</source>
        <translation>Modell über %1 sharden</translation>
    </message>
    <message>
        <source>Copy the model to %1</source>
        <translation>Modell auf %1 kopieren</translation>
    </message>
    <message>
        <source>Shard the optimizer across %1</source>
        <translation>Optimierer über %1 sharden</translation>
    </message>
    <message>
        <source>those that are not on the host</source>
        <translation>soweit nicht auf dem Host</translation>
    </message>
    <message>
        <source>the frozen model, in 4 bits</source>
        <translation>das eingefrorene Modell, in 4 Bit</translation>
    </message>
    <message>
        <source>a share of the frozen model, in 4 bits</source>
        <translation>Teil des eingefrorenen Modells, 4 Bit</translation>
    </message>
    <message>
        <source>the frozen model</source>
        <translation>das eingefrorene Modell</translation>
    </message>
    <message>
        <source>a share of the frozen model</source>
        <translation>Teil des eingefrorenen Modells</translation>
    </message>
    <message>
        <source>the model itself</source>
        <translation>das Modell selbst</translation>
    </message>
    <message>
        <source>this GPU&apos;s share of the model</source>
        <translation>Anteil dieser GPU am Modell</translation>
    </message>
    <message>
        <source>Memory on the fullest GPU</source>
        <translation>Speicher der vollsten GPU</translation>
    </message>
    <message>
        <source>Memory on each GPU</source>
        <translation>Speicher je GPU</translation>
    </message>
    <message>
        <source>%1 to spare</source>
        <translation>%1 frei</translation>
    </message>
    <message>
        <source>%1 too much</source>
        <translation>%1 zu viel</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>%1 GPU-hours at %2</source>
        <translation>%1 GPU-Stunden zu %2</translation>
    </message>
    <message>
        <source>no price is given</source>
        <translation>kein Preis genannt</translation>
    </message>
    <message>
        <source>Train on the one GPU</source>
        <translation>Auf der einen GPU trainieren</translation>
    </message>
    <message>
        <source>Split each sequence over %1</source>
        <translation>Jede Sequenz auf %1 aufteilen</translation>
    </message>
    <message>
        <source>Split the model over %1</source>
        <translation>Modell auf %1 aufteilen</translation>
    </message>
    <message>
        <source>Shard the model across %1 groups of %2</source>
        <translation>Modell über %1 Gruppen zu %2 sharden</translation>
    </message>
    <message>
        <source>Run %1 copies, each split over %2</source>
        <translation>%1 Kopien, jede auf %2 aufgeteilt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sequence(s) at a time</source>
        <translation>
            <numerusform>%Ln Sequenz auf einmal</numerusform>
            <numerusform>%Ln Sequenzen auf einmal</numerusform>
        </translation>
    </message>
    <message>
        <source>Selective recompute</source>
        <translation>Recompute selektiv</translation>
    </message>
    <message>
        <source>Recompute every layer</source>
        <translation>Recompute jeder Schicht</translation>
    </message>
    <message>
        <source>No sequence parallelism</source>
        <translation>Keine Sequenzparallelität</translation>
    </message>
    <message>
        <source>The frozen weights and the adapters take %1</source>
        <translation>Eingefrorene Gewichte und Adapter belegen %1</translation>
    </message>
    <message>
        <source>%1, which one GPU can hold.</source>
        <translation>%1, was auf eine GPU passt.</translation>
    </message>
    <message>
        <source>%1, too much for one GPU, so each keeps at most %2.</source>
        <translation>%1, zu viel für eine GPU, also hält jede höchstens %2.</translation>
    </message>
    <message>
        <source>%1, too much for one GPU.</source>
        <translation>%1, zu viel für eine GPU.</translation>
    </message>
    <message>
        <source>likely %1 to %2</source>
        <translation>wohl %1 bis %2</translation>
    </message>
    <message>
        <source>if it fitted</source>
        <translation>wenn es passte</translation>
    </message>
    <message>
        <source>tokens a second</source>
        <translation>Tokens pro Sekunde</translation>
    </message>
    <message>
        <source>Time to finish</source>
        <translation>Gesamtdauer</translation>
    </message>
    <message>
        <source>It is tight, with %1 to spare, and takes about %2.</source>
        <translation>Es ist knapp, mit %1 Reserve, und dauert etwa %2.</translation>
    </message>
    <message>
        <source>It fits with %1 to spare, and takes about %2.</source>
        <translation>Es passt mit %1 Reserve und dauert etwa %2.</translation>
    </message>
    <message>
        <source>for the adapters only</source>
        <translation>nur für die Adapter</translation>
    </message>
    <message>
        <source>none on this GPU at its peak</source>
        <translation>in der Spitze nicht auf dieser GPU</translation>
    </message>
    <message>
        <source>how each weight should change</source>
        <translation>wie sich jedes Gewicht ändern soll</translation>
    </message>
    <message>
        <source>what Adam keeps for each weight</source>
        <translation>was Adam je Gewicht hält</translation>
    </message>
    <message>
        <source>kept for the backward pass</source>
        <translation>für den Rückwärtspass behalten</translation>
    </message>
    <message>
        <source>the scores for each next token</source>
        <translation>die Scores für jedes nächste Token</translation>
    </message>
    <message>
        <source>borrowed layers, and work in progress</source>
        <translation>geliehene Schichten, Zwischenwerte</translation>
    </message>
    <message>
        <source>work in progress</source>
        <translation>Zwischenwerte</translation>
    </message>
    <message>
        <source>what the allocator wastes</source>
        <translation>Verschnitt des Allokators</translation>
    </message>
    <message>
        <source>in case kernels are not fused</source>
        <translation>falls Kernel nicht fusioniert sind</translation>
    </message>
    <message>
        <source>Host traffic</source>
        <translation>Host-Verkehr</translation>
    </message>
    <message>
        <source>At %1 an hour they cost %2.</source>
        <translation>Bei %1 je Stunde kosten sie %2.</translation>
    </message>
    <message>
        <source>%1 of weights and gradients ÷ %2 over PCIe.</source>
        <translation>%1 Gewichte und Gradienten ÷ %2 über PCIe.</translation>
    </message>
    <message>
        <source>Overlap hides %1 of it in each micro-batch.</source>
        <translation>Die Überlappung verbirgt davon %1 je Mikro-Batch.</translation>
    </message>
    <message>
        <source>%1 × (an all-gather of weights, %2, + a reduce-scatter of gradients, %3)</source>
        <translation>%1 × (ein All-Gather der Gewichte, %2, + ein Reduce-Scatter der Gradienten, %3)</translation>
    </message>
    <message>
        <source>The peak comes at the loss.</source>
        <translation>Die Spitze entsteht beim Berechnen des Verlusts.</translation>
    </message>
    <message>
        <source>The peak comes in the backward pass, when the logits are gone.</source>
        <translation>Die Spitze entsteht im Rückwärtspass, wenn die Logits freigegeben sind.</translation>
    </message>
    <message>
        <source>%1 of frozen weights</source>
        <translation>%1 eingefrorene Gewichte</translation>
    </message>
    <message>
        <source>The passes need %1 more than they allocate, which is lost between the allocator&apos;s blocks.</source>
        <translation>Die Pässe brauchen %1 mehr, als sie anfordern; das geht zwischen den Blöcken des Allokators verloren.</translation>
    </message>
    <message>
        <source>%1 GPU-hours × %2.</source>
        <translation>%1 GPU-Stunden × %2.</translation>
    </message>
    <message>
        <source>this GPU has no FP8. Use BF16.</source>
        <translation>Diese GPU hat kein FP8. Nehmen Sie BF16.</translation>
    </message>
    <message>
        <source>QLoRA computes in BF16, so it does not go with FP8.</source>
        <translation>QLoRA rechnet in BF16 und verträgt sich daher nicht mit FP8.</translation>
    </message>
    <message>
        <source>The script for %1 runs DDP or FSDP, without TP, PP, CP or EP.</source>
        <translation>Das Skript für %1 nutzt DDP oder FSDP, ohne TP, PP, CP oder EP.</translation>
    </message>
    <message>
        <source>%1 offloads this only under %2 or above.</source>
        <translation>%1 kann diesen Offload erst ab %2.</translation>
    </message>
    <message>
        <source>%1 overlaps TP only with sequence parallelism.</source>
        <translation>%1 überlappt TP nur mit Sequenzparallelität.</translation>
    </message>
    <message>
        <source>The script for %1 neither shards nor offloads 4-bit weights. The one for Transformers does.</source>
        <translation>Das Skript für %1 kann 4-Bit-Gewichte weder sharden noch auslagern. Das für Transformers kann es.</translation>
    </message>
    <message>
        <source>The export for %1 cannot express layers with %2. The one for Transformers can.</source>
        <translation>Der Export für %1 kann Schichten mit %2 nicht ausdrücken. Der für Transformers kann es.</translation>
    </message>
    <message>
        <source>The export for %1 needs one kind of attention in every layer, and then either an MLP or experts. The one for Transformers does not.</source>
        <translation>Der Export für %1 braucht in jeder Schicht dieselbe Art von Attention und danach entweder ein MLP oder Experten. Der für Transformers braucht das nicht.</translation>
    </message>
    <message>
        <source>The script for %1 has no FP8. Megatron-LM and torchtitan have it.</source>
        <translation>Das Skript für %1 hat kein FP8. Megatron-LM und torchtitan haben es.</translation>
    </message>
    <message>
        <source>%1 has no LoRA or QLoRA. Transformers and DeepSpeed have them.</source>
        <translation>%1 hat weder LoRA noch QLoRA. Transformers und DeepSpeed haben beides.</translation>
    </message>
    <message>
        <source>The export for %1 has no such optimizer. Use 32-bit Adam, or Transformers.</source>
        <translation>Der Export für %1 hat keinen solchen Optimierer. Nehmen Sie 32-Bit-Adam oder Transformers.</translation>
    </message>
    <message>
        <source>8-bit Adam cannot step sharded weights, so it takes ZeRO-0.</source>
        <translation>8-Bit-Adam kann aufgeteilte Gewichte nicht aktualisieren und braucht daher ZeRO-0.</translation>
    </message>
    <message>
        <source>8-bit Adam runs only on the GPU, so it does not go with offload.</source>
        <translation>8-Bit-Adam läuft nur auf der GPU und verträgt sich daher nicht mit Offload.</translation>
    </message>
    <message>
        <source>%1 runs a pipeline only on a model that is rewritten by hand as a list of layers, so there are no launch files for PP %2. Its settings can still be exported.</source>
        <translation>%1 führt eine Pipeline nur mit einem Modell aus, das von Hand als Liste von Schichten umgeschrieben ist. Daher gibt es für PP %2 keine Startdateien. Die Einstellungen lassen sich trotzdem exportieren.</translation>
    </message>
    <message>
        <source>%1 offloads everything or nothing.</source>
        <translation>%1 lagert alles oder nichts aus.</translation>
    </message>
    <message>
        <source>%1 offloads the optimizer, but not the weights.</source>
        <translation>%1 lagert den Optimierer aus, aber nicht die Gewichte.</translation>
    </message>
    <message>
        <source>The export for %1 has no chunked loss.</source>
        <translation>Der Export für %1 hat keinen blockweisen Verlust.</translation>
    </message>
    <message>
        <source>%1 has no setting for TP overlap.</source>
        <translation>%1 hat keine Einstellung für TP-Überlappung.</translation>
    </message>
    <message>
        <source>traffic to and from the host</source>
        <translation>der Verkehr mit dem Host</translation>
    </message>
    <message>
        <source>a chunked loss</source>
        <translation>Verlust in Blöcken</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln weiterer</numerusform>
            <numerusform>%Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>It may be far off if the layers are not like Llama&apos;s.</source>
        <translation>Sie kann weit danebenliegen, wenn die Schichten nicht denen von Llama gleichen.</translation>
    </message>
    <message>
        <source>It may be far off, since these keys look like structure and were not read: %1.</source>
        <translation>Sie kann weit danebenliegen, denn diese Schlüssel scheinen den Aufbau zu betreffen und wurden nicht gelesen: %1.</translation>
    </message>
    <message>
        <source>The config is of a quantised model.</source>
        <translation>Die Konfiguration beschreibt ein quantisiertes Modell.</translation>
    </message>
    <message>
        <source>The config is of a quantised model (%1).</source>
        <translation>Die Konfiguration beschreibt ein quantisiertes Modell (%1).</translation>
    </message>
    <message>
        <source>The figures are for its weights in 16 bits, or under QLoRA in 4.</source>
        <translation>Die Zahlen gelten für seine Gewichte in 16 Bit, bei QLoRA in 4.</translation>
    </message>
    <message>
        <source>Its vision and audio parts are left out: only the language model is counted.</source>
        <translation>Die Bild- und Audioteile bleiben außen vor: Nur das Sprachmodell wird gezählt.</translation>
    </message>
    <message>
        <source>Its vision part is left out: only the language model is counted.</source>
        <translation>Der Bildteil bleibt außen vor: Nur das Sprachmodell wird gezählt.</translation>
    </message>
    <message>
        <source>Its audio part is left out: only the language model is counted.</source>
        <translation>Der Audioteil bleibt außen vor: Nur das Sprachmodell wird gezählt.</translation>
    </message>
    <message>
        <source>full attention</source>
        <translation>Full Attention</translation>
    </message>
    <message>
        <source>sliding attention</source>
        <translation>Sliding Attention</translation>
    </message>
    <message>
        <source>chunked attention</source>
        <translation>Chunked Attention</translation>
    </message>
    <message>
        <source>sparse attention</source>
        <translation>Sparse Attention</translation>
    </message>
    <message>
        <source>linear attention</source>
        <translation>Linear Attention</translation>
    </message>
    <message>
        <source>a convolution</source>
        <translation>Faltung</translation>
    </message>
    <message>
        <source>a dense MLP</source>
        <translation>dichtem MLP</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <comment>52 with sliding attention</comment>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>This is for BF16 training of all weights. Plan tries cheaper ways first, such as LoRA, QLoRA and offload.</source>
        <translation>Das gilt für BF16-Training aller Gewichte. Plan probiert zuerst günstigere Wege, etwa LoRA, QLoRA und Offload.</translation>
    </message>
    <message>
        <source>The GPUs reach %1 of their peak speed (MFU).</source>
        <translation>Die GPUs erreichen %1 ihrer Spitzenleistung (MFU).</translation>
    </message>
    <message>
        <source>%1: %2, %3.</source>
        <translation>%1: %2, %3.</translation>
    </message>
    <message>
        <source>Each count runs the same batch in its own recommended layout.</source>
        <translation>Jede Anzahl rechnet denselben Batch im für sie empfohlenen Layout.</translation>
    </message>
    <message>
        <source>The run costs least on %1: on fewer, less memory forces a slower layout.</source>
        <translation>Der Lauf kostet auf %1 am wenigsten: Auf weniger GPUs erzwingt der knappere Speicher ein langsameres Layout.</translation>
    </message>
    <message>
        <source>The run costs least on %1.</source>
        <translation>Der Lauf kostet auf %1 am wenigsten.</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>passt nicht</translation>
    </message>
    <message>
        <source>%1: %2 with %3. %4: %5.</source>
        <translation>%1: %2 mit %3. %4: %5.</translation>
    </message>
    <message>
        <source>Forward and backward passes</source>
        <translation>Vorwärts- und Rückwärtspässe</translation>
    </message>
    <message>
        <source>The whole step of %1, with all waiting drawn together: %2</source>
        <translation>Der ganze Schritt von %1, alles Warten zusammengefasst: %2</translation>
    </message>
    <message>
        <source>The whole step of %1</source>
        <translation>Der ganze Schritt von %1</translation>
    </message>
    <message>
        <source>There are too many stages to draw</source>
        <translation>Zu viele Stufen zum Zeichnen</translation>
    </message>
    <message>
        <source>Its first %1, enlarged</source>
        <translation>Die ersten %1, vergrößert</translation>
    </message>
    <message>
        <source>Pass by pass</source>
        <translation>Pass für Pass</translation>
    </message>
    <message>
        <source>The figure has the first %1.</source>
        <translation>Die Grafik zeigt die ersten %1.</translation>
    </message>
    <message>
        <source>A GPU of the catalogue, such as H100-80GB, h100 or 4090, or a JSON file that describes one.</source>
        <translation>Eine GPU des Katalogs, etwa H100-80GB, h100 oder 4090, oder eine JSON-Datei, die eine beschreibt.</translation>
    </message>
    <message>
        <source>Attention window</source>
        <translation>Sichtbare Tokens, wo begrenzt</translation>
    </message>
    <message>
        <source>With --export, write all that a launch needs into this folder.</source>
        <translation>Mit --export alles für den Start Nötige in diesen Ordner schreiben.</translation>
    </message>
    <message>
        <source>Let --output replace files.</source>
        <translation>--output darf Dateien ersetzen.</translation>
    </message>
    <message>
        <source>Wrote %1 into %2. README.txt says how to start.</source>
        <translation>%1 in %2 geschrieben. README.txt erklärt den Start.</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>For sparse attention, Transformers stores a score for every pair of tokens. That memory is not in the estimate.</source>
        <translation>Für Sparse Attention speichert Transformers einen Score für jedes Paar von Tokens. Dieser Speicher fehlt in der Schätzung.</translation>
    </message>
    <message>
        <source>%1&apos;s automatic TP and EP do not work with LoRA or QLoRA.</source>
        <translation>Das automatische TP und EP von %1 funktioniert nicht mit LoRA oder QLoRA.</translation>
    </message>
    <message>
        <source>Transformers has no flash attention for this model. Use standard attention.</source>
        <translation>Transformers hat für dieses Modell keine Flash-Attention. Verwenden Sie Standard-Attention.</translation>
    </message>
    <message>
        <source>slip %1</source>
        <translation>Irrtum %1</translation>
    </message>
    <message>
        <source>Nearly all of a step is compute.</source>
        <translation>Ein Schritt besteht fast nur aus Rechnen.</translation>
    </message>
    <message>
        <source>%1: GPUs %2 to %3 each hold %4, and split the sequence.</source>
        <translation>%1: GPUs %2 bis %3 halten je %4 und teilen sich die Sequenz.</translation>
    </message>
    <message>
        <source>Stage %1 takes twice as long.</source>
        <translation>Stufe %1 braucht doppelt so lange.</translation>
    </message>
    <message>
        <source>Each backward pass first repeats its forward pass.</source>
        <translation>Jeder Rückwärtspass wiederholt zuerst seinen Vorwärtspass.</translation>
    </message>
    <message>
        <source>Sending takes time too.</source>
        <translation>Auch das Senden kostet Zeit.</translation>
    </message>
    <message>
        <source>The matrix shows %1 NVLinks, but %2 has only %3. Choose your GPU&apos;s type.</source>
        <translation>Die Matrix zeigt %1 NVLinks, doch %2 hat nur %3. Wählen Sie den Typ Ihrer GPU.</translation>
    </message>
    <message>
        <source>It trains %1 adapters of rank %2.</source>
        <translation>Trainiert werden %1-Adapter vom Rang %2.</translation>
    </message>
    <message>
        <source>%1, over %2 at %3 and between its groups over PCIe at %4, one way.</source>
        <translation>%1, über %2 mit %3 und zwischen dessen Gruppen über PCIe mit %4 je Richtung.</translation>
    </message>
    <message>
        <source>At %1 bytes per parameter, weights, gradients and optimizer take %2</source>
        <translation>Bei %1 Byte je Parameter belegen Gewichte, Gradienten und Optimierer %2</translation>
    </message>
    <message>
        <source>Transformers 5 keeps a layer&apos;s experts in one tensor, which the script cannot quantise, so choose LoRA. The estimate is for experts in 4 bits, as in Transformers 4.</source>
        <translation>Transformers 5 hält die Experten einer Schicht in einem Tensor, den das Skript nicht quantisieren kann; wählen Sie daher LoRA. Die Schätzung gilt für Experten in 4 Bit, wie in Transformers 4.</translation>
    </message>
    <message>
        <source>Token %1 is %2, and the router&apos;s row for expert %3 is %4. The score is their dot product.</source>
        <translation>Token %1 ist %2, und die Zeile des Routers für Experte %3 ist %4. Der Score ist ihr Skalarprodukt.</translation>
    </message>
    <message>
        <source>Stage %1 has just finished %2.</source>
        <translation>Stufe %1 hat gerade %2 beendet.</translation>
    </message>
    <message>
        <source>GPU %1 has the queries of %2, and is about to get the keys of %3. A token may not look at a later one.</source>
        <translation>GPU %1 hat die Queries von %2 und bekommt gleich die Keys von %3. Ein Token darf kein späteres ansehen.</translation>
    </message>
    <message>
        <source>GPU %1 has the queries of %2. Token A looks at one token, B at two, and so on.</source>
        <translation>GPU %1 hat die Queries von %2. Token A sieht ein Token an, B zwei, und so weiter.</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>Your layout</source>
        <translation>Ihr Layout</translation>
    </message>
    <message>
        <source>Row %1 of %2</source>
        <translation>Zeile %1 von %2</translation>
    </message>
    <message>
        <source>Recommended for this job</source>
        <translation>Für diesen Job empfohlen</translation>
    </message>
    <message>
        <source>Why it is recommended</source>
        <translation>Warum es empfohlen wird</translation>
    </message>
    <message>
        <source>This layout</source>
        <translation>Dieses Layout</translation>
    </message>
    <message>
        <source>Compared with the recommended one</source>
        <translation>Neben dem empfohlenen</translation>
    </message>
    <message>
        <source>million</source>
        <translation>Millionen</translation>
    </message>
    <message>
        <source>%1 with ZeRO-1, within its usable %2.</source>
        <translation>%1 mit ZeRO-1, das passt in ihre nutzbaren %2.</translation>
    </message>
    <message>
        <source>%1 with ZeRO-1, more than its usable %2.</source>
        <translation>%1 mit ZeRO-1, mehr als ihre nutzbaren %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sequence(s) of %1 tokens at a time</source>
        <translation>
            <numerusform>%Ln Sequenz mit %1 Token auf einmal</numerusform>
            <numerusform>%Ln Sequenzen mit %1 Token auf einmal</numerusform>
        </translation>
    </message>
    <message>
        <source>A fused or chunked loss is set in code, with TRL or Liger Kernel.</source>
        <translation>Ein fusionierter oder blockweiser Verlust wird im Code gesetzt, mit TRL oder Liger Kernel.</translation>
    </message>
    <message>
        <source>First install PyTorch&apos;s build for ROCm, since its usual one is for NVIDIA&apos;s GPUs.</source>
        <translation>Installieren Sie zuerst PyTorch für ROCm, denn der übliche Build ist für GPUs von NVIDIA.</translation>
    </message>
    <message>
        <source>First install a build of PyTorch that supports this GPU, which its usual one no longer does.</source>
        <translation>Installieren Sie zuerst einen Build von PyTorch, der diese GPU unterstützt. Der übliche tut das nicht mehr.</translation>
    </message>
    <message>
        <source>Install %1 with ROCm&apos;s builds of PyTorch, Transformer Engine and APEX, and set MEGATRON in launch.sh to its checkout.</source>
        <translation>Installieren Sie %1 mit den ROCm-Builds von PyTorch, Transformer Engine und APEX, und setzen Sie MEGATRON in launch.sh auf den Checkout-Ordner.</translation>
    </message>
    <message>
        <source>Install the packages:</source>
        <translation>Installieren Sie die Pakete:</translation>
    </message>
    <message>
        <source>For the real run, set MODEL and DATA at the top of launch.sh, and start it in the same way.</source>
        <translation>Setzen Sie für den echten Lauf MODEL und DATA oben in launch.sh, und starten Sie ihn genauso.</translation>
    </message>
    <message>
        <source>It starts from MODEL&apos;s weights, unless you set RANDOM_WEIGHTS=1.</source>
        <translation>Er beginnt mit den Gewichten von MODEL, außer Sie setzen RANDOM_WEIGHTS=1.</translation>
    </message>
    <message>
        <source>train.yaml has the learning rate and the number of epochs. The run ends early if it reaches %1 tokens.</source>
        <translation>Lernrate und Zahl der Epochen stehen in train.yaml. Der Lauf endet früher, wenn er %1 Tokens erreicht.</translation>
    </message>
    <message>
        <source>DATA may be JSON, JSON lines, CSV, Parquet or plain text. A record has one of these: &quot;messages&quot; or &quot;conversations&quot;; &quot;instruction&quot; and &quot;output&quot;; &quot;question&quot; and &quot;answer&quot;; &quot;prompt&quot; and &quot;completion&quot;; or &quot;text&quot;. The loss counts only the answers, or all of a text. Every record is checked before the model is loaded.</source>
        <translation>DATA kann JSON, JSON Lines, CSV, Parquet oder reiner Text sein. Ein Datensatz hat eines davon: „messages“ oder „conversations“; „instruction“ und „output“; „question“ und „answer“; „prompt“ und „completion“; oder „text“. Der Verlust zählt nur die Antworten, bei einem Text alles. Jeder Datensatz wird geprüft, bevor das Modell geladen wird.</translation>
    </message>
    <message numerus="yes">
        <source>The run saves every %Ln minute(s) and when it gets SIGTERM, and keeps its last three saves. Start it again and it resumes.</source>
        <translation>
            <numerusform>Der Lauf speichert jede %Ln Minute und bei SIGTERM und behält die letzten drei Stände. Starten Sie ihn erneut, macht er dort weiter.</numerusform>
            <numerusform>Der Lauf speichert alle %Ln Minuten und bei SIGTERM und behält die letzten drei Stände. Starten Sie ihn erneut, macht er dort weiter.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is in output/result, and is never overwritten. Load it like this:</source>
        <translation>Das Ergebnis liegt in output/result und wird nie überschrieben. So laden Sie es:</translation>
    </message>
    <message>
        <source>For the real run, set DATA and TOKENIZER at the top of launch.sh, and start it in the same way.</source>
        <translation>Setzen Sie für den echten Lauf DATA und TOKENIZER oben in launch.sh, und starten Sie ihn genauso.</translation>
    </message>
    <message>
        <source>Also set MODEL to the checkpoint that you fine-tune.</source>
        <translation>Setzen Sie außerdem MODEL auf den Checkpoint, den Sie weitertrainieren.</translation>
    </message>
    <message>
        <source>It starts from random weights, unless you set MODEL to a checkpoint.</source>
        <translation>Er beginnt mit zufälligen Gewichten, außer Sie setzen MODEL auf einen Checkpoint.</translation>
    </message>
    <message>
        <source>It takes %1 steps, with warm-up and cosine decay. Its learning rate is only a common value to start from, so choose your own.</source>
        <translation>Er braucht %1 Schritte, mit Warm-up und Kosinus-Abfall. Seine Lernrate ist nur ein üblicher Startwert; wählen Sie also Ihre eigene.</translation>
    </message>
    <message numerus="yes">
        <source>The run saves into &quot;output&quot; about every %Ln minute(s) and when it gets SIGTERM, and keeps the newest save and up to four earlier ones. Start it again and it resumes.</source>
        <translation>
            <numerusform>Der Lauf speichert etwa jede %Ln Minute und bei SIGTERM in „output“ und behält den neuesten Stand und bis zu vier frühere. Starten Sie ihn erneut, macht er dort weiter.</numerusform>
            <numerusform>Der Lauf speichert etwa alle %Ln Minuten und bei SIGTERM in „output“ und behält den neuesten Stand und bis zu vier frühere. Starten Sie ihn erneut, macht er dort weiter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The run saves into &quot;output&quot; about every %Ln minute(s), and keeps its last three saves. Start it again and it resumes from the newest.</source>
        <translation>
            <numerusform>Der Lauf speichert etwa jede %Ln Minute in „output“ und behält die letzten drei Stände. Starten Sie ihn erneut, macht er beim neuesten weiter.</numerusform>
            <numerusform>Der Lauf speichert etwa alle %Ln Minuten in „output“ und behält die letzten drei Stände. Starten Sie ihn erneut, macht er beim neuesten weiter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Under Slurm, a run that needs more than one job&apos;s time puts itself back into the queue. &quot;bash launch.sh status&quot; tells how far it has come.</source>
        <translation>Unter Slurm reiht sich ein Lauf, dem die Zeit eines Jobs nicht genügt, selbst wieder ein. „bash launch.sh status“ sagt, wie weit er ist.</translation>
    </message>
    <message>
        <source>EP crosses nodes, so install %1, which sends a token only once to each node.</source>
        <translation>EP reicht über Knoten hinweg. Installieren Sie daher %1, das ein Token nur einmal an jeden Knoten sendet.</translation>
    </message>
    <message>
        <source>FP8 needs a build of torchao that is newer than 0.18.</source>
        <translation>FP8 braucht einen Build von torchao, der neuer als 0.18 ist.</translation>
    </message>
    <message>
        <source>Save it as torchtitan_job.py on Python&apos;s path, and start it on %1.</source>
        <translation>Als torchtitan_job.py im Python-Pfad speichern und auf %1 starten.</translation>
    </message>
    <message>
        <source>A node&apos;s RAM</source>
        <translation>RAM je Knoten</translation>
    </message>
    <message>
        <source>What a node has for offload and for loading, such as 512G or 2T. By default what its usual machine has.</source>
        <translation>Was ein Knoten für Offload und zum Laden hat, etwa 512G oder 2T. Standard: so viel wie seine übliche Maschine.</translation>
    </message>
    <message>
        <source>Leave it empty for what the usual machine has.</source>
        <translation>Leer lassen, um den Wert der üblichen Maschine zu nehmen.</translation>
    </message>
    <message>
        <source>A fused loss holds all logits in one kernel, and a chunked one holds a few at a time. By default the leanest that the framework has.</source>
        <translation>Ein fusionierter Verlust hält alle Logits in einem Kernel, ein blockweiser immer nur wenige. Standard: der sparsamste des Frameworks.</translation>
    </message>
    <message>
        <source>Whether TP&apos;s traffic runs beside its matrix products. By default plan turns it on wherever it can, and estimate leaves it off.</source>
        <translation>Ob der TP-Verkehr neben den Matrixprodukten läuft. Standard: plan schaltet das ein, wo es geht, und estimate lässt es aus.</translation>
    </message>
    <message>
        <source>How gradients are kept. fp32 by default, and bf16 in DeepSpeed.</source>
        <translation>Das Format der Gradienten. Standard: fp32, in DeepSpeed bf16.</translation>
    </message>
    <message>
        <source>With its activations it may not fit: the fullest GPU needs %1 of %2 GiB.</source>
        <translation>Mit den Aktivierungen passt es vielleicht nicht: Die vollste GPU braucht %1 von %2 GiB.</translation>
    </message>
    <message>
        <source>Plan finds a quicker layout. In %1, %2 tokens take %3 with this one and %4 with Plan&apos;s.</source>
        <translation>Plan findet ein schnelleres Layout. In %1 dauern %2 Tokens mit diesem %3 und mit dem von Plan %4.</translation>
    </message>
    <message>
        <source>%1, but it cannot run</source>
        <translation>%1, aber es läuft nicht</translation>
    </message>
    <message>
        <source>%1, but it does not fit</source>
        <translation>%1, aber es passt nicht</translation>
    </message>
    <message>
        <source>this family of models, whose estimate is rough</source>
        <translation>diese Modellfamilie, deren Schätzung grob ist</translation>
    </message>
    <message numerus="yes">
        <source>%1% in time over %Ln run(s) of models left out of the fit</source>
        <translation>
            <numerusform>%1% bei der Zeit (%Ln Lauf von Modellen außerhalb der Anpassung)</numerusform>
            <numerusform>%1% bei der Zeit (%Ln Läufe von Modellen außerhalb der Anpassung)</numerusform>
        </translation>
    </message>
    <message>
        <source>Chunked loss</source>
        <translation>Verlust in Blöcken</translation>
    </message>
    <message>
        <source>It may not fit, with only %1 to spare. It would take about %2.</source>
        <translation>Es passt vielleicht nicht, mit nur %1 Reserve. Es würde etwa %2 dauern.</translation>
    </message>
    <message>
        <source>Very tight</source>
        <translation>Sehr knapp</translation>
    </message>
    <message>
        <source>an assumed %1</source>
        <translation>angenommenen %1</translation>
    </message>
    <message>
        <source>Offload takes %1 of each node&apos;s RAM. With the rest, that is %2 of %3 GiB.</source>
        <translation>Offload belegt %1 RAM je Knoten. Mit dem Rest sind das %2 von %3 GiB.</translation>
    </message>
    <message>
        <source>Loading and saving the model take %1 of %2 GiB of each node&apos;s RAM.</source>
        <translation>Laden und Speichern des Modells belegen %1 von %2 GiB RAM je Knoten.</translation>
    </message>
    <message>
        <source>It may not fit: the fullest GPU needs %1 of %2 GiB, and the estimate can be off by more than is left.</source>
        <translation>Es passt vielleicht nicht: Die vollste GPU braucht %1 von %2 GiB, und die Schätzung kann um mehr als den Rest abweichen.</translation>
    </message>
    <message>
        <source>The GPUs can hold it, but the node&apos;s RAM is too small.</source>
        <translation>In die GPUs passt es, aber der RAM des Knotens ist zu klein.</translation>
    </message>
    <message>
        <source>a fused loss</source>
        <translation>fusionierten Verlust</translation>
    </message>
    <message>
        <source>full offload</source>
        <translation>Komplett-Offload</translation>
    </message>
    <message>
        <source>optimizer offload</source>
        <translation>Optimierer-Offload</translation>
    </message>
    <message>
        <source>It uses %1.</source>
        <translation>Es nutzt %1.</translation>
    </message>
    <message>
        <source>%1, may not fit.</source>
        <translation>%1, passt vielleicht nicht.</translation>
    </message>
    <message>
        <source>%1 read and written on the GPU ÷ %2 + %3 in the node&apos;s RAM ÷ %4.</source>
        <translation>%1 auf der GPU gelesen und geschrieben ÷ %2 + %3 im RAM des Knotens ÷ %4.</translation>
    </message>
    <message>
        <source>A token crosses the network once for each expert on another node.</source>
        <translation>Ein Token quert das Netzwerk einmal für jeden Experten auf einem anderen Knoten.</translation>
    </message>
    <message>
        <source>%1 × an all-reduce of gradients, 2 × %2</source>
        <translation>%1 × ein All-Reduce der Gradienten, 2 × %2</translation>
    </message>
    <message>
        <source>The peak comes at the end of the backward pass, when every gradient exists and the activations are gone.</source>
        <translation>Die Spitze entsteht am Ende des Rückwärtslaufs, wenn alle Gradienten da und die Aktivierungen freigegeben sind.</translation>
    </message>
    <message>
        <source>The peak comes in the optimizer&apos;s step, which copies the gradients.</source>
        <translation>Die Spitze entsteht im Optimierer-Update, das die Gradienten kopiert.</translation>
    </message>
    <message>
        <source>One chunk of %1 tokens × %2 of vocabulary × 2 bytes.</source>
        <translation>Ein Block von %1 Tokens × %2 des Vokabulars × 2 Byte.</translation>
    </message>
    <message>
        <source>%1 of workspace + %2 for copies of the gradients.</source>
        <translation>%1 Arbeitsbereich + %2 für Kopien der Gradienten.</translation>
    </message>
    <message>
        <source>%1 that the driver leaves to a program − %2 for its context. A fit is tight above %3.</source>
        <translation>%1, die der Treiber einem Programm lässt, − %2 für seinen Kontext. Über %3 wird es knapp.</translation>
    </message>
    <message>
        <source>Shardwise does not know this model&apos;s family, so settings for %1 would be guesswork. Transformers can train it from its checkpoint.</source>
        <translation>Shardwise kennt die Familie dieses Modells nicht, daher wären Einstellungen für %1 nur geraten. Transformers kann es von seinem Checkpoint aus trainieren.</translation>
    </message>
    <message>
        <source>This release of %1 has FP8 only on Blackwell GPUs. The earlier one, which reads TOML, has it for this GPU.</source>
        <translation>Diese Version von %1 hat FP8 nur auf Blackwell-GPUs. Die frühere, die TOML liest, hat es auch für diese GPU.</translation>
    </message>
    <message>
        <source>The script takes a fused loss from Liger Kernel, which has none for this model on this GPU. Use the chunked loss.</source>
        <translation>Das Skript bezieht einen fusionierten Verlust von Liger Kernel, das für dieses Modell auf dieser GPU keinen hat. Verwenden Sie den blockweisen.</translation>
    </message>
    <message>
        <source>%1 saves the experts of EP %2 in a form that Transformers cannot load, so there are no launch files. Its settings can still be exported.</source>
        <translation>%1 speichert die Experten bei EP %2 in einer Form, die Transformers nicht laden kann. Daher gibt es keine Startdateien. Die Einstellungen lassen sich trotzdem exportieren.</translation>
    </message>
    <message>
        <source>%1 needs an EP of at least TP %2 for a model with experts.</source>
        <translation>%1 braucht für ein Modell mit Experten ein EP von mindestens TP %2.</translation>
    </message>
    <message>
        <source>Transformers cannot load a model for %1 with both TP and ZeRO-3.</source>
        <translation>Transformers kann ein Modell für %1 nicht mit TP und ZeRO-3 zugleich laden.</translation>
    </message>
    <message>
        <source>%1 GiB of RAM in each node</source>
        <translation>%1 GiB RAM je Knoten</translation>
    </message>
    <message>
        <source>It has only %1 to spare, and the estimate can be off by more than that. No layout has room.</source>
        <translation>Es hat nur %1 Reserve, und die Schätzung kann um mehr abweichen. Kein Layout hat genug Reserve.</translation>
    </message>
    <message>
        <source>It would have room with %1.</source>
        <translation>Reserve hätte es mit %1.</translation>
    </message>
    <message>
        <source>No framework can run this job, so it has the textbook&apos;s pricing.</source>
        <translation>Kein Framework kann diesen Job ausführen, daher wird er nach Lehrbuch berechnet.</translation>
    </message>
    <message>
        <source>Priced for %1.</source>
        <translation>Berechnet für %1.</translation>
    </message>
    <message>
        <source>Priced by the textbook, for no framework.</source>
        <translation>Nach Lehrbuch berechnet, für kein Framework.</translation>
    </message>
    <message>
        <source>%1 would be %2 quicker, with %3.</source>
        <translation>%1 wäre %2 schneller, mit %3.</translation>
    </message>
    <message>
        <source>Nothing fits.</source>
        <translation>Nichts passt.</translation>
    </message>
    <message>
        <source>The layout that comes closest</source>
        <translation>Das Layout, das am ehesten passt</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>%1, by the textbook</source>
        <translation>%1, nach Lehrbuch</translation>
    </message>
    <message>
        <source>No layout of this job has room. The plan command names what would help.</source>
        <translation>Kein Layout dieses Jobs hat genug Reserve. Der Befehl plan nennt, was helfen würde.</translation>
    </message>
    <message>
        <source>Estimate it with the kernels and the memory of this framework. generic, the default, is the textbook&apos;s pricing.</source>
        <translation>Mit den Kerneln und dem Speicherbedarf dieses Frameworks rechnen. Der Standard generic rechnet nach Lehrbuch.</translation>
    </message>
    <message>
        <source>It may not fit.</source>
        <translation>Es passt vielleicht nicht.</translation>
    </message>
    <message>
        <source>Search only what this framework can run, and estimate it as it runs. By default it is the usual one for the job. generic is the textbook&apos;s pricing.</source>
        <translation>Nur suchen, was dieses Framework kann, und so rechnen, wie es dort läuft. Standard ist das für den Job übliche. generic rechnet nach Lehrbuch.</translation>
    </message>
    <message>
        <source>%1 is one of a card&apos;s %2 dies, each of which counts as a GPU.</source>
        <translation>%1 ist einer der %2 Chips einer Karte, von denen jeder als GPU zählt.</translation>
    </message>
    <message>
        <source>This step&apos;s numbers come from a search, which is running.</source>
        <translation>Die Zahlen dieses Schritts stammen aus einer Suche, die noch läuft.</translation>
    </message>
    <message>
        <source>set-aside scene %1</source>
        <translation>beiseitegelegte Szene %1</translation>
    </message>
    <message>
        <source>To be sure, add the output of: sinfo -o &quot;%P %G %D %N&quot;</source>
        <translation>Gewissheit gibt die Ausgabe von: sinfo -o &quot;%P %G %D %N&quot;</translation>
    </message>
    <message>
        <source>Slurm&apos;s output does not say which nodes have GPUs, so all are assumed to.</source>
        <translation>Slurms Ausgabe sagt nicht, welche Knoten GPUs haben, daher wird es für alle angenommen.</translation>
    </message>
    <message>
        <source>Slurm&apos;s output does not say which nodes have GPUs. Going by their names, %1 of %2 are assumed to.</source>
        <translation>Slurms Ausgabe sagt nicht, welche Knoten GPUs haben. Nach ihren Namen wird es für %1 von %2 angenommen.</translation>
    </message>
    <message>
        <source>Some GPUs are cut into slices, by MIG or a hypervisor. A job cannot be split across slices, so they are not counted as GPUs. To plan for one, describe a GPU with its memory.</source>
        <translation>Einige GPUs sind durch MIG oder einen Hypervisor in Teile zerlegt. Ein Job lässt sich nicht auf solche Teile verteilen, daher zählen sie nicht als GPUs. Um für eines zu planen, beschreiben Sie eine GPU mit dessen Speicher.</translation>
    </message>
    <message>
        <source>The table names no nodes, so one that is in several partitions counts in each. Add %N to sinfo&apos;s format.</source>
        <translation>Die Tabelle nennt keine Knoten, daher zählt einer, der in mehreren Partitionen ist, in jeder. Ergänzen Sie %N im Format von sinfo.</translation>
    </message>
    <message>
        <source>Some rows of a test have figures that no link could reach. They are left out.</source>
        <translation>Einige Zeilen eines Tests haben Werte, die keine Verbindung erreichen könnte. Sie werden ausgelassen.</translation>
    </message>
    <message>
        <source>topology.yaml has several topologies. The cluster&apos;s default is used, or else the first with nodes.</source>
        <translation>topology.yaml hat mehrere Topologien. Verwendet wird die Vorgabe des Clusters, sonst die erste mit Knoten.</translation>
    </message>
    <message>
        <source>no link could reach the figures of this table. Paste it as all_reduce_perf prints it.</source>
        <translation>Keine Verbindung könnte die Werte dieser Tabelle erreichen. Fügen Sie sie so ein, wie all_reduce_perf sie ausgibt.</translation>
    </message>
    <message>
        <source>this topology.yaml is damaged here. Check its indentation and its host lists.</source>
        <translation>Diese topology.yaml ist hier beschädigt. Prüfen Sie die Einrückung und die Hostlisten.</translation>
    </message>
    <message>
        <source>this is not output that Shardwise knows. Start with nvidia-smi topo -m. It also reads plain nvidia-smi, nvidia-smi -L, nvidia-smi nvlink -s, ibstat, ibstatus, ibv_devinfo, ibdev2netdev, ibnetdiscover, ip link, rocm-smi --showtopo, amd-smi, amd-smi topology, sinfo, scontrol show node, all_reduce_perf, NCCL&apos;s topology XML and Slurm&apos;s topology.conf and topology.yaml.</source>
        <translation>Diese Ausgabe kennt Shardwise nicht. Beginnen Sie mit nvidia-smi topo -m. Es liest auch nvidia-smi ohne Argumente, nvidia-smi -L, nvidia-smi nvlink -s, ibstat, ibstatus, ibv_devinfo, ibdev2netdev, ibnetdiscover, ip link, rocm-smi --showtopo, amd-smi, amd-smi topology, sinfo, scontrol show node, all_reduce_perf, NCCLs Topologie-XML sowie Slurms topology.conf und topology.yaml.</translation>
    </message>
    <message>
        <source>The bandwidth collapses from %1 on: it peaks at %2, and ends at %3.</source>
        <translation>Die Bandbreite bricht ab %1 ein: Sie erreicht höchstens %2 und endet bei %3.</translation>
    </message>
    <message>
        <source>A healthy link stays at its peak, and training sends large messages. Look for congestion or lost packets, and compare NCCL_ALGO=Ring with Tree.</source>
        <translation>Eine intakte Verbindung hält ihren Höchstwert, und das Training sendet große Nachrichten. Suchen Sie nach Stau oder verlorenen Paketen, und vergleichen Sie NCCL_ALGO=Ring mit Tree.</translation>
    </message>
    <message>
        <source>The measured %1 is more than any link of this cluster could reach with %2, so no estimate uses it. Check the GPU type and the ports.</source>
        <translation>Die gemessenen %1 sind mehr, als eine Verbindung dieses Clusters mit %2 erreichen könnte, daher verwendet sie keine Schätzung. Prüfen Sie den GPU-Typ und die Ports.</translation>
    </message>
    <message>
        <source>this is not the address of a model on the Hugging Face Hub. Download the file and open that.</source>
        <translation>Das ist nicht die Adresse eines Modells im Hugging Face Hub. Laden Sie die Datei herunter und öffnen Sie diese.</translation>
    </message>
    <message>
        <source>this is not a size such as 7B, a file, a preset such as llama-3-8b, or a Hub name such as Qwen/Qwen3-8B.</source>
        <translation>Das ist weder eine Größe wie 7B noch eine Datei, eine Vorlage wie llama-3-8b oder ein Hub-Name wie Qwen/Qwen3-8B.</translation>
    </message>
    <message>
        <source>Presets like it are %1.</source>
        <translation>Ähnliche Vorlagen sind %1.</translation>
    </message>
    <message>
        <source>there is no such file or folder, and neither the Hugging Face cache nor the presets have this model.</source>
        <translation>Es gibt keine solche Datei und keinen solchen Ordner, und weder der Cache von Hugging Face noch die Vorlagen haben dieses Modell.</translation>
    </message>
    <message>
        <source>Its config.json can be downloaded.</source>
        <translation>Seine config.json lässt sich herunterladen.</translation>
    </message>
    <message>
        <source>Add %1 to fetch its config.json from the Hub.</source>
        <translation>Mit %1 wird seine config.json aus dem Hub geholt.</translation>
    </message>
    <message>
        <source>nothing is downloaded while HF_HUB_OFFLINE or TRANSFORMERS_OFFLINE is set.</source>
        <translation>Solange HF_HUB_OFFLINE oder TRANSFORMERS_OFFLINE gesetzt ist, wird nichts heruntergeladen.</translation>
    </message>
    <message>
        <source>HF_ENDPOINT must be an address that starts with https:// or http://.</source>
        <translation>HF_ENDPOINT muss eine Adresse sein, die mit https:// oder http:// beginnt.</translation>
    </message>
    <message>
        <source>%1 redirects in a loop, or to an address that is less safe.</source>
        <translation>%1 leitet im Kreis weiter oder an eine weniger sichere Adresse.</translation>
    </message>
    <message>
        <source>this model is gated. Accept its terms on %1, and then set HF_TOKEN or run: hf auth login</source>
        <translation>Dieses Modell ist zugangsbeschränkt. Nehmen Sie seine Bedingungen auf %1 an, und setzen Sie dann HF_TOKEN oder führen Sie aus: hf auth login</translation>
    </message>
    <message>
        <source>this model is gated, and your token has no access to it. Accept its terms on %1.</source>
        <translation>Dieses Modell ist zugangsbeschränkt, und Ihr Token hat keinen Zugang. Nehmen Sie seine Bedingungen auf %1 an.</translation>
    </message>
    <message>
        <source>%1 has no such model. Check the name, and for a private one check HF_TOKEN.</source>
        <translation>%1 hat kein solches Modell. Prüfen Sie den Namen, bei einem privaten Modell auch HF_TOKEN.</translation>
    </message>
    <message>
        <source>it has no config.json. For an adapter or a GGUF file, name the model that it was made from.</source>
        <translation>Es hat keine config.json. Nennen Sie bei einem Adapter oder einer GGUF-Datei das Modell, aus dem sie entstanden sind.</translation>
    </message>
    <message>
        <source>%1 answered with the HTTP status %2.</source>
        <translation>%1 hat mit dem HTTP-Status %2 geantwortet.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. HF_HUB_DOWNLOAD_TIMEOUT sets the seconds to wait.</source>
        <translation>%1 hat nicht rechtzeitig geantwortet. HF_HUB_DOWNLOAD_TIMEOUT legt die Wartezeit in Sekunden fest.</translation>
    </message>
    <message>
        <source>the connection to %1 failed (%2).</source>
        <translation>Die Verbindung zu %1 ist fehlgeschlagen (%2).</translation>
    </message>
    <message>
        <source>This optimizer trains BF16 weights, which this GPU lacks. FP16 needs the 32-bit ones of plain Adam.</source>
        <translation>Dieser Optimierer trainiert Gewichte in BF16, das dieser GPU fehlt. FP16 braucht die 32-Bit-Gewichte des gewöhnlichen Adam.</translation>
    </message>
    <message>
        <source>Transformers has no class for ChatGLM&apos;s own format. Use the model&apos;s version that ends in -hf.</source>
        <translation>Transformers hat keine Klasse für das eigene Format von ChatGLM. Verwenden Sie die Fassung des Modells, die auf -hf endet.</translation>
    </message>
    <message>
        <source>Shardwise does not know this variant of &quot;%1&quot;, so the parameter count is approximate.</source>
        <translation>Shardwise kennt diese Variante von „%1“ nicht, daher ist die Zahl der Parameter eine Näherung.</translation>
    </message>
    <message>
        <source>compressed attention</source>
        <translation>Compressed Attention</translation>
    </message>
    <message>
        <source>%1, one of a card&apos;s %2 dies</source>
        <translation>%1, einer der %2 Chips einer Karte</translation>
    </message>
    <message>
        <source>%1, FP16 only</source>
        <translation>%1, nur FP16</translation>
    </message>
    <message>
        <source>A size (7B, 350M), a preset, a Hub name, a config.json or its folder.</source>
        <translation>Eine Größe (7B, 350M), eine Vorlage, ein Hub-Name, eine config.json oder ihr Ordner.</translation>
    </message>
    <message>
        <source>Fetch the config.json of a Hub name that is neither in a cache nor a preset.</source>
        <translation>Holt die config.json zu einem Hub-Namen, der weder in einem Cache noch eine Vorlage ist.</translation>
    </message>
    <message>
        <source>Count the parameters of a size, a preset, a Hub name or a config.json.</source>
        <translation>Zählt die Parameter einer Größe, einer Vorlage, eines Hub-Namens oder einer config.json.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a PNG picture, and is left as it is. Name the picture to save, such as %1 picture.png.</source>
        <translation>%1: „%2“ ist kein PNG-Bild und bleibt unverändert. Nennen Sie das zu speichernde Bild, etwa %1 bild.png.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln node(s) without whole GPUs.</source>
        <translation>
            <numerusform>Ausgelassen: %Ln Knoten ohne ganze GPUs.</numerusform>
            <numerusform>Ausgelassen: %Ln Knoten ohne ganze GPUs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All the tests were read, and there are %Ln more sentence(s) on them.</source>
        <translation>
            <numerusform>Alle Tests wurden gelesen, und es gibt %Ln weiteren Satz zu ihnen.</numerusform>
            <numerusform>Alle Tests wurden gelesen, und es gibt %Ln weitere Sätze zu ihnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Memory in GiB</source>
        <translation>Speicher in GiB</translation>
    </message>
    <message>
        <source>80 for an 80GB card</source>
        <translation>80 für eine 80GB-Karte</translation>
    </message>
    <message>
        <source>Speed in TFLOPS</source>
        <translation>Leistung in TFLOPS</translation>
    </message>
    <message>
        <source>The 16-bit peak, without sparsity</source>
        <translation>16-Bit-Spitze, ohne Sparsity</translation>
    </message>
    <message>
        <source>1 for a PCIe card</source>
        <translation>1 für eine PCIe-Karte</translation>
    </message>
    <message>
        <source>GPU link in GB/s</source>
        <translation>GPU-Link in GB/s</translation>
    </message>
    <message>
        <source>NVLink or PCIe, one way</source>
        <translation>NVLink oder PCIe, je Richtung</translation>
    </message>
    <message>
        <source>Network in Gb/s</source>
        <translation>Netz in Gb/s</translation>
    </message>
    <message>
        <source>All of a node&apos;s ports together</source>
        <translation>Alle Ports eines Knotens zusammen</translation>
    </message>
    <message>
        <source>NVLink connectivity</source>
        <translation>NVLink-Verbindungen</translation>
    </message>
    <message>
        <source>GPUs in a group</source>
        <translation>GPUs je Gruppe</translation>
    </message>
    <message>
        <source>NICs and their speed</source>
        <translation>NICs und ihre Rate</translation>
    </message>
    <message>
        <source>Gb/s per node, such as 8 x 400</source>
        <translation>Gb/s je Knoten, etwa 8 x 400</translation>
    </message>
    <message>
        <source>The network&apos;s shape</source>
        <translation>Aufbau des Netzes</translation>
    </message>
    <message>
        <source>Oversubscription, such as 2</source>
        <translation>Überbuchung, etwa 2</translation>
    </message>
    <message>
        <source>Total GPUs</source>
        <translation>GPUs gesamt</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Textbook</source>
        <translation>Lehrbuch</translation>
    </message>
    <message>
        <source>Framework</source>
        <translation>Framework</translation>
    </message>
    <message>
        <source>The number of GPUs, from 1 to 16.</source>
        <translation>Die Anzahl der GPUs, von 1 bis 16.</translation>
    </message>
    <message>
        <source>The rows of W, from 1 to 64.</source>
        <translation>Die Zeilen von W, von 1 bis 64.</translation>
    </message>
    <message>
        <source>The columns of W, from 1 to 64.</source>
        <translation>Die Spalten von W, von 1 bis 64.</translation>
    </message>
    <message>
        <source>How W is cut.</source>
        <translation>Wie W geteilt wird.</translation>
    </message>
    <message>
        <source>a per-layer embedding</source>
        <translation>Embedding je Schicht</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>Zur Wahl stehen %1.</translation>
    </message>
    <message>
        <source>Do the weights alone fit on one GPU?</source>
        <translation>Passen allein die Gewichte auf eine GPU?</translation>
    </message>
    <message>
        <source>Do they fit when TP splits them?</source>
        <translation>Passen sie, wenn TP sie teilt?</translation>
    </message>
    <message>
        <source>Does a pipeline make them fit?</source>
        <translation>Passen sie mit einer Pipeline?</translation>
    </message>
    <message>
        <source>%1. Each GPU holds %2 of weights, which is %3.</source>
        <translation>%1. Jede GPU hält %2 an Gewichten, also %3.</translation>
    </message>
    <message>
        <source>GPU %1 to GPU %2, chunk %3: %4.</source>
        <translation>GPU %1 an GPU %2, Stück %3: %4.</translation>
    </message>
    <message>
        <source>%1 to all-reduce the gradients</source>
        <translation>%1 für den All-Reduce der Gradienten</translation>
    </message>
    <message>
        <source>%1 to reduce-scatter the gradients</source>
        <translation>%1 für den Reduce-Scatter der Gradienten</translation>
    </message>
    <message>
        <source>%1 to gather the weights going forward</source>
        <translation>%1 zum Sammeln der Gewichte auf dem Hinweg</translation>
    </message>
    <message>
        <source>%1 to gather the new weights</source>
        <translation>%1 zum Sammeln der neuen Gewichte</translation>
    </message>
    <message>
        <source>%1 to gather them again going back</source>
        <translation>%1 zum erneuten Sammeln auf dem Rückweg</translation>
    </message>
    <message numerus="yes">
        <source>GPU %1 sends %Ln number(s).</source>
        <translation>
            <numerusform>GPU %1 sendet %Ln Zahl.</numerusform>
            <numerusform>GPU %1 sendet %Ln Zahlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>GPU %1 now holds %2 numbers, up from %3.</source>
        <translation>GPU %1 hält jetzt %2 Zahlen, vorher nur %3.</translation>
    </message>
    <message>
        <source>GPU %1 now holds %2 numbers, down from %3.</source>
        <translation>GPU %1 hält nur noch %2 Zahlen, vorher %3.</translation>
    </message>
    <message>
        <source>In all, GPU 0 sends %1 numbers: %2.</source>
        <translation>Insgesamt sendet GPU 0 %1 Zahlen: %2.</translation>
    </message>
    <message>
        <source>Without ZeRO it sends %1, in an all-reduce, which is one reduce-scatter and one all-gather.</source>
        <translation>Ohne ZeRO sendet sie %1, in einem All-Reduce, der aus einem Reduce-Scatter und einem All-Gather besteht.</translation>
    </message>
    <message>
        <source>Stage %1 ends %2 and keeps its activations for the way back, so it holds %3.</source>
        <translation>Stufe %1 beendet „%2“ und behält die Aktivierungen für den Rückweg, hält also %3.</translation>
    </message>
    <message>
        <source>Stage %1 ends %2, which frees those activations, so it holds %3.</source>
        <translation>Stufe %1 beendet „%2“ und gibt diese Aktivierungen frei, hält also %3.</translation>
    </message>
    <message>
        <source>Stage %1 ends %2, and still holds %3.</source>
        <translation>Stufe %1 beendet „%2“ und hält weiter %3.</translation>
    </message>
    <message>
        <source>Stage %1 waits for micro-batch %2 to reach it.</source>
        <translation>Stufe %1 wartet, bis Mikro-Batch %2 sie erreicht.</translation>
    </message>
    <message>
        <source>Stage %1 starts nothing new until micro-batch %2 has come back.</source>
        <translation>Stufe %1 beginnt nichts Neues, bis Mikro-Batch %2 zurück ist.</translation>
    </message>
    <message>
        <source>Stage %1 waits for micro-batch %2 to come back.</source>
        <translation>Stufe %1 wartet, bis Mikro-Batch %2 zurückkommt.</translation>
    </message>
    <message>
        <source>Micro-batch %1 waits after stage %2.</source>
        <translation>Mikro-Batch %1 wartet nach Stufe %2.</translation>
    </message>
    <message>
        <source>Micro-batch %1 goes forward through stage %2.</source>
        <translation>Mikro-Batch %1 geht vorwärts durch Stufe %2.</translation>
    </message>
    <message>
        <source>Micro-batch %1 is recomputed on stage %2.</source>
        <translation>Mikro-Batch %1 wird auf Stufe %2 neu berechnet.</translation>
    </message>
    <message>
        <source>Micro-batch %1 goes back through stage %2.</source>
        <translation>Mikro-Batch %1 geht zurück durch Stufe %2.</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>vorwärts</translation>
    </message>
    <message>
        <source>weight gradient</source>
        <translation>Gewichtsgradient</translation>
    </message>
    <message>
        <source>backward</source>
        <translation>rückwärts</translation>
    </message>
    <message>
        <source>All passes are done.</source>
        <translation>Alle Durchläufe sind fertig.</translation>
    </message>
    <message>
        <source>No pass ends at this time.</source>
        <translation>Zu dieser Zeit endet kein Durchlauf.</translation>
    </message>
    <message>
        <source>%1 of %2 stages at work.</source>
        <translation>%1 von %2 Stufen arbeiten.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>In order, the stages run %1. They hold %2 micro-batches.</source>
        <translation>Der Reihe nach rechnen die Stufen %1. Sie halten %2 Mikro-Batches.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>4 forward</comment>
        <translation>%1-mal %2</translation>
    </message>
    <message>
        <source>%1 times %2 in turn</source>
        <translation>%1-mal abwechselnd %2</translation>
    </message>
    <message>
        <source>Stage %1: %2. It waits %3 in all, and holds at most %4.</source>
        <translation>Stufe %1: %2. Sie wartet insgesamt %3 und hält höchstens %4.</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>, dann </translation>
    </message>
    <message>
        <source>The time is the same: both run the same passes, and a stage waits %1 in both while the pipeline fills and drains.</source>
        <translation>Die Zeit ist gleich: Beide rechnen dieselben Durchläufe, und in beiden wartet eine Stufe %1, während sich die Pipeline füllt und leert.</translation>
    </message>
    <message>
        <source>Both do the same work, but a stage waits %1 under %2, and %3 under %4.</source>
        <translation>Beide leisten dieselbe Arbeit, aber eine Stufe wartet %1 bei %2 und %3 bei %4.</translation>
    </message>
    <message>
        <source>%1 starts each backward pass sooner, which frees activations sooner: stage 1 holds at most %2 micro-batches, not %3.</source>
        <translation>%1 beginnt jeden Rückwärtsdurchlauf früher und gibt so Aktivierungen früher frei: Stufe 1 hält höchstens %2 Mikro-Batches statt %3.</translation>
    </message>
    <message numerus="yes">
        <source>kibibyte(s)</source>
        <translation>
            <numerusform>Kibibyte</numerusform>
            <numerusform>Kibibyte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>tebibyte(s)</source>
        <translation>
            <numerusform>Tebibyte</numerusform>
            <numerusform>Tebibyte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>a range</comment>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Table of %1 by %2.</source>
        <translation>Tabelle mit %1 und %2.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>%1, heading %2</source>
        <translation>%1, Überschrift %2</translation>
    </message>
    <message>
        <source>Training %1 this way needs %2 more memory than a GPU has.</source>
        <translation>%1 so zu trainieren braucht %2 mehr Speicher, als eine GPU hat.</translation>
    </message>
    <message>
        <source>%1 of %2 over %3 %4</source>
        <translation>%1 von %2 über %3 %4</translation>
    </message>
    <message>
        <source>%1, %2 times</source>
        <translation>%1, %2-mal</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Durchlauf</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operation</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Dauerhaft</translation>
    </message>
    <message>
        <source>The GPU has %1 parameters of this layer, and keeps %2 for the backward pass. It sends %3 going forward, and %4 going back.</source>
        <translation>Die GPU hat %1 Parameter dieser Schicht und behält %2 für den Rückwärtsdurchlauf. Sie sendet %3 auf dem Hinweg und %4 auf dem Rückweg.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln half micro-batch(es)</source>
        <translation>
            <numerusform>%Ln halben Mikro-Batch</numerusform>
            <numerusform>%Ln halbe Mikro-Batches</numerusform>
        </translation>
    </message>
    <message>
        <source>Which layer, from 1. By default the first of the commonest kind.</source>
        <translation>Welche Schicht, ab 1 gezählt. Standardmäßig die erste der häufigsten Art.</translation>
    </message>
    <message>
        <source>Layer %1 of %2, on one of %3</source>
        <translation>Schicht %1 von %2, auf einer von %3</translation>
    </message>
    <message>
        <source>Keep activations as this framework does. generic, the default, is the textbook&apos;s way.</source>
        <translation>Aktivierungen so behalten wie dieses Framework. generic, der Standard, folgt dem Lehrbuch.</translation>
    </message>
    <message>
        <source>List one layer&apos;s operations and collectives, as one GPU runs them.</source>
        <translation>Die Operationen und Kollektive einer Schicht auflisten, wie eine GPU sie ausführt.</translation>
    </message>
    <message>
        <source>The rule of %1 is: %2.</source>
        <translation>Die Regel von %1 lautet: %2.</translation>
    </message>
    <message>
        <source>Each forward pass adds one, and only a finished backward pass takes one away.</source>
        <translation>Jeder Vorwärtsdurchlauf fügt einen hinzu, und erst ein fertiger Rückwärtsdurchlauf nimmt einen weg.</translation>
    </message>
    <message>
        <source>It gives the others %1, and gets theirs.</source>
        <translation>Sie gibt den anderen %1 und erhält deren Zeilen.</translation>
    </message>
    <message>
        <source>It gets the sum for %1, and sends the other rows on.</source>
        <translation>Sie erhält die Summe für %1 und sendet die anderen Zeilen weiter.</translation>
    </message>
    <message>
        <source>No question has been answered yet.</source>
        <translation>Noch ist keine Frage beantwortet.</translation>
    </message>
    <message>
        <source>An MFU of your own</source>
        <translation>Eine eigene MFU</translation>
    </message>
    <message>
        <source>Also give the run&apos;s time at this MFU, such as 40%, as a textbook would. The estimate does not change.</source>
        <translation>Nennt auch die Dauer des Laufs bei dieser MFU, etwa 40 %, wie ein Lehrbuch. Die Schätzung ändert sich nicht.</translation>
    </message>
    <message>
        <source>Optional: it gives the run&apos;s time as a textbook would. The estimate does not change.</source>
        <translation>Optional: ergibt die Dauer des Laufs wie in einem Lehrbuch. Die Schätzung ändert sich nicht.</translation>
    </message>
    <message>
        <source>MiB</source>
        <translation>MiB</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Transformer</source>
        <translation>Transformer</translation>
    </message>
    <message>
        <source>Kind of layer</source>
        <translation>Art der Schicht</translation>
    </message>
    <message>
        <source>TP&apos;s GPUs also share out the tokens of the residual stream.</source>
        <translation>Die GPUs von TP teilen auch die Tokens des Residualstroms auf.</translation>
    </message>
    <message>
        <source>The replicas share out the weights, and gather them for each pass.</source>
        <translation>Die Repliken teilen die Gewichte auf und sammeln sie für jeden Durchlauf.</translation>
    </message>
    <message>
        <source>The forward pass runs again, so that less has to be kept.</source>
        <translation>Der Vorwärtsdurchlauf läuft noch einmal, sodass weniger zu behalten ist.</translation>
    </message>
    <message>
        <source>The weights are frozen, and small adapters are trained.</source>
        <translation>Die Gewichte sind eingefroren, und kleine Adapter werden trainiert.</translation>
    </message>
    <message>
        <source>Tokens in a sequence</source>
        <translation>Tokens je Sequenz</translation>
    </message>
    <message>
        <source>Sequences in a micro-batch</source>
        <translation>Sequenzen je Mikro-Batch</translation>
    </message>
    <message>
        <source>GPU to show</source>
        <translation>Gezeigte GPU</translation>
    </message>
    <message>
        <source>Replicas for ZeRO-3</source>
        <translation>Repliken für ZeRO-3</translation>
    </message>
    <message>
        <source>Recompute selectively</source>
        <translation>Selektiver Recompute</translation>
    </message>
    <message>
        <source>Frozen weights in 4 bits (QLoRA)</source>
        <translation>Eingefrorene Gewichte in 4 Bit (QLoRA)</translation>
    </message>
    <message>
        <source>this takes %1 GPUs, and the limit is %2.</source>
        <translation>das braucht %1 GPUs, und die Grenze ist %2.</translation>
    </message>
    <message>
        <source>this model has learned only %1 positions.</source>
        <translation>dieses Modell hat nur %1 Positionen gelernt.</translation>
    </message>
    <message>
        <source>One layer of %1</source>
        <translation>Eine Schicht von %1</translation>
    </message>
    <message>
        <source>as GPU %1 sees it</source>
        <translation>aus Sicht von GPU %1</translation>
    </message>
    <message>
        <source>At an MFU of %1%, with %2 GFLOP per token, the run takes %3.</source>
        <translation>Bei einer MFU von %1 % und %2 GFLOP je Token dauert der Lauf %3.</translation>
    </message>
    <message>
        <source>FLOPs per token</source>
        <translation>FLOPs je Token</translation>
    </message>
    <message>
        <source>%1 GFLOP</source>
        <translation>%1 GFLOP</translation>
    </message>
    <message>
        <source>%1 × %2 parameters that a token is multiplied by + %3 GFLOP of attention. Recompute does not count.</source>
        <translation>%1 × %2 Parameter, mit denen ein Token multipliziert wird, + %3 GFLOP Attention. Recompute zählt nicht.</translation>
    </message>
    <message>
        <source>At your own MFU</source>
        <translation>Bei Ihrer eigenen MFU</translation>
    </message>
    <message>
        <source>%1 tokens × %2 GFLOP ÷ (%3 × %4 × %5).</source>
        <translation>%1 Tokens × %2 GFLOP ÷ (%3 × %4 × %5).</translation>
    </message>
    <message>
        <source>arithmetic</source>
        <translation>das Rechnen</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>den Speicher</translation>
    </message>
    <message>
        <source>the link</source>
        <translation>die Verbindung</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>Begrenzt durch</translation>
    </message>
    <message>
        <source>Each head has its own K and V</source>
        <translation>Jeder Kopf hat eigene K und V</translation>
    </message>
    <message>
        <source>%1 GPUs each have a copy of this K and V head</source>
        <translation>%1 GPUs haben je eine Kopie dieses K- und V-Kopfs</translation>
    </message>
    <message>
        <source>%1 query heads share each K and V head</source>
        <translation>%1 Query-Köpfe teilen einen K- und V-Kopf</translation>
    </message>
    <message>
        <source>A token sees only the last %1</source>
        <translation>Ein Token sieht nur die letzten %1</translation>
    </message>
    <message>
        <source>A token sees only its chunk of %1</source>
        <translation>Ein Token sieht nur sein Stück von %1</translation>
    </message>
    <message>
        <source>An indexer picks %1 tokens to see</source>
        <translation>Ein Indexer wählt %1 Tokens aus</translation>
    </message>
    <message>
        <source>Attention over heads</source>
        <translation>Attention je Kopf</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>Routed experts</source>
        <translation>Geroutete Experten</translation>
    </message>
    <message>
        <source>queries</source>
        <translation>Queries</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>values</source>
        <translation>Values</translation>
    </message>
    <message>
        <source>Q down</source>
        <translation>Q Down</translation>
    </message>
    <message>
        <source>KV down</source>
        <translation>KV Down</translation>
    </message>
    <message>
        <source>Q up</source>
        <translation>Q Up</translation>
    </message>
    <message>
        <source>KV up</source>
        <translation>KV Up</translation>
    </message>
    <message>
        <source>Input projection</source>
        <translation>In-Projektion</translation>
    </message>
    <message>
        <source>Output projection</source>
        <translation>Out-Projektion</translation>
    </message>
    <message>
        <source>Down to the latent</source>
        <translation>Hinab zum Latent</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>matrix</comment>
        <translation>Down</translation>
    </message>
    <message>
        <source>Gate</source>
        <comment>matrix</comment>
        <translation>Gate</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>matrix</comment>
        <translation>Up</translation>
    </message>
    <message>
        <source>Shared expert</source>
        <translation>Geteilter Experte</translation>
    </message>
    <message>
        <source>All %1 heads</source>
        <translation>Alle %1 Köpfe</translation>
    </message>
    <message>
        <source>%1 of the %2 heads</source>
        <translation>%1 der %2 Köpfe</translation>
    </message>
    <message>
        <source>All %1 experts</source>
        <translation>Alle %1 Experten</translation>
    </message>
    <message>
        <source>%1 of the %2 experts</source>
        <translation>%1 der %2 Experten</translation>
    </message>
    <message>
        <source>Width %1</source>
        <translation>Breite %1</translation>
    </message>
    <message>
        <source>Width %1 of %2</source>
        <translation>Breite %1 von %2</translation>
    </message>
    <message>
        <source>All %1 tokens</source>
        <translation>Alle %1 Tokens</translation>
    </message>
    <message>
        <source>%1 of the %2 tokens</source>
        <translation>%1 der %2 Tokens</translation>
    </message>
    <message>
        <source>Mix streams</source>
        <translation>Ströme mischen</translation>
    </message>
    <message>
        <source>Norm</source>
        <translation>Norm</translation>
    </message>
    <message>
        <source>Up projection</source>
        <translation>Up-Projektion</translation>
    </message>
    <message>
        <source>Queries, keys and values</source>
        <translation>Queries, Keys und Values</translation>
    </message>
    <message>
        <source>Down projection</source>
        <translation>Down-Projektion</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>to the residual stream</comment>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>No traffic</source>
        <translation>Kein Verkehr</translation>
    </message>
    <message>
        <source>Picks %1 of %2</source>
        <translation>Wählt %1 von %2</translation>
    </message>
    <message>
        <source>f(gate) × up</source>
        <translation>f(Gate) × Up</translation>
    </message>
    <message>
        <source>f(up)</source>
        <translation>f(Up)</translation>
    </message>
    <message>
        <source>%1 parameters on this GPU</source>
        <translation>%1 Parameter auf dieser GPU</translation>
    </message>
    <message>
        <source>Ring of K and V</source>
        <translation>Ring aus K und V</translation>
    </message>
    <message>
        <source>All-gather of weights</source>
        <translation>All-Gather der Gewichte</translation>
    </message>
    <message>
        <source>Reduce-scatter of gradients</source>
        <translation>Reduce-Scatter der Gradienten</translation>
    </message>
    <message>
        <source>%1 like layer %2</source>
        <translation>%1 wie Schicht %2</translation>
    </message>
    <message>
        <source>TP is %1 with sequence parallelism, and CP is %2.</source>
        <translation>TP ist %1 mit Sequenzparallelität, und CP ist %2.</translation>
    </message>
    <message>
        <source>TP is %1 without sequence parallelism, and CP is %2.</source>
        <translation>TP ist %1 ohne Sequenzparallelität, und CP ist %2.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a number and its unit</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>How many tokens of the residual stream does one GPU hold?</source>
        <translation>Wie viele Tokens des Residualstroms hält eine GPU?</translation>
    </message>
    <message>
        <source>The micro-batch has %1 tokens.</source>
        <translation>Der Mikro-Batch hat %1 Tokens.</translation>
    </message>
    <message>
        <source>CP cuts the tokens everywhere. TP cuts them in the stream only with sequence parallelism. %1 ÷ %2 = %3.</source>
        <translation>CP teilt die Tokens überall. TP teilt sie im Strom nur mit Sequenzparallelität. %1 ÷ %2 = %3.</translation>
    </message>
    <message>
        <source>What part of this matrix does one GPU hold?</source>
        <translation>Welchen Teil dieser Matrix hält eine GPU?</translation>
    </message>
    <message>
        <source>The step is “%1”, and its first matrix is %2, as inputs × outputs.</source>
        <translation>Der Schritt ist „%1“, und seine erste Matrix ist %2, als Eingänge × Ausgänge.</translation>
    </message>
    <message>
        <source>Which collective comes straight after the step “%1”?</source>
        <translation>Welches Kollektiv folgt direkt auf den Schritt „%1“?</translation>
    </message>
    <message>
        <source>EP is %1.</source>
        <translation>EP ist %1.</translation>
    </message>
    <message>
        <source>How much does one GPU send in this collective?</source>
        <translation>Wie viel sendet eine GPU in diesem Kollektiv?</translation>
    </message>
    <message>
        <source>%1 over %2. The whole tensor has %3 numbers, of 2 bytes each.</source>
        <translation>%1 über %2. Der ganze Tensor hat %3 Zahlen zu je 2 Byte.</translation>
    </message>
    <message>
        <source>The tensor has %1. An all-reduce sends %2/%3 of it twice.</source>
        <translation>Der Tensor hat %1. Ein All-Reduce sendet zweimal %2/%3 davon.</translation>
    </message>
    <message>
        <source>The tensor has %1. A GPU sends %2/%3 of it, which is all but one piece.</source>
        <translation>Der Tensor hat %1. Eine GPU sendet %2/%3 davon, also alle Stücke bis auf eines.</translation>
    </message>
    <message>
        <source>What limits the step “%1”?</source>
        <translation>Was begrenzt den Schritt „%1“?</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>The reduce-scatter becomes an all-gather, since each slice of the matrix needs the gradients of all %1 tokens.</source>
        <translation>Aus dem Reduce-Scatter wird ein All-Gather, denn jeder Teil der Matrix braucht die Gradienten aller %1 Tokens.</translation>
    </message>
    <message>
        <source>Each slice of the next matrices needs all %1 tokens, so the %2 GPUs gather theirs, %3 from each.</source>
        <translation>Jeder Teil der nächsten Matrizen braucht alle %1 Tokens, also sammeln die %2 GPUs ihre, %3 von jeder.</translation>
    </message>
    <message>
        <source>The %1 GPUs add up their partial sums, and each keeps the result for its own %2 tokens.</source>
        <translation>Die %1 GPUs addieren ihre Teilsummen, und jede behält das Ergebnis für ihre eigenen %2 Tokens.</translation>
    </message>
    <message>
        <source>The all-gather becomes a reduce-scatter. The %1 GPUs add up their partial gradients, and each keeps those of its own %2 tokens.</source>
        <translation>Aus dem All-Gather wird ein Reduce-Scatter. Die %1 GPUs addieren ihre Teilgradienten, und jede behält die ihrer eigenen %2 Tokens.</translation>
    </message>
    <message>
        <source>The %1 GPUs add up their partial sums, and each gets the whole result.</source>
        <translation>Die %1 GPUs addieren ihre Teilsummen, und jede bekommt das ganze Ergebnis.</translation>
    </message>
    <message>
        <source>Going forward, every GPU had this input already. Going back, the %1 GPUs have to add up their partial gradients of it.</source>
        <translation>Vorwärts hatte jede GPU diese Eingabe schon. Rückwärts müssen die %1 GPUs ihre Teilgradienten dafür addieren.</translation>
    </message>
    <message>
        <source>The replicas add up their gradients, and each keeps only those of its own shard. The gathered weights are dropped.</source>
        <translation>Die Repliken addieren ihre Gradienten, und jede behält nur die ihres Shards. Die gesammelten Gewichte werden verworfen.</translation>
    </message>
    <message>
        <source>ZeRO-3 leaves each replica only a shard of its slices, so the replicas first gather the layer&apos;s weights.</source>
        <translation>ZeRO-3 lässt jeder Replik nur einen Shard ihrer Teile, also sammeln die Repliken zuerst die Gewichte der Schicht.</translation>
    </message>
    <message>
        <source>The weights were dropped after the forward pass, so the replicas gather them again.</source>
        <translation>Die Gewichte wurden nach dem Vorwärtsdurchlauf verworfen, also sammeln die Repliken sie erneut.</translation>
    </message>
    <message>
        <source>A copy of each token travels to each of its experts, wherever among the %1 GPUs that lives.</source>
        <translation>Eine Kopie jedes Tokens reist zu jedem seiner Experten, auf welcher der %1 GPUs er auch liegt.</translation>
    </message>
    <message>
        <source>The gradients travel back to the GPUs that their tokens came from.</source>
        <translation>Die Gradienten reisen zurück zu den GPUs, von denen ihre Tokens kamen.</translation>
    </message>
    <message>
        <source>The experts&apos; results travel back to the GPUs that their tokens came from.</source>
        <translation>Die Ergebnisse der Experten reisen zurück zu den GPUs, von denen ihre Tokens kamen.</translation>
    </message>
    <message>
        <source>The gradients travel to the experts that made these results.</source>
        <translation>Die Gradienten reisen zu den Experten, die diese Ergebnisse berechnet haben.</translation>
    </message>
    <message>
        <source>GPU %1 has %2 of the %3 columns (column-parallel), and needs nothing from the others.</source>
        <translation>GPU %1 hat %2 der %3 Spalten (spaltenparallel) und braucht nichts von den anderen.</translation>
    </message>
    <message>
        <source>GPU %1 has %2 of the %3 rows (row-parallel), so it gets only a partial sum.</source>
        <translation>GPU %1 hat %2 der %3 Zeilen (zeilenparallel), erhält also nur eine Teilsumme.</translation>
    </message>
    <message>
        <source>GPU %1 does this for only %2 of the tokens.</source>
        <translation>GPU %1 tut das nur für %2 der Tokens.</translation>
    </message>
    <message>
        <source>All %1 GPUs of the TP group repeat this same work.</source>
        <translation>Alle %1 GPUs der TP-Gruppe wiederholen dieselbe Arbeit.</translation>
    </message>
    <message>
        <source>The gradient goes both ways: straight up the residual stream, and into this sublayer.</source>
        <translation>Der Gradient nimmt beide Wege: gerade den Residualstrom hinauf und in diese Teilschicht.</translation>
    </message>
    <message>
        <source>Flash attention kept no scores. It computes them again, and from them the gradients of Q, K and V.</source>
        <translation>Flash Attention hat keine Scores behalten. Es berechnet sie neu und daraus die Gradienten von Q, K und V.</translation>
    </message>
    <message>
        <source>The scores that were kept give the gradients of Q, K and V.</source>
        <translation>Die behaltenen Scores ergeben die Gradienten von Q, K und V.</translation>
    </message>
    <message>
        <source>The gradient of the output becomes the gradient of the input.</source>
        <translation>Aus dem Gradienten der Ausgabe wird der Gradient der Eingabe.</translation>
    </message>
    <message>
        <source>The weights are frozen, so one product is enough, for the gradient of the inputs. Only adapters get gradients of their own.</source>
        <translation>Die Gewichte sind eingefroren, also genügt ein Produkt, für den Gradienten der Eingaben. Nur Adapter bekommen eigene Gradienten.</translation>
    </message>
    <message>
        <source>This takes two products, one for the gradient of the inputs and one for that of the weights.</source>
        <translation>Das braucht zwei Produkte, eines für den Gradienten der Eingaben und eines für den der Gewichte.</translation>
    </message>
    <message>
        <source>With only some columns, the inputs&apos; gradient is a partial sum.</source>
        <translation>Mit nur einigen Spalten ist der Gradient der Eingaben eine Teilsumme.</translation>
    </message>
    <message>
        <source>Each token is a row of %1 numbers, which flows down the residual stream. These parts read it and add their results to it: %2.</source>
        <translation>Jedes Token ist eine Zeile aus %1 Zahlen, die den Residualstrom hinabfließt. Diese Teile lesen ihn und addieren ihre Ergebnisse dazu: %2.</translation>
    </message>
    <message>
        <source>%1, backward</source>
        <translation>%1, rückwärts</translation>
    </message>
    <message>
        <source>Only the layer&apos;s input was kept, so the whole forward pass runs again, with its collectives.</source>
        <translation>Nur die Eingabe der Schicht wurde behalten, also läuft der ganze Vorwärtsdurchlauf samt Kollektiven noch einmal.</translation>
    </message>
    <message>
        <source>Attention&apos;s scores were not kept, so they are computed again.</source>
        <translation>Die Scores der Attention wurden nicht behalten, also werden sie neu berechnet.</translation>
    </message>
    <message>
        <source>The small operations run again, and so does every second matrix product.</source>
        <translation>Die kleinen Operationen laufen noch einmal, ebenso jedes zweite Matrixprodukt.</translation>
    </message>
    <message>
        <source>The %1 GPUs that share the sequence exchange what they need of it.</source>
        <translation>Die %1 GPUs, die sich die Sequenz teilen, tauschen aus, was sie davon brauchen.</translation>
    </message>
    <message>
        <source>Meanwhile K and V go round a ring of %1 GPUs.</source>
        <translation>Währenddessen gehen K und V um einen Ring aus %1 GPUs.</translation>
    </message>
    <message>
        <source>Limited by %1.</source>
        <translation>Begrenzt durch %1.</translation>
    </message>
    <message>
        <source>It is fused into a neighbour.</source>
        <translation>Sie ist mit einer Nachbarin verschmolzen.</translation>
    </message>
    <message>
        <source>The GPU sends %1, in %2.</source>
        <translation>Die GPU sendet %1, in %2.</translation>
    </message>
    <message>
        <source>Reading and writing memory takes %1.</source>
        <translation>Das Lesen und Schreiben des Speichers dauert %1.</translation>
    </message>
    <message>
        <source>The arithmetic takes %1, and reading and writing memory %2.</source>
        <translation>Das Rechnen dauert %1, das Lesen und Schreiben des Speichers %2.</translation>
    </message>
    <message>
        <source>Its input is %1.</source>
        <translation>Die Eingabe ist %1.</translation>
    </message>
    <message>
        <source>Matrix %1: this GPU has %2 of %3.</source>
        <translation>Matrix %1: Diese GPU hat %2 von %3.</translation>
    </message>
    <message>
        <source>Matrix %1: %2, uncut.</source>
        <translation>Matrix %1: %2, ungeteilt.</translation>
    </message>
    <message>
        <source>It has an adapter.</source>
        <translation>Sie hat einen Adapter.</translation>
    </message>
    <message>
        <source>The GPU sends %1.</source>
        <translation>Die GPU sendet %1.</translation>
    </message>
    <message>
        <source>It keeps %1 for the backward pass.</source>
        <translation>Für den Rückwärtsdurchlauf bleiben %1.</translation>
    </message>
    <message>
        <source>%1 tokens of the residual stream</source>
        <translation>%1 Tokens des Residualstroms</translation>
    </message>
    <message>
        <source>heads %1</source>
        <translation>die Köpfe %1</translation>
    </message>
    <message>
        <source>columns %1 of the MLP</source>
        <translation>die Spalten %1 des MLP</translation>
    </message>
    <message>
        <source>experts %1</source>
        <translation>die Experten %1</translation>
    </message>
    <message>
        <source>GPU %1 has %2.</source>
        <translation>GPU %1 hat %2.</translation>
    </message>
    <message>
        <source>This GPU stores %1 of weights and keeps %2, where a single GPU would store %3 and keep %4. It sends %5 going forward, and %6 going back.</source>
        <translation>Diese GPU speichert %1 an Gewichten und behält %2, wo eine einzelne GPU %3 speichern und %4 behalten würde. Sie sendet vorwärts %5 und rückwärts %6.</translation>
    </message>
    <message>
        <source>Going forward, its work takes %1.</source>
        <translation>Vorwärts dauert ihre Arbeit %1.</translation>
    </message>
    <message>
        <source>Going forward, its work takes %1 and its traffic %2.</source>
        <translation>Vorwärts dauert ihre Arbeit %1 und ihr Verkehr %2.</translation>
    </message>
    <message>
        <source>The norm rescales each token&apos;s row to a standard size.</source>
        <translation>Die Norm bringt die Zeile jedes Tokens auf eine Standardgröße.</translation>
    </message>
    <message>
        <source>Three matrices turn each token into a query, a key and a value for its heads.</source>
        <translation>Drei Matrizen machen aus jedem Token eine Query, einen Key und einen Value für seine Köpfe.</translation>
    </message>
    <message>
        <source>Small matrices squeeze each token into a short latent, from which its heads are rebuilt.</source>
        <translation>Kleine Matrizen pressen jedes Token in ein kurzes Latent, aus dem seine Köpfe wieder entstehen.</translation>
    </message>
    <message>
        <source>Latent norm</source>
        <translation>Norm des Latents</translation>
    </message>
    <message>
        <source>A norm rescales the latent.</source>
        <translation>Eine Norm skaliert das Latent.</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Queries</translation>
    </message>
    <message>
        <source>A matrix widens each token into a query for each head.</source>
        <translation>Eine Matrix verbreitert jedes Token zu einer Query für jeden Kopf.</translation>
    </message>
    <message>
        <source>Keys and values</source>
        <translation>Keys und Values</translation>
    </message>
    <message>
        <source>A matrix widens the latent into a key and a value for each head.</source>
        <translation>Eine Matrix verbreitert das Latent zu einem Key und einem Value für jeden Kopf.</translation>
    </message>
    <message>
        <source>Norm of Q and K</source>
        <translation>Norm von Q und K</translation>
    </message>
    <message>
        <source>A norm rescales the queries and the keys, which keeps their scores from growing.</source>
        <translation>Eine Norm skaliert Queries und Keys, damit ihre Scores nicht wachsen.</translation>
    </message>
    <message>
        <source>Rotary positions</source>
        <translation>Rotierende Positionen</translation>
    </message>
    <message>
        <source>Queries and keys are rotated by an angle that follows the token&apos;s position, so that scores depend on distance.</source>
        <translation>Queries und Keys werden um einen Winkel gedreht, der der Position des Tokens folgt, sodass Scores vom Abstand abhängen.</translation>
    </message>
    <message>
        <source>Indexer</source>
        <translation>Indexer</translation>
    </message>
    <message>
        <source>A small attention of its own scores every earlier token, to pick those that the heads look at.</source>
        <translation>Eine eigene kleine Attention bewertet jedes frühere Token, um die auszuwählen, die die Köpfe ansehen.</translation>
    </message>
    <message>
        <source>Output gate</source>
        <translation>Ausgabe-Gate</translation>
    </message>
    <message>
        <source>A learned gate scales each head&apos;s result.</source>
        <translation>Ein gelerntes Gate skaliert das Ergebnis jedes Kopfs.</translation>
    </message>
    <message>
        <source>The output projection mixes the heads&apos; results back into the width of the stream.</source>
        <translation>Die Ausgabeprojektion mischt die Ergebnisse der Köpfe zurück in die Breite des Stroms.</translation>
    </message>
    <message>
        <source>The result is added to the residual stream.</source>
        <translation>Das Ergebnis wird zum Residualstrom addiert.</translation>
    </message>
    <message>
        <source>Gate and up projections</source>
        <translation>Gate- und Up-Projektion</translation>
    </message>
    <message>
        <source>Two matrices widen each token, one into a gate and one into the values that it lets through.</source>
        <translation>Zwei Matrizen verbreitern jedes Token, eine zu einem Gate und eine zu den Werten, die es durchlässt.</translation>
    </message>
    <message>
        <source>A matrix widens each token.</source>
        <translation>Eine Matrix verbreitert jedes Token.</translation>
    </message>
    <message>
        <source>A smooth function f, such as SiLU or GELU, bends each number by itself. So a GPU needs only its own columns.</source>
        <translation>Eine glatte Funktion f wie SiLU oder GELU biegt jede Zahl für sich. Eine GPU braucht also nur ihre eigenen Spalten.</translation>
    </message>
    <message>
        <source>The down projection narrows each token back to the width of the stream.</source>
        <translation>Die Down-Projektion verschmälert jedes Token wieder auf die Breite des Stroms.</translation>
    </message>
    <message>
        <source>The router scores every expert for each token, and picks the best few.</source>
        <translation>Der Router bewertet für jedes Token jeden Experten und wählt die besten.</translation>
    </message>
    <message>
        <source>A matrix narrows each token, so that less has to travel to the experts.</source>
        <translation>Eine Matrix verschmälert jedes Token, damit weniger zu den Experten reisen muss.</translation>
    </message>
    <message>
        <source>Up from the latent</source>
        <translation>Hinauf vom Latent</translation>
    </message>
    <message>
        <source>A matrix widens the experts&apos; result back to the width of the stream.</source>
        <translation>Eine Matrix verbreitert das Ergebnis der Experten wieder auf die Breite des Stroms.</translation>
    </message>
    <message>
        <source>Sorting by expert</source>
        <translation>Sortieren nach Experten</translation>
    </message>
    <message>
        <source>Each token is copied once for each of its experts, and the copies are sorted by expert.</source>
        <translation>Jedes Token wird für jeden seiner Experten einmal kopiert, und die Kopien werden nach Experten sortiert.</translation>
    </message>
    <message>
        <source>Experts: up projection</source>
        <translation>Experten: Up-Projektion</translation>
    </message>
    <message>
        <source>Each expert is a small MLP, which first widens the tokens that chose it. The sizes assume an even load.</source>
        <translation>Jeder Experte ist ein kleines MLP, das zuerst die Tokens verbreitert, die ihn gewählt haben. Die Größen gelten für gleichmäßige Last.</translation>
    </message>
    <message>
        <source>Experts: activation</source>
        <translation>Experten: Aktivierung</translation>
    </message>
    <message>
        <source>Each expert bends its numbers with its activation function.</source>
        <translation>Jeder Experte biegt seine Zahlen mit seiner Aktivierungsfunktion.</translation>
    </message>
    <message>
        <source>Experts: down projection</source>
        <translation>Experten: Down-Projektion</translation>
    </message>
    <message>
        <source>Each token&apos;s results are added up, weighted by the router&apos;s scores.</source>
        <translation>Die Ergebnisse jedes Tokens werden addiert, gewichtet mit den Scores des Routers.</translation>
    </message>
    <message>
        <source>Learned weights mix the several residual streams into this sublayer&apos;s input.</source>
        <translation>Gelernte Gewichte mischen die mehreren Residualströme zur Eingabe dieser Teilschicht.</translation>
    </message>
    <message>
        <source>This kind of sublayer is drawn as one box, with the totals of its operations.</source>
        <translation>Diese Art Teilschicht ist als ein Kasten gezeichnet, mit den Summen ihrer Operationen.</translation>
    </message>
    <message>
        <source>one of %1 partial sums</source>
        <translation>eine von %1 Teilsummen</translation>
    </message>
    <message>
        <source>Residual stream</source>
        <translation>Residualstrom</translation>
    </message>
    <message>
        <source>A model that is a stack of layers, each with attention and an MLP.</source>
        <translation>Ein Modell aus einem Stapel von Schichten, jede mit Attention und einem MLP.</translation>
    </message>
    <message>
        <source>The tokens&apos; rows as they flow through the layers. Each part of a layer adds its result to them.</source>
        <translation>Die Zeilen der Tokens auf ihrem Weg durch die Schichten. Jeder Teil einer Schicht addiert sein Ergebnis dazu.</translation>
    </message>
    <message>
        <source>It rescales each token&apos;s row to a standard size.</source>
        <translation>Sie bringt die Zeile jedes Tokens auf eine Standardgröße.</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>It turns scores into shares that add up to 1.</source>
        <translation>Er macht aus Scores Anteile, die zusammen 1 ergeben.</translation>
    </message>
    <message>
        <source>TFLOPS</source>
        <translation>TFLOPS</translation>
    </message>
    <message>
        <source>A thousand billion FLOPs a second.</source>
        <translation>Tausend Milliarden FLOPs je Sekunde.</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Bucket</translation>
    </message>
    <message>
        <source>Many small gradients, packed so that one collective carries them all.</source>
        <translation>Viele kleine Gradienten, so verpackt, dass ein Kollektiv sie alle trägt.</translation>
    </message>
    <message>
        <source>Column-parallel, row-parallel</source>
        <translation>Spaltenparallel, zeilenparallel</translation>
    </message>
    <message>
        <source>A matrix of inputs × outputs that is cut by its outputs, or by its inputs. Only the second gives partial sums.</source>
        <translation>Eine Matrix aus Eingängen × Ausgängen, die nach ihren Ausgängen oder ihren Eingängen geteilt ist. Nur das Zweite ergibt Teilsummen.</translation>
    </message>
    <message>
        <source>A program that trains models, such as Megatron-LM.</source>
        <translation>Ein Programm, das Modelle trainiert, etwa Megatron-LM.</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>Embedding</translation>
    </message>
    <message>
        <source>The first matrix of a model, which holds a row of numbers for every possible token.</source>
        <translation>Die erste Matrix eines Modells, die für jedes mögliche Token eine Zeile von Zahlen hält.</translation>
    </message>
    <message>
        <source>It is priced at the stream&apos;s full width, not the latent&apos;s.</source>
        <translation>Berechnet wird es mit der vollen Breite des Stroms, nicht mit der des Latents.</translation>
    </message>
    <message>
        <source>In each head, a token scores its query against its own key and the earlier ones, and a softmax of the scores mixes their values. Heads work alone, so GPUs can share them out.</source>
        <translation>In jedem Kopf bewertet ein Token seine Query gegen seinen eigenen Key und die früheren, und ein Softmax der Scores mischt ihre Values. Köpfe arbeiten allein, also können GPUs sie aufteilen.</translation>
    </message>
    <message>
        <source>Each expert narrows its tokens again. EP shares out whole experts. Here TP does not cut them, though frameworks can.</source>
        <translation>Jeder Experte verschmälert seine Tokens wieder. EP verteilt ganze Experten. TP teilt sie hier nicht, obwohl Frameworks das können.</translation>
    </message>
    <message>
        <source>“%1” is not a word of a program. The nearest is “%2”.</source>
        <translation>„%1“ ist kein Wort eines Programms. Am nächsten kommt „%2“.</translation>
    </message>
    <message>
        <source>that is not one of the cards here. Choose from %1.</source>
        <translation>diese Karte gibt es hier nicht. Zur Wahl stehen %1.</translation>
    </message>
    <message>
        <source>stage %1 has no use for this card.</source>
        <translation>Stufe %1 kann diese Karte nicht brauchen.</translation>
    </message>
    <message>
        <source>each GPU sends another chunk, so name it by the GPU&apos;s number r, as in “r” or “r-1”.</source>
        <translation>jede GPU sendet einen anderen Block. Benennen Sie ihn nach der Nummer r der GPU, etwa „r“ oder „r-1“.</translation>
    </message>
    <message>
        <source>this card is for all micro-batches at once, so it names none.</source>
        <translation>diese Karte gilt für alle Mikro-Batches zugleich und nennt daher keinen.</translation>
    </message>
    <message>
        <source>this card has a number too many.</source>
        <translation>diese Karte hat eine Zahl zu viel.</translation>
    </message>
    <message>
        <source>this card takes one of these layers: %1.</source>
        <translation>diese Karte braucht eine dieser Schichten: %1.</translation>
    </message>
    <message>
        <source>this card takes a micro-batch from 1 to %1.</source>
        <translation>diese Karte braucht einen Mikro-Batch von 1 bis %1.</translation>
    </message>
    <message>
        <source>a heading is “stage” and a number from 1 to %1, on a line of its own.</source>
        <translation>eine Überschrift ist „stage“ und eine Zahl von 1 bis %1, in einer eigenen Zeile.</translation>
    </message>
    <message>
        <source>a program can have at most %1 cards and %2 characters.</source>
        <translation>ein Programm darf höchstens %1 Karten und %2 Zeichen haben.</translation>
    </message>
    <message>
        <source>this is not a puzzle, which has &quot;format&quot;: &quot;shardwise-puzzle&quot;.</source>
        <translation>das ist kein Rätsel, denn ein Rätsel hat &quot;format&quot;: &quot;shardwise-puzzle&quot;.</translation>
    </message>
    <message>
        <source>Your step</source>
        <translation>Ihr Schritt</translation>
    </message>
    <message>
        <source>the weights of layer %1</source>
        <translation>die Gewichte von Schicht %1</translation>
    </message>
    <message>
        <source>the gradients of layer %1</source>
        <translation>die Gradienten von Schicht %1</translation>
    </message>
    <message>
        <source>the targets</source>
        <translation>die Zielwerte</translation>
    </message>
    <message>
        <source>the samples</source>
        <translation>die Beispiele</translation>
    </message>
    <message>
        <source>the activations of layer %1</source>
        <translation>die Aktivierungen von Schicht %1</translation>
    </message>
    <message>
        <source>the errors from the comparison</source>
        <translation>die Fehler aus dem Vergleich</translation>
    </message>
    <message>
        <source>the errors from layer %1</source>
        <translation>die Fehler aus Schicht %1</translation>
    </message>
    <message>
        <source>%1 for micro-batch %2</source>
        <translation>%1 für Mikro-Batch %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a card and its title</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The run stops at %1: it needs %2, which %3 freed.</source>
        <translation>Der Lauf stoppt bei %1: Sie braucht %2, die %3 freigegeben hat.</translation>
    </message>
    <message>
        <source>The run stops at %1: it needs %2, and each GPU holds only its own rows.</source>
        <translation>Der Lauf stoppt bei %1: Sie braucht %2, und jede GPU hält nur ihre eigenen Zeilen.</translation>
    </message>
    <message>
        <source>The run stops at %1: it needs %2, which no card has made yet.</source>
        <translation>Der Lauf stoppt bei %1: Sie braucht %2, die noch keine Karte erzeugt hat.</translation>
    </message>
    <message>
        <source>stage %1 waits at card %2 for %3</source>
        <translation>Stufe %1 wartet bei Karte %2 auf %3</translation>
    </message>
    <message>
        <source>The job hangs: %1, which no stage ever sends.</source>
        <translation>Der Job hängt: %1, die keine Stufe je sendet.</translation>
    </message>
    <message>
        <source>The job hangs: %1.</source>
        <translation>Der Job hängt: %1.</translation>
    </message>
    <message>
        <source>The result differs from one GPU&apos;s: %1 uses %2 after they were updated.</source>
        <translation>Das Ergebnis weicht von dem einer GPU ab: %1 nutzt %2 nach deren Update.</translation>
    </message>
    <message>
        <source>The result differs from one GPU&apos;s: %1 uses %2, which are not the sum over the whole batch.</source>
        <translation>Das Ergebnis weicht von dem einer GPU ab: %1 nutzt %2, die nicht die Summe über den ganzen Batch sind.</translation>
    </message>
    <message>
        <source>The result differs from one GPU&apos;s: %1 uses %2, which are not what one GPU has there.</source>
        <translation>Das Ergebnis weicht von dem einer GPU ab: %1 nutzt %2, die eine einzelne GPU dort nicht hätte.</translation>
    </message>
    <message numerus="yes">
        <source>At %1, GPU 0 has the whole sum for %2 of %3 chunks: its chunk %4 holds the gradients of GPU(s) %5.</source>
        <translation>
            <numerusform>Bei %1 hat GPU 0 die ganze Summe für %2 von %3 Blöcken: Ihr Block %4 enthält die Gradienten von GPU %5.</numerusform>
            <numerusform>Bei %1 hat GPU 0 die ganze Summe für %2 von %3 Blöcken: Ihr Block %4 enthält die Gradienten der GPUs %5.</numerusform>
        </translation>
    </message>
    <message>
        <source>Memory passes the cap at %1: the GPU holds %2 numbers, and has room for %3.</source>
        <translation>Der Speicher läuft bei %1 über: Die GPU hält %2 Zahlen und hat Platz für %3.</translation>
    </message>
    <message>
        <source>Memory passes the cap at %1: the GPU keeps %2 numbers of activations, and has room for %3.</source>
        <translation>Der Speicher läuft bei %1 über: Die GPU behält %2 Zahlen an Aktivierungen und hat Platz für %3.</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>The run stops at %1: %2 have been added up so often that they overflow.</source>
        <translation>Der Lauf stoppt bei %1: Es wurden %2 so oft addiert, dass sie überlaufen.</translation>
    </message>
    <message>
        <source>The next step could not start: %1 frees rows of layer %2 that this step began with.</source>
        <translation>Der nächste Schritt könnte nicht beginnen: %1 gibt Zeilen von Schicht %2 frei, mit denen dieser Schritt begann.</translation>
    </message>
    <message>
        <source>The step ends with borrowed weights: %1 gathers layer %2, and no card frees it afterwards.</source>
        <translation>Der Schritt endet mit geliehenen Gewichten: %1 holt Schicht %2, und keine Karte gibt sie danach frei.</translation>
    </message>
    <message>
        <source>The result differs from one GPU&apos;s: %1 uses %2, of which each GPU has only a part of the sum.</source>
        <translation>Das Ergebnis weicht von dem einer GPU ab: %1 nutzt %2, von denen jede GPU nur einen Teil der Summe hat.</translation>
    </message>
    <message>
        <source>Layer %1 now differs between the GPUs: at %2, each updated it from different gradients.</source>
        <translation>Schicht %1 unterscheidet sich nun zwischen den GPUs: Bei %2 hat jede sie mit anderen Gradienten aktualisiert.</translation>
    </message>
    <message>
        <source>Layer %1 now differs between the GPUs: at %2, each updated only its own rows, and its other rows stayed old.</source>
        <translation>Schicht %1 unterscheidet sich nun zwischen den GPUs: Bei %2 hat jede nur ihre eigenen Zeilen aktualisiert, und die anderen blieben alt.</translation>
    </message>
    <message>
        <source>Layer %1 learns nothing: %2 comes before any backward pass through it.</source>
        <translation>Schicht %1 lernt nichts: %2 kommt vor jedem Rückwärtsdurchlauf durch sie.</translation>
    </message>
    <message>
        <source>The GPUs agree, but not with one GPU: %1 adds up %2, which were already a sum.</source>
        <translation>Die GPUs stimmen überein, aber nicht mit einer einzelnen: %1 addiert %2, die schon eine Summe waren.</translation>
    </message>
    <message>
        <source>Layer %1 learns nothing: no card updates it.</source>
        <translation>Schicht %1 lernt nichts: Keine Karte aktualisiert sie.</translation>
    </message>
    <message>
        <source>The result differs from one GPU&apos;s: %1 updates layer %2 a second time.</source>
        <translation>Das Ergebnis weicht von dem einer GPU ab: %1 aktualisiert Schicht %2 ein zweites Mal.</translation>
    </message>
    <message numerus="yes">
        <source>The result is right, but it takes %1 and the goal is %2: %3 waits before card(s) %4.</source>
        <translation>
            <numerusform>Das Ergebnis stimmt, aber es dauert %1, und das Ziel ist %2: %3 wartet vor Karte %4.</numerusform>
            <numerusform>Das Ergebnis stimmt, aber es dauert %1, und das Ziel ist %2: %3 wartet vor den Karten %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>stage %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>each GPU</source>
        <translation>Jede GPU</translation>
    </message>
    <message>
        <source>The result is right, but it takes %1 and the goal is %2.</source>
        <translation>Das Ergebnis stimmt, aber es dauert %1, und das Ziel ist %2.</translation>
    </message>
    <message>
        <source>Time at most %1</source>
        <translation>Zeit höchstens %1</translation>
    </message>
    <message>
        <source>Memory at most %1 numbers</source>
        <translation>Speicher höchstens %1 Zahlen</translation>
    </message>
    <message>
        <source>Activations at most %1 numbers</source>
        <translation>Aktivierungen höchstens %1 Zahlen</translation>
    </message>
    <message>
        <source>Traffic at most %1 numbers</source>
        <translation>Verkehr höchstens %1 Zahlen</translation>
    </message>
    <message>
        <source>The result is right, but a GPU sends %1 numbers and the goal is %2.</source>
        <translation>Das Ergebnis stimmt, aber eine GPU sendet %1 Zahlen, und das Ziel ist %2.</translation>
    </message>
    <message>
        <source>It works: the new weights and the optimizer state equal one GPU&apos;s.</source>
        <translation>Es funktioniert: Die neuen Gewichte und der Optimiererzustand gleichen denen einer GPU.</translation>
    </message>
    <message>
        <source>It works: the result equals one GPU&apos;s, and every limit is kept.</source>
        <translation>Es funktioniert: Das Ergebnis gleicht dem einer GPU, und jede Grenze ist eingehalten.</translation>
    </message>
    <message>
        <source>Equals one GPU</source>
        <translation>Gleicht einer GPU</translation>
    </message>
    <message>
        <source>It hangs</source>
        <translation>Hängt</translation>
    </message>
    <message>
        <source>It differs</source>
        <translation>Weicht ab</translation>
    </message>
    <message>
        <source>It stops</source>
        <translation>Stoppt</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>GPU %1 holds no activations or errors.</source>
        <translation>GPU %1 hält keine Aktivierungen oder Fehler.</translation>
    </message>
    <message>
        <source>Forward</source>
        <comment>card</comment>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Recompute</source>
        <comment>card</comment>
        <translation>Recompute</translation>
    </message>
    <message>
        <source>Compare with targets</source>
        <translation>Mit Zielwerten vergleichen</translation>
    </message>
    <message>
        <source>Backward</source>
        <comment>card</comment>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Backward input</source>
        <translation>Rückwärts Eingabe</translation>
    </message>
    <message>
        <source>Backward weights</source>
        <translation>Rückwärts Gewichte</translation>
    </message>
    <message>
        <source>Update</source>
        <comment>card</comment>
        <translation>Update</translation>
    </message>
    <message>
        <source>Free activations</source>
        <translation>Freigabe Aktivierungen</translation>
    </message>
    <message>
        <source>Free weights</source>
        <translation>Freigabe Gewichte</translation>
    </message>
    <message>
        <source>Free gradients</source>
        <translation>Freigabe Gradienten</translation>
    </message>
    <message>
        <source>All-reduce gradients</source>
        <translation>All-Reduce Gradienten</translation>
    </message>
    <message>
        <source>Reduce-scatter gradients</source>
        <translation>Reduce-Scatter Gradienten</translation>
    </message>
    <message>
        <source>All-gather weights</source>
        <translation>All-Gather Gewichte</translation>
    </message>
    <message>
        <source>All-reduce activations</source>
        <translation>All-Reduce Aktivierungen</translation>
    </message>
    <message>
        <source>All-reduce errors</source>
        <translation>All-Reduce Fehler</translation>
    </message>
    <message>
        <source>Send activations</source>
        <translation>Sende Aktivierungen</translation>
    </message>
    <message>
        <source>Send errors</source>
        <translation>Sende Fehler</translation>
    </message>
    <message>
        <source>Add chunk</source>
        <translation>Addiere Block</translation>
    </message>
    <message>
        <source>Copy chunk</source>
        <translation>Kopiere Block</translation>
    </message>
    <message>
        <source>The layer&apos;s weights turn its input into its activations. The input is kept for backward.</source>
        <translation>Die Gewichte der Schicht machen aus ihrer Eingabe ihre Aktivierungen. Die Eingabe bleibt für den Rückweg erhalten.</translation>
    </message>
    <message>
        <source>The forward pass runs again, and brings back the layer&apos;s activations.</source>
        <translation>Der Vorwärtsdurchlauf läuft erneut und bringt die Aktivierungen der Schicht zurück.</translation>
    </message>
    <message>
        <source>The last layer&apos;s activations, less the targets, are the errors that backward starts from.</source>
        <translation>Die Aktivierungen der letzten Schicht minus die Zielwerte sind die Fehler, mit denen der Rückweg beginnt.</translation>
    </message>
    <message>
        <source>It uses up the layer&apos;s input and the errors at its output, and gives the gradients and the errors for the layer before.</source>
        <translation>Sie verbraucht die Eingabe der Schicht und die Fehler an ihrer Ausgabe und liefert die Gradienten und die Fehler für die vorige Schicht.</translation>
    </message>
    <message>
        <source>Half of a backward pass: only the errors for the layer before.</source>
        <translation>Ein halber Rückwärtsdurchlauf: nur die Fehler für die vorige Schicht.</translation>
    </message>
    <message>
        <source>The other half of a backward pass: only the gradients. It frees the layer&apos;s input and errors.</source>
        <translation>Die andere Hälfte eines Rückwärtsdurchlaufs: nur die Gradienten. Sie gibt Eingabe und Fehler der Schicht frei.</translation>
    </message>
    <message>
        <source>The gradients are added to the optimizer state, and the weights move. A GPU updates only the rows whose state it keeps.</source>
        <translation>Die Gradienten werden zum Optimiererzustand addiert, und die Gewichte bewegen sich. Eine GPU aktualisiert nur die Zeilen, deren Zustand sie hält.</translation>
    </message>
    <message>
        <source>The activations that this layer gave are thrown away.</source>
        <translation>Die Aktivierungen, die diese Schicht geliefert hat, werden verworfen.</translation>
    </message>
    <message>
        <source>Each GPU keeps only its own rows of the layer&apos;s weights.</source>
        <translation>Jede GPU behält nur ihre eigenen Zeilen der Gewichte dieser Schicht.</translation>
    </message>
    <message>
        <source>Each GPU keeps only its own rows of the layer&apos;s gradients.</source>
        <translation>Jede GPU behält nur ihre eigenen Zeilen der Gradienten dieser Schicht.</translation>
    </message>
    <message>
        <source>Every replica gets the sum of all replicas&apos; gradients.</source>
        <translation>Jede Replik erhält die Summe der Gradienten aller Repliken.</translation>
    </message>
    <message>
        <source>Each replica gets the sum of the gradients for its own rows only. That is half of an all-reduce&apos;s traffic.</source>
        <translation>Jede Replik erhält die Summe der Gradienten nur für ihre eigenen Zeilen. Das ist der halbe Verkehr eines All-Reduce.</translation>
    </message>
    <message>
        <source>Each replica gives its own rows of the weights to all the others.</source>
        <translation>Jede Replik gibt ihre eigenen Zeilen der Gewichte an alle anderen.</translation>
    </message>
    <message>
        <source>The GPUs that share a layer add up what its forward pass gave them.</source>
        <translation>Die GPUs, die sich eine Schicht teilen, addieren, was deren Vorwärtsdurchlauf ihnen geliefert hat.</translation>
    </message>
    <message>
        <source>The GPUs that share a layer add up the errors that its backward pass gave them.</source>
        <translation>Die GPUs, die sich eine Schicht teilen, addieren die Fehler, die deren Rückwärtsdurchlauf ihnen geliefert hat.</translation>
    </message>
    <message>
        <source>The activations go to the next stage, whose forward pass waits for them.</source>
        <translation>Die Aktivierungen gehen an die nächste Stufe, deren Vorwärtsdurchlauf auf sie wartet.</translation>
    </message>
    <message>
        <source>The errors go to the stage before, whose backward pass waits for them.</source>
        <translation>Die Fehler gehen an die vorige Stufe, deren Rückwärtsdurchlauf auf sie wartet.</translation>
    </message>
    <message>
        <source>Each GPU r sends this chunk of its gradients to GPU r + 1, which adds it to its own.</source>
        <translation>Jede GPU r sendet diesen Block ihrer Gradienten an GPU r + 1, die ihn zu ihrem eigenen addiert.</translation>
    </message>
    <message>
        <source>Each GPU r sends this chunk of its gradients to GPU r + 1, where it replaces the one that was there.</source>
        <translation>Jede GPU r sendet diesen Block ihrer Gradienten an GPU r + 1, wo er den bisherigen ersetzt.</translation>
    </message>
    <message>
        <source>%1 layer %2</source>
        <translation>%1 Schicht %2</translation>
    </message>
    <message>
        <source>card %1 of stage %2</source>
        <translation>Karte %1 von Stufe %2</translation>
    </message>
    <message>
        <source>card %1</source>
        <translation>Karte %1</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Nicht versucht</translation>
    </message>
    <message>
        <source>Solved after seeing the solution</source>
        <translation>Gelöst nach Blick in die Lösung</translation>
    </message>
    <message numerus="yes">
        <source>Solved with %Ln hint(s)</source>
        <translation>
            <numerusform>Gelöst mit %Ln Hinweis</numerusform>
            <numerusform>Gelöst mit %Ln Hinweisen</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>List the puzzles. With --json, their hints and solutions come too.</source>
        <translation>Die Rätsel auflisten. Mit --json kommen Hinweise und Lösungen dazu.</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>Nicht erfüllt</translation>
    </message>
    <message>
        <source>give either --list or a puzzle.</source>
        <translation>geben Sie entweder --list oder ein Rätsel an.</translation>
    </message>
    <message>
        <source>Run your own program for a puzzle, or without a file, print one to start from.</source>
        <translation>Ein eigenes Programm für ein Rätsel ausführen oder, ohne Datei, eines zum Beginnen ausgeben.</translation>
    </message>
    <message>
        <source>DP times the micro-batches can be at most %1.</source>
        <translation>DP mal Mikro-Batches darf höchstens %1 sein.</translation>
    </message>
    <message>
        <source>&quot;data&quot; must be a PNG or JPEG file in Base64.</source>
        <translation>„data“ muss eine PNG- oder JPEG-Datei in Base64 sein.</translation>
    </message>
    <message>
        <source>slide %1</source>
        <translation>Folie %1</translation>
    </message>
    <message>
        <source>its pictures take more than %1 together.</source>
        <translation>ihre Bilder belegen zusammen mehr als %1.</translation>
    </message>
    <message>
        <source>%1, over %2,</source>
        <translation>%1, geteilt durch %2,</translation>
    </message>
    <message>
        <source>to the power of %1</source>
        <translation>hoch %1</translation>
    </message>
    <message>
        <source>a picture has to be a PNG or JPEG file of up to %1 pixels each way.</source>
        <translation>ein Bild muss eine PNG- oder JPEG-Datei mit bis zu %1 Pixeln je Seite sein.</translation>
    </message>
    <message>
        <source>Slide %1</source>
        <translation>Folie %1</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Antwort zeigen</translation>
    </message>
    <message>
        <source>The figure as text</source>
        <translation>Die Grafik als Text</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>All on one page</source>
        <translation>Alles auf einer Seite</translation>
    </message>
    <message>
        <source>Right and Left turn the pages.</source>
        <translation>Rechts und Links blättern.</translation>
    </message>
    <message>
        <source>There are no slides to export. Name a workspace or a lesson, or add --lecture.</source>
        <translation>Es gibt keine Folien zum Exportieren. Nennen Sie einen Arbeitsbereich oder eine Lektion, oder geben Sie --lecture an.</translation>
    </message>
    <message>
        <source>a file that ends in .pdf or .html</source>
        <translation>eine Datei, die auf .pdf oder .html endet</translation>
    </message>
    <message>
        <source>Start presenting, from the first slide.</source>
        <translation>Ab der ersten Folie präsentieren.</translation>
    </message>
    <message>
        <source>Open the lecture that ships with Shardwise.</source>
        <translation>Die mitgelieferte Vorlesung öffnen.</translation>
    </message>
    <message>
        <source>Save the slides of the workspace, the lesson or the lecture, and exit.</source>
        <translation>Die Folien des Arbeitsbereichs, der Lektion oder der Vorlesung speichern und beenden.</translation>
    </message>
    <message>
        <source>Put the notes into the exported slides.</source>
        <translation>Die Notizen in die exportierten Folien aufnehmen.</translation>
    </message>
    <message>
        <source>Give either --lecture or a file.</source>
        <translation>Geben Sie entweder --lecture oder eine Datei an.</translation>
    </message>
    <message>
        <source>a choice needs at least two options.</source>
        <translation>eine Auswahl braucht mindestens zwei Optionen.</translation>
    </message>
    <message>
        <source>Puzzle: %1</source>
        <translation>Rätsel: %1</translation>
    </message>
    <message>
        <source>this is not an assignment.</source>
        <translation>das ist kein Aufgabenblatt.</translation>
    </message>
    <message>
        <source>question %1</source>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>an earlier question has the same &quot;id&quot;.</source>
        <translation>eine frühere Frage hat dieselbe &quot;id&quot;.</translation>
    </message>
    <message>
        <source>An answer within 3% counts.</source>
        <translation>Eine Antwort darf um 3% abweichen.</translation>
    </message>
    <message>
        <source>A line of the program cannot be read.</source>
        <translation>Eine Zeile des Programms ist nicht lesbar.</translation>
    </message>
    <message>
        <source>The program does not run to its end.</source>
        <translation>Das Programm läuft nicht bis zum Ende.</translation>
    </message>
    <message>
        <source>A goal is not met: %1.</source>
        <translation>Ein Ziel ist nicht erreicht: %1.</translation>
    </message>
    <message>
        <source>There is no answer.</source>
        <translation>Die Antwort fehlt.</translation>
    </message>
    <message>
        <source>The choice was “%1”.</source>
        <translation>Gewählt wurde „%1“.</translation>
    </message>
    <message>
        <source>The number is in %1, not in %2.</source>
        <translation>Die Zahl ist in %1, nicht in %2.</translation>
    </message>
    <message>
        <source>The answer is not a number of the kind that was asked for.</source>
        <translation>Die Antwort ist keine Zahl der gefragten Art.</translation>
    </message>
    <message>
        <source>The answer was %1.</source>
        <translation>Die Antwort war %1.</translation>
    </message>
    <message>
        <source>it is for another assignment with the same title.</source>
        <translation>sie gehört zu einem anderen Aufgabenblatt mit demselben Titel.</translation>
    </message>
    <message>
        <source>it is for “%1”, not for this assignment.</source>
        <translation>sie gehört zu „%1“, nicht zu diesem Aufgabenblatt.</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>Das Programm</translation>
    </message>
    <message>
        <source>this page has no answers. Its own button saves them.</source>
        <translation>diese Seite enthält keine Antworten. Ihre eigene Schaltfläche speichert sie.</translation>
    </message>
    <message>
        <source>its name or its time cannot be read.</source>
        <translation>ihr Name oder ihre Zeit ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Name or id</source>
        <translation>Name oder Kennung</translation>
    </message>
    <message>
        <source>it cannot be empty.</source>
        <translation>das darf nicht leer sein.</translation>
    </message>
    <message>
        <source>it can have at most %1 characters.</source>
        <translation>das darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>this is not a hand-in.</source>
        <translation>das ist keine Abgabe.</translation>
    </message>
    <message>
        <source>the file is incomplete, so its answers cannot be read.</source>
        <translation>die Datei ist unvollständig, daher sind ihre Antworten nicht lesbar.</translation>
    </message>
    <message>
        <source>the file is damaged, so its answers cannot be read.</source>
        <translation>die Datei ist beschädigt, daher sind ihre Antworten nicht lesbar.</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Frage %1 von %2</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>Ihre Antwort: %1</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Abgegeben</translation>
    </message>
    <message>
        <source>It runs at DP %1, TP %2 and PP %3. Layers: %4. Micro-batches: %5.</source>
        <translation>Es läuft mit DP %1, TP %2 und PP %3. Schichten: %4. Mikro-Batches: %5.</translation>
    </message>
    <message>
        <source>These are the cards that you may use:</source>
        <translation>Diese Karten dürfen Sie verwenden:</translation>
    </message>
    <message>
        <source>Your program, with a card on each line</source>
        <translation>Ihr Programm, mit einer Karte je Zeile</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>Your answer, in %1</source>
        <translation>Ihre Antwort, in %1</translation>
    </message>
    <message>
        <source>The button at the end saves this page with your answers. Hand in that file, or open it later to go on.</source>
        <translation>Die Schaltfläche am Ende speichert diese Seite mit Ihren Antworten. Geben Sie diese Datei ab, oder öffnen Sie sie später, um weiterzumachen.</translation>
    </message>
    <message>
        <source>Save the hand-in</source>
        <translation>Abgabe speichern</translation>
    </message>
    <message>
        <source>Feedback on %1</source>
        <translation>Rückmeldung zu %1</translation>
    </message>
    <message>
        <source>this is an archive. Unpack it first.</source>
        <translation>das ist ein Archiv. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>this is an assignment, not a hand-in.</source>
        <translation>das ist ein Aufgabenblatt, keine Abgabe.</translation>
    </message>
    <message>
        <source>there are more than %1 files. Choose the folder of the hand-ins alone.</source>
        <translation>es sind mehr als %1 Dateien. Wählen Sie nur den Ordner der Abgaben.</translation>
    </message>
    <message>
        <source>Files that count: %1 of %2.</source>
        <translation>Gezählte Dateien: %1 von %2.</translation>
    </message>
    <message>
        <source>The median is %1 of %2.</source>
        <translation>Der Median ist %1 von %2.</translation>
    </message>
    <message>
        <source>Question %1 was missed most.</source>
        <translation>Frage %1 wurde am häufigsten verfehlt.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln student(s): %1</source>
        <translation>
            <numerusform>%Ln Person: %1</numerusform>
            <numerusform>%Ln Personen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>No known slip gives their answer.</source>
        <translation>Kein bekannter Fehler ergibt diese Antwort.</translation>
    </message>
    <message>
        <source>Nobody missed it.</source>
        <translation>Niemand hat sie verfehlt.</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>Not right.</source>
        <translation>Nicht richtig.</translation>
    </message>
    <message>
        <source>The answer is: %1</source>
        <translation>Die Antwort lautet: %1</translation>
    </message>
    <message>
        <source>feedback</source>
        <translation>Rückmeldung</translation>
    </message>
    <message>
        <source>The size of the training state</source>
        <translation>Die Größe des Trainingszustands</translation>
    </message>
    <message>
        <source>The largest model that fits a GPU</source>
        <translation>Das größte Modell für eine GPU</translation>
    </message>
    <message>
        <source>The size of the activations</source>
        <translation>Die Größe der Aktivierungen</translation>
    </message>
    <message>
        <source>The activations under full recompute</source>
        <translation>Die Aktivierungen bei vollem Recompute</translation>
    </message>
    <message>
        <source>The time of an all-reduce</source>
        <translation>Die Dauer eines All-Reduce</translation>
    </message>
    <message>
        <source>The traffic of an all-gather</source>
        <translation>Der Verkehr eines All-Gather</translation>
    </message>
    <message>
        <source>The tokens that hide an all-reduce</source>
        <translation>Die Tokens, die ein All-Reduce verdecken</translation>
    </message>
    <message>
        <source>The wait after the backward pass</source>
        <translation>Das Warten nach dem Rückwärtslauf</translation>
    </message>
    <message>
        <source>The memory of a GPU under ZeRO</source>
        <translation>Der Speicher einer GPU mit ZeRO</translation>
    </message>
    <message>
        <source>The traffic of a GPU under ZeRO</source>
        <translation>Der Verkehr einer GPU mit ZeRO</translation>
    </message>
    <message>
        <source>The traffic of a GPU under TP</source>
        <translation>Der Verkehr einer GPU mit TP</translation>
    </message>
    <message>
        <source>What sequence parallelism saves</source>
        <translation>Was Sequenzparallelität spart</translation>
    </message>
    <message>
        <source>The bubble&apos;s share of a step</source>
        <translation>Der Anteil der Blase am Schritt</translation>
    </message>
    <message>
        <source>The micro-batches for a given bubble</source>
        <translation>Die Mikro-Batches für eine gegebene Blase</translation>
    </message>
    <message>
        <source>The traffic of ring attention</source>
        <translation>Der Verkehr der Ring-Attention</translation>
    </message>
    <message>
        <source>The busiest GPU of ring attention</source>
        <translation>Die vollste GPU der Ring-Attention</translation>
    </message>
    <message>
        <source>The traffic to the experts</source>
        <translation>Der Verkehr zu den Experten</translation>
    </message>
    <message>
        <source>The weights of a LoRA adapter</source>
        <translation>Die Gewichte eines LoRA-Adapters</translation>
    </message>
    <message>
        <source>The memory of QLoRA</source>
        <translation>Der Speicher von QLoRA</translation>
    </message>
    <message>
        <source>The wait for the busiest expert</source>
        <translation>Das Warten auf den vollsten Experten</translation>
    </message>
    <message>
        <source>Only the weights are counted.</source>
        <translation>Nur die Gewichte sind gezählt.</translation>
    </message>
    <message>
        <source>The optimizer&apos;s state is left out.</source>
        <translation>Der Zustand des Optimierers fehlt.</translation>
    </message>
    <message>
        <source>Only one layer is counted.</source>
        <translation>Nur eine Schicht ist gezählt.</translation>
    </message>
    <message>
        <source>A number is counted as 1 byte, not 2.</source>
        <translation>Eine Zahl ist mit 1 Byte gezählt, nicht mit 2.</translation>
    </message>
    <message>
        <source>The factor (n − 1) ÷ n is left out.</source>
        <translation>Der Faktor (n − 1) ÷ n fehlt.</translation>
    </message>
    <message>
        <source>The reduce-scatter is counted, but not the all-gather.</source>
        <translation>Das Reduce-Scatter ist gezählt, das All-Gather nicht.</translation>
    </message>
    <message>
        <source>Only the GPU&apos;s own piece is counted, not those that it passes on.</source>
        <translation>Nur das eigene Stück der GPU ist gezählt, nicht die weitergereichten.</translation>
    </message>
    <message>
        <source>The backward pass is not taken off.</source>
        <translation>Der Rückwärtslauf ist nicht abgezogen.</translation>
    </message>
    <message>
        <source>The state is shared out as in another ZeRO stage.</source>
        <translation>Der Zustand ist wie in einer anderen ZeRO-Stufe verteilt.</translation>
    </message>
    <message>
        <source>The all-gather of the backward pass is left out.</source>
        <translation>Das All-Gather des Rückwärtslaufs fehlt.</translation>
    </message>
    <message>
        <source>A second all-gather is counted, which only ZeRO-3 has.</source>
        <translation>Ein zweites All-Gather ist gezählt, das nur ZeRO-3 hat.</translation>
    </message>
    <message>
        <source>That is what a GPU keeps, not what it saves.</source>
        <translation>Das ist, was eine GPU behält, nicht, was sie spart.</translation>
    </message>
    <message>
        <source>The idle time is divided by the work, not by the whole step.</source>
        <translation>Die Leerzeit ist durch die Arbeit geteilt, nicht durch den ganzen Schritt.</translation>
    </message>
    <message>
        <source>A stage is counted as idle for one beat too many.</source>
        <translation>Einer Stufe ist ein Takt Leerlauf zu viel angerechnet.</translation>
    </message>
    <message>
        <source>The whole sequence is sent, not one GPU&apos;s part of it.</source>
        <translation>Die ganze Sequenz wird gesendet, nicht der Teil einer GPU.</translation>
    </message>
    <message>
        <source>All the rounds are counted, not one.</source>
        <translation>Alle Runden sind gezählt, nicht eine.</translation>
    </message>
    <message>
        <source>A token is also scored against later ones.</source>
        <translation>Ein Token wird auch mit späteren verglichen.</translation>
    </message>
    <message>
        <source>A token&apos;s score against itself is left out.</source>
        <translation>Der Score eines Tokens mit sich selbst fehlt.</translation>
    </message>
    <message>
        <source>Each token is sent to only one expert.</source>
        <translation>Jedes Token geht nur an einen Experten.</translation>
    </message>
    <message>
        <source>The busiest GPU is counted as waiting too.</source>
        <translation>Auch die vollste GPU ist als wartend gezählt.</translation>
    </message>
    <message>
        <source>Only one of the two matrices is counted.</source>
        <translation>Nur eine der beiden Matrizen ist gezählt.</translation>
    </message>
    <message>
        <source>The adapters are left out.</source>
        <translation>Die Adapter fehlen.</translation>
    </message>
    <message>
        <source>The frozen weights are counted at 16 bits, not 4.</source>
        <translation>Die eingefrorenen Gewichte sind mit 16 Bit gezählt, nicht mit 4.</translation>
    </message>
    <message>
        <source>The NVLink groups of a node</source>
        <translation>Die NVLink-Gruppen eines Knotens</translation>
    </message>
    <message>
        <source>The largest TP of a node</source>
        <translation>Das größte TP eines Knotens</translation>
    </message>
    <message>
        <source>The memory of a GPU under TP and PP</source>
        <translation>Der Speicher einer GPU mit TP und PP</translation>
    </message>
    <message>
        <source>The link between the sockets</source>
        <translation>Die Verbindung zwischen den Sockeln</translation>
    </message>
    <message>
        <source>The layout that the sizing steps reach</source>
        <translation>Das Layout nach den Schritten der Bemessung</translation>
    </message>
    <message>
        <source>Goals: %1.</source>
        <translation>Ziele: %1.</translation>
    </message>
    <message>
        <source>Give up to %1 options of up to %2 characters.</source>
        <translation>Geben Sie bis zu %1 Optionen mit bis zu %2 Zeichen an.</translation>
    </message>
    <message>
        <source>Type a number from 0 to %1.</source>
        <translation>Geben Sie eine Zahl von 0 bis %1 ein.</translation>
    </message>
    <message>
        <source>This is %1 characters, and the limit is %2.</source>
        <translation>Das sind %1 Zeichen, und die Grenze ist %2.</translation>
    </message>
    <message>
        <source>Write the question.</source>
        <translation>Schreiben Sie die Frage.</translation>
    </message>
    <message>
        <source>Give a second option, or none.</source>
        <translation>Geben Sie eine zweite Option an, oder keine.</translation>
    </message>
    <message>
        <source>Choose the right option.</source>
        <translation>Wählen Sie die richtige Option.</translation>
    </message>
    <message>
        <source>Give the answer.</source>
        <translation>Geben Sie die Antwort an.</translation>
    </message>
    <message>
        <source>With csv, print a row for each student.</source>
        <translation>Mit csv eine Zeile je Person ausgeben.</translation>
    </message>
    <message>
        <source>Write a page of feedback for each student into this folder.</source>
        <translation>Für jede Person eine Seite mit Rückmeldung in diesen Ordner schreiben.</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Studierende</translation>
    </message>
    <message>
        <source>Questions, most missed first</source>
        <translation>Fragen, die meistverfehlte zuerst</translation>
    </message>
    <message>
        <source>Missed by %1.</source>
        <translation>Von %1 verfehlt.</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Nicht gezählt</translation>
    </message>
    <message>
        <source>give the hand-ins, or their folder, after the assignment.</source>
        <translation>geben Sie nach dem Aufgabenblatt die Abgaben oder ihren Ordner an.</translation>
    </message>
    <message>
        <source>this is the students&apos; copy. Marking needs the teacher&apos;s.</source>
        <translation>das ist das Exemplar der Studierenden. Zum Bewerten braucht es das der Lehrkraft.</translation>
    </message>
    <message>
        <source>Mark a class&apos;s hand-ins against the teacher&apos;s copy of an assignment.</source>
        <translation>Die Abgaben eines Kurses mit dem Exemplar der Lehrkraft bewerten.</translation>
    </message>
    <message>
        <source>another hand-in of %1 has the same time, and counts: %2.</source>
        <translation>eine andere Abgabe von %1 hat dieselbe Zeit und zählt: %2.</translation>
    </message>
    <message>
        <source>a later hand-in of %1 counts: %2.</source>
        <translation>eine spätere Abgabe von %1 zählt: %2.</translation>
    </message>
    <message>
        <source>it has more than %1 values.</source>
        <translation>sie hat mehr als %1 Werte.</translation>
    </message>
    <message>
        <source>this is not valid %1 (%2).</source>
        <translation>das ist kein gültiges %1 (%2).</translation>
    </message>
    <message>
        <source>its sections are nested too deeply.</source>
        <translation>ihre Abschnitte sind zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>The model of the flags</source>
        <translation>Das Modell der Flags</translation>
    </message>
    <message>
        <source>%1 is a config of the same kind. Give the files of one run.</source>
        <translation>%1 ist eine Konfiguration derselben Art. Geben Sie die Dateien eines Laufs an.</translation>
    </message>
    <message>
        <source>a run can have at most %1 files.</source>
        <translation>ein Lauf kann höchstens %1 Dateien haben.</translation>
    </message>
    <message>
        <source>Fuse the loss.</source>
        <translation>Den Loss fusionieren.</translation>
    </message>
    <message>
        <source>Compute the loss in chunks, which needs the package liger-kernel.</source>
        <translation>Den Loss in Stücken berechnen, wofür das Paket liger-kernel nötig ist.</translation>
    </message>
    <message>
        <source>Take micro-batches of %1, and accumulate more of them.</source>
        <translation>Mikro-Batches von %1 nehmen und mehr davon akkumulieren.</translation>
    </message>
    <message>
        <source>Shard with ZeRO-%1.</source>
        <translation>Mit ZeRO-%1 verteilen.</translation>
    </message>
    <message>
        <source>Recompute the activations.</source>
        <translation>Die Aktivierungen neu berechnen.</translation>
    </message>
    <message>
        <source>Keep Adam&apos;s state in 8 bits, which needs the package bitsandbytes.</source>
        <translation>Adams Zustand in 8 Bit halten, wofür das Paket bitsandbytes nötig ist.</translation>
    </message>
    <message>
        <source>Offload to the host, which takes %1 of its RAM.</source>
        <translation>Auf den Host auslagern, was %1 seines RAM braucht.</translation>
    </message>
    <message>
        <source>Train LoRA adapters, and not all the weights.</source>
        <translation>LoRA-Adapter trainieren statt aller Gewichte.</translation>
    </message>
    <message>
        <source>Train QLoRA adapters on weights of 4 bits.</source>
        <translation>QLoRA-Adapter auf Gewichten mit 4 Bit trainieren.</translation>
    </message>
    <message>
        <source>Shorten the sequences to %1 tokens. Longer examples lose their ends.</source>
        <translation>Die Sequenzen auf %1 Tokens kürzen. Längere Beispiele verlieren ihr Ende.</translation>
    </message>
    <message>
        <source>a network that is slower than is usual for this GPU, or NCCL falling back on TCP</source>
        <translation>ein Netz, das langsamer ist als bei dieser GPU üblich, oder NCCL, das auf TCP ausweicht</translation>
    </message>
    <message>
        <source>GPUs without the fast links that are usual for their type</source>
        <translation>GPUs ohne die bei ihrem Typ üblichen schnellen Verbindungen</translation>
    </message>
    <message>
        <source>too few CPU cores for the offload</source>
        <translation>zu wenige CPU-Kerne für das Auslagern</translation>
    </message>
    <message>
        <source>memory so full that PyTorch keeps freeing its cache</source>
        <translation>so vollen Speicher, dass PyTorch ständig seinen Cache freigibt</translation>
    </message>
    <message>
        <source>Look for %1.</source>
        <translation>Achten Sie auf: %1.</translation>
    </message>
    <message>
        <source>a data loader that falls behind</source>
        <translation>einen Datenlader, der nicht nachkommt</translation>
    </message>
    <message>
        <source>It was still making the optimizer&apos;s state, so that may not be enough.</source>
        <translation>Der Zustand des Optimierers wurde noch angelegt, daher reicht das vielleicht nicht.</translation>
    </message>
    <message>
        <source>The %1 has %2, so the log is from another type of GPU.</source>
        <translation>Die %1 hat %2, das Log stammt also von einem anderen GPU-Typ.</translation>
    </message>
    <message>
        <source>The estimate has room, so the run holds something that it does not know of.</source>
        <translation>Laut Schätzung ist Platz, der Lauf hält also etwas, das sie nicht kennt.</translation>
    </message>
    <message>
        <source>A step took %1, and the likely range is %2 to %3.</source>
        <translation>Ein Schritt dauerte %1, und der wahrscheinliche Bereich ist %2 bis %3.</translation>
    </message>
    <message>
        <source>That is slow.</source>
        <translation>Das ist langsam.</translation>
    </message>
    <message>
        <source>That is normal.</source>
        <translation>Das ist normal.</translation>
    </message>
    <message>
        <source>the model&apos;s vision tower</source>
        <translation>den Bildteil des Modells</translation>
    </message>
    <message>
        <source>the checkpoint&apos;s own quantisation</source>
        <translation>die eigene Quantisierung des Checkpoints</translation>
    </message>
    <message>
        <source>Run on %1, with a global batch of %2.</source>
        <translation>Auf %1 laufen lassen, mit einem globalen Batch von %2.</translation>
    </message>
    <message>
        <source>Move to the %1.</source>
        <translation>Auf die %1 wechseln.</translation>
    </message>
    <message>
        <source>add to %1</source>
        <translation>zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>add to %1, under %2</source>
        <translation>zu %1 hinzufügen, unter %2</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>der Standardwert</translation>
    </message>
    <message>
        <source>the default of %1</source>
        <translation>der Standardwert von %1</translation>
    </message>
    <message>
        <source>worked out</source>
        <translation>errechnet</translation>
    </message>
    <message>
        <source>you</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>this script is too long or too deeply nested to follow.</source>
        <translation>dieses Skript ist zu lang oder zu tief verschachtelt, um ihm zu folgen.</translation>
    </message>
    <message>
        <source>The time of a step that you have measured, to see whether it is normal.</source>
        <translation>Ihre gemessene Dauer eines Schritts, um zu sehen, ob sie normal ist.</translation>
    </message>
    <message>
        <source>There is no sure verdict, since the estimate leaves out %1.</source>
        <translation>Es gibt kein sicheres Urteil, denn die Schätzung lässt dies aus: %1.</translation>
    </message>
    <message>
        <source>The command names a config that is not among the files. Add it.</source>
        <translation>Der Befehl nennt eine Konfiguration, die nicht unter den Dateien ist. Fügen Sie sie hinzu.</translation>
    </message>
    <message>
        <source>For an estimate, give what the files do not say: %1.</source>
        <translation>Geben Sie für eine Schätzung an, was die Dateien nicht sagen: %1.</translation>
    </message>
    <message>
        <source>Without that, the fullest GPU would need %1 of %2.</source>
        <translation>Ohne das bräuchte die vollste GPU %1 von %2.</translation>
    </message>
    <message>
        <source>A step takes about %1.</source>
        <translation>Ein Schritt dauert etwa %1.</translation>
    </message>
    <message>
        <source>Fixes, cheapest first. Any one is enough by the estimate.</source>
        <translation>Abhilfen, die günstigste zuerst. Laut Schätzung genügt jede für sich.</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>Was gelesen wurde</translation>
    </message>
    <message>
        <source>Read your own configs, scripts and logs: why the run failed, and what to change.</source>
        <translation>Eigene Konfigurationen, Skripte und Logs lesen: warum der Lauf scheiterte und was zu ändern ist.</translation>
    </message>
    <message>
        <source>A type of GPU, with your price for an hour of one. Give it once for each type.</source>
        <translation>Ein GPU-Typ mit Ihrem Preis für eine GPU-Stunde. Einmal je Typ angeben.</translation>
    </message>
    <message>
        <source>The hours within which the run has to finish.</source>
        <translation>Die Stunden, in denen der Lauf fertig sein muss.</translation>
    </message>
    <message>
        <source>The most GPUs that you can rent. %1 by default.</source>
        <translation>Wie viele GPUs Sie höchstens mieten können. Standard ist %1.</translation>
    </message>
    <message>
        <source>give at most %1.</source>
        <translation>geben Sie höchstens %1 an.</translation>
    </message>
    <message>
        <source>give a price for every type, or for none.</source>
        <translation>geben Sie für jeden Typ einen Preis an, oder für keinen.</translation>
    </message>
    <message>
        <source>No count has room</source>
        <translation>Keine Anzahl hat Platz</translation>
    </message>
    <message>
        <source>a tight fit</source>
        <translation>passt knapp</translation>
    </message>
    <message>
        <source>At the slow end of the likely range it takes %1, and misses the deadline.</source>
        <translation>Am langsamen Ende des wahrscheinlichen Bereichs dauert es %1 und verpasst die Frist.</translation>
    </message>
    <message>
        <source>At the slow end of the likely range it takes %1.</source>
        <translation>Am langsamen Ende des wahrscheinlichen Bereichs dauert es %1.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>%1 on %2 tokens</source>
        <translation>%1 auf %2 Tokens</translation>
    </message>
    <message>
        <source>Find the type and count of GPUs that is cheapest and in time, at your prices.</source>
        <translation>Typ und Anzahl der GPUs finden, die zu Ihren Preisen am günstigsten und rechtzeitig sind.</translation>
    </message>
    <message>
        <source>%1, in place of what the files say.</source>
        <translation>%1, statt dessen, was die Dateien sagen.</translation>
    </message>
    <message>
        <source>Plan in this framework. By default it is the usual one for the job.</source>
        <translation>In diesem Framework planen. Standard ist das für den Job übliche.</translation>
    </message>
    <message>
        <source>how %1 differs from Transformers</source>
        <translation>die Unterschiede zwischen %1 und Transformers</translation>
    </message>
    <message>
        <source>the launch files do not train with DPO. Give this layout&apos;s settings to TRL&apos;s DPOTrainer.</source>
        <translation>die Startdateien trainieren nicht mit DPO. Geben Sie die Einstellungen dieses Layouts an den DPOTrainer von TRL.</translation>
    </message>
    <message>
        <source>the launch files pad their examples, and do not pack them.</source>
        <translation>die Startdateien füllen ihre Beispiele auf und packen sie nicht.</translation>
    </message>
    <message>
        <source>%1 has no DPO. TRL has it, on Transformers or DeepSpeed.</source>
        <translation>%1 hat kein DPO. TRL hat es, auf Transformers oder DeepSpeed.</translation>
    </message>
    <message>
        <source>give the one function that builds the job&apos;s whole Trainer.Config.</source>
        <translation>geben Sie die eine Funktion an, die die ganze Trainer.Config des Jobs baut.</translation>
    </message>
    <message>
        <source>Measured step</source>
        <translation>Gemessener Schritt</translation>
    </message>
    <message>
        <source>Or a GPU&apos;s rate</source>
        <translation>Oder Rate je GPU</translation>
    </message>
    <message>
        <source>The tokens that each GPU trains on in a second, to see whether that is normal.</source>
        <translation>Die Tokens, die jede GPU je Sekunde trainiert, um zu sehen, ob das normal ist.</translation>
    </message>
    <message>
        <source>tokens/s</source>
        <translation>Tokens/s</translation>
    </message>
    <message>
        <source>The logits are a score for every entry of the vocabulary, at every token. A plain loss holds several copies of them at once.</source>
        <translation>Die Logits sind ein Score für jeden Eintrag des Vokabulars, an jedem Token. Ein einfacher Loss hält mehrere Kopien davon zugleich.</translation>
    </message>
    <message>
        <source>It probably ran out of memory on the logits</source>
        <translation>Der Speicher ging wohl bei den Logits aus</translation>
    </message>
    <message>
        <source>It ran out of memory on the logits</source>
        <translation>Der Speicher ging bei den Logits aus</translation>
    </message>
    <message>
        <source>That is exactly %1 tokens × %2 entries × %3 bytes.</source>
        <translation>Das sind genau %1 Tokens × %2 Einträge × %3 Bytes.</translation>
    </message>
    <message>
        <source>The traceback ends in the loss.</source>
        <translation>Der Traceback endet im Loss.</translation>
    </message>
    <message>
        <source>It probably ran out of memory at the optimizer&apos;s first step</source>
        <translation>Der Speicher ging wohl beim ersten Schritt des Optimierers aus</translation>
    </message>
    <message>
        <source>The traceback ends in the optimizer.</source>
        <translation>Der Traceback endet im Optimierer.</translation>
    </message>
    <message>
        <source>Adam makes its state only then, so the first passes still fit.</source>
        <translation>Adam legt seinen Zustand erst dann an, daher passen die ersten Durchläufe noch.</translation>
    </message>
    <message>
        <source>The run probably needs more than the GPU has</source>
        <translation>Der Lauf braucht wohl mehr, als die GPU hat</translation>
    </message>
    <message>
        <source>By the estimate they are the largest part, at %1.</source>
        <translation>Laut Schätzung ist das mit %1 der größte Teil.</translation>
    </message>
    <message>
        <source>It probably ran out of memory on the activations</source>
        <translation>Der Speicher ging wohl bei den Aktivierungen aus</translation>
    </message>
    <message>
        <source>The layers keep them for the backward pass, so they grow with the tokens of a micro-batch.</source>
        <translation>Die Schichten behalten sie für den Rückwärtsdurchlauf, daher wachsen sie mit den Tokens eines Mikro-Batches.</translation>
    </message>
    <message>
        <source>It probably ran out of memory on the model&apos;s state</source>
        <translation>Der Speicher ging wohl beim Zustand des Modells aus</translation>
    </message>
    <message>
        <source>The state is the weights, the gradients and the optimizer&apos;s numbers. No smaller batch shrinks it.</source>
        <translation>Der Zustand sind die Gewichte, die Gradienten und die Zahlen des Optimierers. Kein kleinerer Batch verkleinert ihn.</translation>
    </message>
    <message>
        <source>Another process probably took the memory</source>
        <translation>Ein anderer Prozess hat wohl den Speicher belegt</translation>
    </message>
    <message>
        <source>Other processes held %1.</source>
        <translation>Andere Prozesse hielten %1.</translation>
    </message>
    <message>
        <source>Look for them with nvidia-smi, and end them or choose a free GPU.</source>
        <translation>Suchen Sie sie mit nvidia-smi, und beenden Sie sie oder wählen Sie eine freie GPU.</translation>
    </message>
    <message>
        <source>The memory was probably fragmented</source>
        <translation>Der Speicher war wohl fragmentiert</translation>
    </message>
    <message>
        <source>Another %1 was reserved but unused.</source>
        <translation>Weitere %1 waren reserviert, aber ungenutzt.</translation>
    </message>
    <message>
        <source>That was in pieces too small for the request. Set PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True.</source>
        <translation>Diese Stücke waren zu klein für die Anforderung. Setzen Sie PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True.</translation>
    </message>
    <message>
        <source>While PyTorch held %1 of %2 (%3), it asked for %4.</source>
        <translation>Während PyTorch %1 von %2 hielt (%3), verlangte es %4.</translation>
    </message>
    <message>
        <source>That is quick.</source>
        <translation>Das ist schnell.</translation>
    </message>
    <message>
        <source>If your examples are shorter than the sequence, give their typical length.</source>
        <translation>Wenn Ihre Beispiele kürzer sind als die Sequenz, geben Sie ihre typische Länge an.</translation>
    </message>
    <message>
        <source>as fast</source>
        <translation>gleich schnell</translation>
    </message>
    <message>
        <source>%1 times as fast</source>
        <translation>%1-mal so schnell</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 schneller</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 langsamer</translation>
    </message>
    <message>
        <source>It then needs %1 of %2, and is %3.</source>
        <translation>Er braucht dann %1 von %2 und ist %3.</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>Schlüssel %1</translation>
    </message>
    <message>
        <source>Next token</source>
        <translation>Nächstes Token</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Trainingsziel</translation>
    </message>
    <message>
        <source>Predict the next token, or learn from pairs with DPO, whose batches count pairs. sft by default.</source>
        <translation>Das nächste Token vorhersagen, oder mit DPO aus Paaren lernen; dessen Batches zählen Paare. Standard ist sft.</translation>
    </message>
    <message>
        <source>None, or run before</source>
        <translation>Keines oder vorab</translation>
    </message>
    <message>
        <source>Runs in each step</source>
        <translation>In jedem Schritt</translation>
    </message>
    <message>
        <source>DPO&apos;s reference model</source>
        <translation>Referenzmodell von DPO</translation>
    </message>
    <message>
        <source>Whether DPO runs its reference model in each step. on by default.</source>
        <translation>Ob DPO sein Referenzmodell in jedem Schritt ausführt. Standard ist on.</translation>
    </message>
    <message>
        <source>Typical example</source>
        <translation>Typisches Beispiel</translation>
    </message>
    <message>
        <source>The mean tokens of an example. Time follows it, and memory the full sequence.</source>
        <translation>Die mittlere Tokenzahl eines Beispiels. Die Zeit folgt ihr, der Speicher der vollen Sequenz.</translation>
    </message>
    <message>
        <source>Padded</source>
        <translation>Aufgefüllt</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>Gepackt</translation>
    </message>
    <message>
        <source>Short examples</source>
        <translation>Kurze Beispiele</translation>
    </message>
    <message>
        <source>Whether short examples are padded, or packed into full sequences. padded by default.</source>
        <translation>Ob kurze Beispiele aufgefüllt oder zu vollen Sequenzen gepackt werden. Standard ist padded.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>The examples of your data, in place of the run&apos;s tokens.</source>
        <translation>Die Beispiele Ihrer Daten, anstelle der Tokens des Laufs.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>The passes over those examples. 1 by default.</source>
        <translation>Die Durchgänge durch diese Beispiele. Standard ist 1.</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>Optional: the hours within which the run has to finish. 3d means three days.</source>
        <translation>Optional: die Stunden, in denen der Lauf fertig sein muss. 3d bedeutet drei Tage.</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>The most GPUs that you can rent.</source>
        <translation>So viele GPUs können Sie höchstens mieten.</translation>
    </message>
    <message>
        <source>offer %1</source>
        <translation>Angebot %1</translation>
    </message>
    <message>
        <source>its page has nothing to show.</source>
        <translation>seine Seite hat nichts zu zeigen.</translation>
    </message>
    <message>
        <source>measurement %1</source>
        <translation>Messung %1</translation>
    </message>
    <message>
        <source>examples shorter than the sequence</source>
        <translation>Beispiele, die kürzer sind als die Sequenz</translation>
    </message>
    <message>
        <source>time × %1</source>
        <translation>Zeit × %1</translation>
    </message>
    <message>
        <source>%1 more memory</source>
        <translation>%1 mehr Speicher</translation>
    </message>
    <message>
        <source>activations and buffers × %1</source>
        <translation>Aktivierungen und Puffer × %1</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>keine Änderung</translation>
    </message>
    <message>
        <source>Corrected by your measured run: %1.</source>
        <translation>Mit Ihrem gemessenen Lauf korrigiert: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) at a time</source>
        <translation>
            <numerusform>%Ln Paar auf einmal</numerusform>
            <numerusform>%Ln Paare auf einmal</numerusform>
        </translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) of sequences of %1 tokens</source>
        <translation>
            <numerusform>%Ln Paar von Sequenzen mit %1 Tokens</numerusform>
            <numerusform>%Ln Paare von Sequenzen mit %1 Tokens</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, packed with examples of about %2</source>
        <translation>%1, gepackt aus Beispielen von etwa %2</translation>
    </message>
    <message>
        <source>%1 at most, and typically %2</source>
        <translation>%1 höchstens, typisch %2</translation>
    </message>
    <message>
        <source>%1 × (%2 all-gathers of weights × %3 + a reduce-scatter of gradients, %4)</source>
        <translation>%1 × (%2 All-Gather der Gewichte × %3 + ein Reduce-Scatter der Gradienten, %4)</translation>
    </message>
    <message>
        <source>All of it × %1, as you measured.</source>
        <translation>Alles × %1, wie von Ihnen gemessen.</translation>
    </message>
    <message>
        <source>That is %1, which your measured run corrects.</source>
        <translation>Das sind %1, was Ihr gemessener Lauf korrigiert.</translation>
    </message>
    <message>
        <source>Allow more GPUs, or make the job smaller.</source>
        <translation>Erlauben Sie mehr GPUs, oder verkleinern Sie den Job.</translation>
    </message>
    <message>
        <source>%1 GPU-hours</source>
        <translation>%1 GPU-Stunden</translation>
    </message>
    <message>
        <source>No type has room on up to %1</source>
        <translation>Auf bis zu %1 hat kein Typ Platz</translation>
    </message>
    <message>
        <source>The fewest GPU-hours are those of %1</source>
        <translation>Die wenigsten GPU-Stunden brauchen %1</translation>
    </message>
    <message>
        <source>The cheapest is %1</source>
        <translation>Am günstigsten sind %1</translation>
    </message>
    <message>
        <source>It takes about %1, for %2.</source>
        <translation>Es dauert etwa %1, für %2.</translation>
    </message>
    <message>
        <source>Half as many have no room.</source>
        <translation>Halb so viele haben keinen Platz.</translation>
    </message>
    <message>
        <source>Each type has a curve, on which each step to the left has more GPUs. Lower left is better.</source>
        <translation>Jeder Typ hat eine Kurve, auf der jeder Schritt nach links mehr GPUs hat. Links unten ist besser.</translation>
    </message>
    <message>
        <source>%1: %2, for %3.</source>
        <translation>%1: %2, für %3.</translation>
    </message>
    <message>
        <source>Your deadline</source>
        <translation>Ihre Frist</translation>
    </message>
    <message>
        <source>GPU count</source>
        <translation>GPU-Anzahl</translation>
    </message>
    <message>
        <source>Accumulation</source>
        <translation>Akkumulation</translation>
    </message>
    <message>
        <source>Peak in GiB</source>
        <translation>Spitze in GiB</translation>
    </message>
    <message>
        <source>Tokens/s of a GPU</source>
        <translation>Tokens/s je GPU</translation>
    </message>
    <message>
        <source>These settings do not go together</source>
        <translation>Diese Einstellungen passen nicht zusammen</translation>
    </message>
    <message>
        <source>Tell what your files do not say</source>
        <translation>Ergänzen Sie, was Ihre Dateien nicht sagen</translation>
    </message>
    <message>
        <source>Only a part of this run can be estimated</source>
        <translation>Nur ein Teil dieses Laufs lässt sich schätzen</translation>
    </message>
    <message>
        <source>It will run out of memory</source>
        <translation>Der Speicher wird ausgehen</translation>
    </message>
    <message>
        <source>It may run out of memory</source>
        <translation>Der Speicher kann ausgehen</translation>
    </message>
    <message>
        <source>It should just fit</source>
        <translation>Er sollte knapp passen</translation>
    </message>
    <message>
        <source>It has room to run</source>
        <translation>Er hat genug Platz</translation>
    </message>
    <message>
        <source>For an estimate, set these among the inputs: %1.</source>
        <translation>Für eine Schätzung setzen Sie bei den Eingaben: %1.</translation>
    </message>
    <message>
        <source>The fixes follow once the run has an estimate.</source>
        <translation>Die Abhilfen folgen, sobald der Lauf geschätzt ist.</translation>
    </message>
    <message>
        <source>Your settings need no change. Follow the advice above.</source>
        <translation>Ihre Einstellungen können bleiben. Folgen Sie dem Rat oben.</translation>
    </message>
    <message>
        <source>By the estimate, nothing has to change. “Plan this job” looks for a quicker layout.</source>
        <translation>Laut Schätzung muss sich nichts ändern. „Diesen Job planen“ sucht ein schnelleres Layout.</translation>
    </message>
    <message>
        <source>No change to these files was found that is enough. “Plan this job” searches all layouts.</source>
        <translation>Keine Änderung dieser Dateien wurde gefunden, die genügt. „Diesen Job planen“ durchsucht alle Layouts.</translation>
    </message>
    <message>
        <source>Your run</source>
        <translation>Ihr Lauf</translation>
    </message>
    <message>
        <source>Your %1 run</source>
        <translation>Ihr Lauf mit %1</translation>
    </message>
    <message>
        <source>%1, with a fix</source>
        <translation>%1, mit einer Abhilfe</translation>
    </message>
    <message>
        <source>With this change it has room</source>
        <translation>Mit dieser Änderung hat er Platz</translation>
    </message>
    <message>
        <source>With this change, what is estimated has room</source>
        <translation>Mit dieser Änderung hat das Geschätzte Platz</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Your files stay as they are.</source>
        <translation>Ihre Dateien bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Beleg</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Es fehlt</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Not priced</source>
        <translation>Nicht erfasst</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Nothing in your files changes.</source>
        <translation>In Ihren Dateien ändert sich nichts.</translation>
    </message>
    <message>
        <source>the fix</source>
        <translation>die Abhilfe</translation>
    </message>
    <message>
        <source>the tool&apos;s default</source>
        <translation>Standard des Tools</translation>
    </message>
    <message>
        <source>Fewest that fit</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>Best count</source>
        <translation>Beste Anzahl</translation>
    </message>
    <message>
        <source>give either this or %1.</source>
        <translation>geben Sie entweder dies oder %1 an.</translation>
    </message>
    <message>
        <source>a cost of %1</source>
        <translation>Kosten von %1</translation>
    </message>
    <message>
        <source>The quickest is %1, with %2.</source>
        <translation>Am schnellsten ist %1, mit %2.</translation>
    </message>
    <message>
        <source>%1 tokens/s each</source>
        <translation>je %1 Tokens/s</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>zu langsam</translation>
    </message>
    <message>
        <source>No type both has room and is quick enough on up to %1</source>
        <translation>Kein Typ hat mit bis zu %1 Platz und ist schnell genug</translation>
    </message>
    <message>
        <source>The cheapest that is quick enough is %1</source>
        <translation>Am günstigsten und schnell genug ist %1</translation>
    </message>
    <message>
        <source>It writes a million tokens for %1, if all the users keep it busy.</source>
        <translation>Das schreibt eine Million Tokens für %1, wenn alle Nutzer es auslasten.</translation>
    </message>
    <message>
        <source>That is in %1, with %2 in a step.</source>
        <translation>Das gilt für %1, mit %2 je Schritt.</translation>
    </message>
    <message>
        <source>With fewer, %1</source>
        <translation>Mit weniger, %1</translation>
    </message>
    <message>
        <source>Half as many do not hold all the users.</source>
        <translation>Halb so viele fassen nicht alle Nutzer.</translation>
    </message>
    <message>
        <source>With more, %1</source>
        <translation>Mit mehr, %1</translation>
    </message>
    <message>
        <source>The next type is %1</source>
        <translation>Der nächste Typ ist %1</translation>
    </message>
    <message>
        <source>this is not a config, a script or a log of a run.</source>
        <translation>das ist keine Konfiguration, kein Skript und kein Log eines Laufs.</translation>
    </message>
    <message>
        <source>no command that starts a run was found in it.</source>
        <translation>darin wurde kein Befehl gefunden, der einen Lauf startet.</translation>
    </message>
    <message>
        <source>it holds no config, script or log of a run.</source>
        <translation>darin ist keine Konfiguration, kein Skript und kein Log eines Laufs.</translation>
    </message>
    <message>
        <source>Serve it with %1.</source>
        <translation>Starten Sie es so: %1.</translation>
    </message>
    <message>
        <source>That needs a checkpoint in AWQ or GPTQ.</source>
        <translation>Das braucht einen Checkpoint in AWQ oder GPTQ.</translation>
    </message>
    <message>
        <source>a context of %1 tokens</source>
        <translation>Kontext von %1 Tokens</translation>
    </message>
    <message>
        <source>at most %1 requests in a step</source>
        <translation>höchstens %1 Anfragen pro Schritt</translation>
    </message>
    <message>
        <source>Quantising changes the model&apos;s answers, so test them.</source>
        <translation>Quantisieren ändert die Antworten des Modells, testen Sie sie also.</translation>
    </message>
    <message>
        <source>It then has %1 of cache, and needs %2 to start.</source>
        <translation>Es hat dann %1 Cache und braucht %2 zum Starten.</translation>
    </message>
    <message>
        <source>The error is in %1.</source>
        <translation>Der Fehler steht in %1.</translation>
    </message>
    <message>
        <source>The weights left no room for the KV cache</source>
        <translation>Die Gewichte ließen keinen Platz für den KV-Cache</translation>
    </message>
    <message>
        <source>The cache could not hold one request of the longest context</source>
        <translation>Der Cache fasste keine Anfrage mit dem längsten Kontext</translation>
    </message>
    <message>
        <source>It had room for %1 tokens.</source>
        <translation>Er hatte Platz für %1 Tokens.</translation>
    </message>
    <message>
        <source>TP does not divide the model&apos;s heads</source>
        <translation>TP teilt die Köpfe des Modells nicht</translation>
    </message>
    <message>
        <source>The context is longer than the model allows</source>
        <translation>Der Kontext ist länger, als das Modell erlaubt</translation>
    </message>
    <message>
        <source>The cache had fewer recurrent states than a step has requests</source>
        <translation>Der Cache hatte weniger rekurrente Zustände, als ein Schritt Anfragen hat</translation>
    </message>
    <message>
        <source>It ran out of memory in the sampler&apos;s warm-up</source>
        <translation>Der Speicher ging beim Aufwärmen des Samplers aus</translation>
    </message>
    <message>
        <source>That makes the logits for all the requests of a step, after the cache has taken the rest.</source>
        <translation>Dabei entstehen die Logits für alle Anfragen eines Schritts, nachdem der Cache den Rest belegt hat.</translation>
    </message>
    <message>
        <source>It ran out of memory after loading the weights</source>
        <translation>Der Speicher ging nach dem Laden der Gewichte aus</translation>
    </message>
    <message>
        <source>It probably ran out of memory while loading the weights</source>
        <translation>Der Speicher ging wohl beim Laden der Gewichte aus</translation>
    </message>
    <message>
        <source>Servers have run out of memory in their warm-up with a share above %1.</source>
        <translation>Mit einem Anteil über %1 ist Servern schon beim Aufwärmen der Speicher ausgegangen.</translation>
    </message>
    <message>
        <source>A step needs at least as many tokens as requests, here %1.</source>
        <translation>Ein Schritt braucht mindestens so viele Tokens wie Anfragen, hier %1.</translation>
    </message>
    <message>
        <source>The engines&apos; builds no longer run on this GPU.</source>
        <translation>Die Builds der Engines laufen auf dieser GPU nicht mehr.</translation>
    </message>
    <message>
        <source>This model overflows in FP16, and this GPU has no BF16.</source>
        <translation>Dieses Modell läuft in FP16 über, und diese GPU hat kein BF16.</translation>
    </message>
    <message>
        <source>It has no pipeline for this model. Set PP to 1, or take vLLM.</source>
        <translation>Es hat für dieses Modell keine Pipeline. Setzen Sie PP auf 1, oder nehmen Sie vLLM.</translation>
    </message>
    <message>
        <source>The most tokens in a step have to be a multiple of 128.</source>
        <translation>Die Höchstzahl der Tokens pro Schritt muss ein Vielfaches von 128 sein.</translation>
    </message>
    <message>
        <source>This GPU has no kernels for an FP8 cache or for MXFP4.</source>
        <translation>Diese GPU hat keine Kernel für einen FP8-Cache oder für MXFP4.</translation>
    </message>
    <message>
        <source>Set MODEL to the Hub name or the folder of a checkpoint in %1.</source>
        <translation>Setzen Sie MODEL auf den Hub-Namen oder den Ordner eines Checkpoints in %1.</translation>
    </message>
    <message>
        <source>Start it on each of %1 nodes, with HEAD set to the address of the first, and NODE_RANK to 0, 1 and so on. The nodes trust one another, so keep them on a private network.</source>
        <translation>Starten Sie ihn auf jedem von %1 Knoten, mit der Adresse des ersten in HEAD und 0, 1 und so weiter in NODE_RANK. Die Knoten vertrauen einander, halten Sie sie also in einem privaten Netz.</translation>
    </message>
    <message>
        <source>Do that for each of the %1 copies, and put a load balancer in front of them.</source>
        <translation>Tun Sie das für jede der %1 Kopien, und setzen Sie einen Lastverteiler davor.</translation>
    </message>
    <message>
        <source>Start it on each of %1 nodes, and put a load balancer in front of them.</source>
        <translation>Starten Sie ihn auf jedem von %1 Knoten, und setzen Sie einen Lastverteiler davor.</translation>
    </message>
    <message>
        <source>A load balancer on another machine can connect only once you let the network connect.</source>
        <translation>Ein Lastverteiler auf einem anderen Rechner kann sich erst verbinden, wenn Sie das Netz zulassen.</translation>
    </message>
    <message>
        <source>The last node has room for only %1 of these copies.</source>
        <translation>Der letzte Knoten hat nur Platz für %1 dieser Kopien.</translation>
    </message>
    <message>
        <source>Each copy is a server on a port of its own, so spread the users over those.</source>
        <translation>Jede Kopie ist ein Server mit eigenem Port, verteilen Sie die Nutzer also darauf.</translation>
    </message>
    <message>
        <source>Anyone on the network can use this server. Add --api-key, or put it behind a proxy.</source>
        <translation>Jeder im Netz kann diesen Server nutzen. Ergänzen Sie --api-key, oder setzen Sie einen Proxy davor.</translation>
    </message>
    <message>
        <source>It listens on this machine only, at port %1.</source>
        <translation>Er lauscht nur auf diesem Rechner, an Port %1.</translation>
    </message>
    <message>
        <source>It is tight, and a first start can lose 1 GiB to compiling. If it fails, start it again or shorten the context.</source>
        <translation>Es ist knapp, und ein erster Start kann durch das Kompilieren 1 GiB verlieren. Schlägt er fehl, starten Sie erneut oder kürzen Sie den Kontext.</translation>
    </message>
    <message>
        <source>A model that comes with code of its own needs --trust-remote-code, which runs that code.</source>
        <translation>Ein Modell mit eigenem Code braucht --trust-remote-code, was diesen Code ausführt.</translation>
    </message>
    <message>
        <source>Leave it empty to search it.</source>
        <translation>Leer lassen, um danach zu suchen.</translation>
    </message>
    <message>
        <source>The format of the weights. By default it is the checkpoint&apos;s own.</source>
        <translation>Das Format der Gewichte. Standard ist das des Checkpoints.</translation>
    </message>
    <message>
        <source>The format of the KV cache. bf16 by default.</source>
        <translation>Das Format des KV-Caches. Standard ist bf16.</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Prompt</translation>
    </message>
    <message>
        <source>The tokens of a typical prompt. %1 by default.</source>
        <translation>Die Tokens eines typischen Prompts. Standard ist %1.</translation>
    </message>
    <message>
        <source>The tokens of a typical prompt, with all of the chat so far.</source>
        <translation>Die Tokens eines typischen Prompts, mit dem ganzen bisherigen Chat.</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>of a served model</comment>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>The tokens of a typical answer. %1 by default.</source>
        <translation>Die Tokens einer typischen Antwort. Standard ist %1.</translation>
    </message>
    <message>
        <source>Longest context</source>
        <translation>Längster Kontext</translation>
    </message>
    <message>
        <source>The longest request that the server accepts. 32,768 tokens by default, or the model&apos;s limit if that is less.</source>
        <translation>Die längste Anfrage, die der Server annimmt. Standard sind 32.768 Tokens oder die Grenze des Modells, wenn sie kleiner ist.</translation>
    </message>
    <message>
        <source>The longest request that the server accepts. It starts only if one such fits.</source>
        <translation>Die längste Anfrage, die der Server annimmt. Er startet nur, wenn eine solche passt.</translation>
    </message>
    <message>
        <source>Users at once</source>
        <translation>Nutzer zugleich</translation>
    </message>
    <message>
        <source>The requests that are open at the same time. %1 by default.</source>
        <translation>Die Anfragen, die zugleich offen sind. Standard ist %1.</translation>
    </message>
    <message>
        <source>Share of the GPU&apos;s memory</source>
        <translation>Anteil am GPU-Speicher</translation>
    </message>
    <message>
        <source>The share of each GPU&apos;s memory that the engine takes. %1 by default.</source>
        <translation>Der Anteil am Speicher jeder GPU, den die Engine nimmt. Standard ist %1.</translation>
    </message>
    <message>
        <source>Most requests in a step</source>
        <translation>Höchste Zahl der Anfragen pro Schritt</translation>
    </message>
    <message>
        <source>The most requests that one copy runs at once. By default it is vLLM&apos;s for this GPU.</source>
        <translation>Die meisten Anfragen, die eine Kopie zugleich bearbeitet. Standard ist der Wert von vLLM für diese GPU.</translation>
    </message>
    <message>
        <source>Leave it empty for vLLM&apos;s default.</source>
        <translation>Leer lassen für den Standard von vLLM.</translation>
    </message>
    <message>
        <source>Most tokens in a step</source>
        <translation>Höchste Zahl der Tokens pro Schritt</translation>
    </message>
    <message>
        <source>The most tokens in one step of a copy. By default it is vLLM&apos;s for this GPU.</source>
        <translation>Die meisten Tokens in einem Schritt einer Kopie. Standard ist der Wert von vLLM für diese GPU.</translation>
    </message>
    <message>
        <source>This machine only</source>
        <translation>Nur dieser Rechner</translation>
    </message>
    <message>
        <source>The network</source>
        <translation>Das Netz</translation>
    </message>
    <message>
        <source>Who can connect</source>
        <translation>Wer sich verbinden kann</translation>
    </message>
    <message>
        <source>Where the exported server listens. loopback by default.</source>
        <translation>Wo der exportierte Server lauscht. Standard ist loopback.</translation>
    </message>
    <message>
        <source>it is %1 tokens, but a prompt and its answer have %2.</source>
        <translation>er hat %1 Tokens, aber ein Prompt und seine Antwort haben %2.</translation>
    </message>
    <message>
        <source>The weights take %1 of each GPU and the engine %2, which leaves nothing of %3 for the KV cache.</source>
        <translation>Die Gewichte belegen auf jeder GPU %1 und die Engine %2, sodass von %3 nichts für den KV-Cache bleibt.</translation>
    </message>
    <message>
        <source>To start with a context of %1 tokens it needs %2 of KV cache on each GPU, and has about %3.</source>
        <translation>Um mit einem Kontext von %1 Tokens zu starten, braucht es auf jeder GPU %2 KV-Cache und hat etwa %3.</translation>
    </message>
    <message>
        <source>an FP8 cache</source>
        <translation>FP8-Cache</translation>
    </message>
    <message>
        <source>%1 weights</source>
        <translation>%1-Gewichte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln user(s)</source>
        <translation>
            <numerusform>%Ln Nutzer</numerusform>
            <numerusform>%Ln Nutzer</numerusform>
        </translation>
    </message>
    <message>
        <source>TP %1 × PP %2 makes copies of %3 GPUs, which do not divide %4.</source>
        <translation>TP %1 × PP %2 ergibt Kopien aus %3 GPUs, und das teilt %4 nicht.</translation>
    </message>
    <message>
        <source>Copies of %1 GPUs do not fill nodes of %2 evenly.</source>
        <translation>Kopien aus %1 GPUs füllen Knoten mit %2 nicht gleichmäßig.</translation>
    </message>
    <message>
        <source>TP %1 does not divide the model&apos;s %2 heads.</source>
        <translation>TP %1 teilt die %2 Köpfe des Modells nicht.</translation>
    </message>
    <message>
        <source>TP %1 neither divides the %2 KV heads nor is a multiple of them.</source>
        <translation>TP %1 teilt die %2 KV-Köpfe nicht und ist kein Vielfaches davon.</translation>
    </message>
    <message>
        <source>TP %1 does not divide the padded vocabulary of %2.</source>
        <translation>TP %1 teilt das aufgefüllte Vokabular von %2 nicht.</translation>
    </message>
    <message>
        <source>PP %1 is more than the model&apos;s %2 layers.</source>
        <translation>PP %1 ist mehr als die %2 Schichten des Modells.</translation>
    </message>
    <message>
        <source>EP %1 cannot share out %2 experts evenly.</source>
        <translation>EP %1 kann %2 Experten nicht gleichmäßig verteilen.</translation>
    </message>
    <message>
        <source>EP has to be 1, or TP, or without PP all the GPUs, and %1 is none of these.</source>
        <translation>EP muss 1 sein, oder TP, oder ohne PP die Zahl aller GPUs, und %1 ist nichts davon.</translation>
    </message>
    <message>
        <source>The kernels for these weights need a width of %1 ÷ TP %2 to be a multiple of %3. Use less TP, or EP for experts.</source>
        <translation>Für die Kernel dieser Gewichte muss eine Breite von %1 ÷ TP %2 ein Vielfaches von %3 sein. Nehmen Sie weniger TP, oder EP für Experten.</translation>
    </message>
    <message>
        <source>It may not start on %1</source>
        <translation>Es startet auf %1 vielleicht nicht</translation>
    </message>
    <message>
        <source>It does not start on %1</source>
        <translation>Es startet auf %1 nicht</translation>
    </message>
    <message>
        <source>Run %1 copies that share their experts</source>
        <translation>%1 Kopien betreiben, die ihre Experten teilen</translation>
    </message>
    <message>
        <source>Serve it on the one GPU</source>
        <translation>Auf der einen GPU bereitstellen</translation>
    </message>
    <message>
        <source>Run one copy, split over %1</source>
        <translation>Eine Kopie betreiben, verteilt auf %1</translation>
    </message>
    <message>
        <source>Run a copy on each of %1</source>
        <translation>Auf jeder von %1 eine Kopie betreiben</translation>
    </message>
    <message>
        <source>The cache holds %1 at once.</source>
        <translation>Der Cache fasst %1 zugleich.</translation>
    </message>
    <message>
        <source>About %1 of your %2 get %3 tokens a second, while the others wait.</source>
        <translation>Etwa %1 Ihrer %2 bekommen %3 Tokens pro Sekunde, während die anderen warten.</translation>
    </message>
    <message>
        <source>With %1, each gets about %2 tokens a second.</source>
        <translation>%1: Jeder bekommt etwa %2 Tokens pro Sekunde.</translation>
    </message>
    <message>
        <source>Users that fit</source>
        <translation>Platz für Nutzer</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>zugleich</translation>
    </message>
    <message>
        <source>%1 at the longest context</source>
        <translation>%1 beim längsten Kontext</translation>
    </message>
    <message>
        <source>Speed for each user</source>
        <translation>Tempo je Nutzer</translation>
    </message>
    <message>
        <source>Wait for the first token</source>
        <translation>Warten auf das erste Token</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <comment>a range of numbers</comment>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>since some users queue</source>
        <translation>weil einige Nutzer anstehen</translation>
    </message>
    <message>
        <source>longer if all come at once</source>
        <translation>länger, wenn alle zugleich kommen</translation>
    </message>
    <message>
        <source>Speed in all</source>
        <translation>Tempo insgesamt</translation>
    </message>
    <message>
        <source>The weights take %1 of each GPU and leave %2 for the KV cache. A user&apos;s %3 tokens take %4 of it, so it holds %5 tokens in all.</source>
        <translation>Die Gewichte belegen auf jeder GPU %1 und lassen %2 für den KV-Cache. Die %3 Tokens eines Nutzers belegen davon %4, er fasst also insgesamt %5 Tokens.</translation>
    </message>
    <message>
        <source>multiplying by the weights</source>
        <translation>das Multiplizieren mit den Gewichten</translation>
    </message>
    <message>
        <source>reading the weights</source>
        <translation>das Lesen der Gewichte</translation>
    </message>
    <message>
        <source>reading the cache</source>
        <translation>das Lesen des Caches</translation>
    </message>
    <message>
        <source>traffic between the GPUs</source>
        <translation>der Verkehr zwischen den GPUs</translation>
    </message>
    <message>
        <source>fixed costs</source>
        <translation>der feste Aufwand</translation>
    </message>
    <message>
        <source>waiting for other users&apos; prompts</source>
        <translation>das Warten auf die Prompts anderer Nutzer</translation>
    </message>
    <message>
        <source>Of a token&apos;s %1, the largest part is %2, with %3.</source>
        <translation>Von den %1 eines Tokens ist der größte Teil %2, mit %3.</translation>
    </message>
    <message>
        <source>A whole request takes %1 here, and %2 with %3, which holds %4.</source>
        <translation>Eine ganze Anfrage dauert hier %1, und %2 mit %3, das %4 fasst.</translation>
    </message>
    <message>
        <source>That lead is too small for a layout that is tighter or less proven.</source>
        <translation>Dieser Vorsprung ist zu klein für ein Layout, das knapper oder weniger erprobt ist.</translation>
    </message>
    <message>
        <source>several copies</source>
        <translation>mehrere Kopien</translation>
    </message>
    <message>
        <source>several nodes</source>
        <translation>mehrere Knoten</translation>
    </message>
    <message>
        <source>more than two stages</source>
        <translation>mehr als zwei Stufen</translation>
    </message>
    <message>
        <source>SGLang&apos;s memory</source>
        <translation>der Speicher von SGLang</translation>
    </message>
    <message>
        <source>With experts, a token&apos;s time had a mean error of %1% over %2 runs of %3 models, each left out of the fit.</source>
        <translation>Mit Experten hatte die Zeit eines Tokens einen mittleren Fehler von %1 % über %2 Läufe von %3 Modellen, die jeweils nicht in die Anpassung eingingen.</translation>
    </message>
    <message>
        <source>For dense models, a token&apos;s time had a mean error of %1% over %2 runs of %3 models, each left out of the fit.</source>
        <translation>Bei dichten Modellen hatte die Zeit eines Tokens einen mittleren Fehler von %1 % über %2 Läufe von %3 Modellen, die jeweils nicht in die Anpassung eingingen.</translation>
    </message>
    <message>
        <source>The cache&apos;s median error was %1%.</source>
        <translation>Der Median des Fehlers beim Cache war %1 %.</translation>
    </message>
    <message>
        <source>The model&apos;s config allows only %1 tokens, and the engine refuses a longer context.</source>
        <translation>Die Konfiguration des Modells erlaubt nur %1 Tokens, und die Engine lehnt einen längeren Kontext ab.</translation>
    </message>
    <message>
        <source>The checkpoint is in %1, so this needs another one in %2.</source>
        <translation>Der Checkpoint ist in %1, darum braucht das einen anderen in %2.</translation>
    </message>
    <message>
        <source>The model is only a size. Its cache depends on its shape, so open its config.json.</source>
        <translation>Das Modell ist nur eine Größe. Sein Cache hängt von seiner Form ab, öffnen Sie also seine config.json.</translation>
    </message>
    <message>
        <source>This family of models is not known, so its cache is a guess.</source>
        <translation>Diese Modellfamilie ist nicht bekannt, darum ist ihr Cache geraten.</translation>
    </message>
    <message>
        <source>Its audio part is not counted.</source>
        <translation>Sein Audioteil ist nicht mitgezählt.</translation>
    </message>
    <message>
        <source>Least speed</source>
        <translation>Mindesttempo</translation>
    </message>
    <message>
        <source>The tokens a second that each user has to get, with all waiting counted.</source>
        <translation>Die Tokens pro Sekunde, die jeder Nutzer bekommen muss, alles Warten eingerechnet.</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>The model writes an answer, in place of being trained.</source>
        <translation>Das Modell schreibt eine Antwort, statt trainiert zu werden.</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>Nutzer</translation>
    </message>
    <message>
        <source>%1 answering</source>
        <translation>%1 antwortet</translation>
    </message>
    <message>
        <source>A model has {layers} layers. In each, a token&apos;s key has {key_width} numbers of 2 bytes, and so has its value.</source>
        <translation>Ein Modell hat {layers} Schichten. In jeder hat der Key eines Tokens {key_width} Zahlen zu 2 Bytes, sein Value ebenso.</translation>
    </message>
    <message>
        <source>How many MiB of KV cache does a chat of {tokens} tokens take?</source>
        <translation>Wie viele MiB KV-Cache belegt ein Chat von {tokens} Tokens?</translation>
    </message>
    <message>
        <source>2 × {key_width} × 2 bytes × {layers} layers × {tokens} tokens is {answer}.</source>
        <translation>2 × {key_width} × 2 Bytes × {layers} Schichten × {tokens} Tokens sind {answer}.</translation>
    </message>
    <message>
        <source>A model of {model} parameters, of 2 bytes each, answers one user at TP {gpus}. Each GPU reads its memory at {memory_bandwidth}.</source>
        <translation>Ein Modell mit {model} Parametern zu je 2 Bytes antwortet einem Nutzer mit TP {gpus}. Jede GPU liest ihren Speicher mit {memory_bandwidth}.</translation>
    </message>
    <message>
        <source>How many tokens a second can that user get at most?</source>
        <translation>Wie viele Tokens pro Sekunde kann dieser Nutzer höchstens bekommen?</translation>
    </message>
    <message>
        <source>Each token reads all the weights: {gpus} × {memory_bandwidth} ÷ ({model} × 2 bytes) is {answer}.</source>
        <translation>Jedes Token liest alle Gewichte: {gpus} × {memory_bandwidth} ÷ ({model} × 2 Bytes) sind {answer}.</translation>
    </message>
    <message>
        <source>Serving</source>
        <translation>Inferenz</translation>
    </message>
    <message>
        <source>Size a server</source>
        <translation>Einen Server bemessen</translation>
    </message>
    <message>
        <source>Prefill</source>
        <translation>Prefill</translation>
    </message>
    <message>
        <source>The forward pass over a whole prompt. It fills the KV cache, and gives the first token of the answer.</source>
        <translation>Der Vorwärtsdurchlauf über einen ganzen Prompt. Er füllt den KV-Cache und liefert das erste Token der Antwort.</translation>
    </message>
    <message>
        <source>Decoding</source>
        <translation>Decoding</translation>
    </message>
    <message>
        <source>Writing an answer, with one forward pass for each token.</source>
        <translation>Das Schreiben einer Antwort, mit einem Vorwärtsdurchlauf für jedes Token.</translation>
    </message>
    <message>
        <source>The size of the KV cache</source>
        <translation>Die Größe des KV-Caches</translation>
    </message>
    <message>
        <source>The speed of decoding</source>
        <translation>Das Tempo des Decodings</translation>
    </message>
    <message>
        <source>A token has both a key and a value, of 2 bytes a number.</source>
        <translation>Ein Token hat einen Key und einen Value, mit 2 Bytes je Zahl.</translation>
    </message>
    <message>
        <source>The GPUs read their shares of the weights at the same time.</source>
        <translation>Die GPUs lesen ihre Anteile der Gewichte gleichzeitig.</translation>
    </message>
    <message>
        <source>Your least speed</source>
        <translation>Ihr Mindesttempo</translation>
    </message>
    <message>
        <source>Weights in GiB</source>
        <translation>Gewichte in GiB</translation>
    </message>
    <message>
        <source>KV cache in GiB</source>
        <translation>KV-Cache in GiB</translation>
    </message>
    <message>
        <source>KV cache in tokens</source>
        <translation>KV-Cache in Tokens</translation>
    </message>
    <message>
        <source>Context that fits</source>
        <translation>Passender Kontext</translation>
    </message>
    <message>
        <source>It will probably not start</source>
        <translation>Er wird wohl nicht starten</translation>
    </message>
    <message>
        <source>With this change it starts</source>
        <translation>Mit dieser Änderung startet er</translation>
    </message>
    <message>
        <source>Your vLLM server</source>
        <translation>Ihr vLLM-Server</translation>
    </message>
    <message>
        <source>No change to the command is suggested. “Plan this job” searches all layouts.</source>
        <translation>Am Befehl wird keine Änderung vorgeschlagen. „Diesen Job planen“ durchsucht alle Layouts.</translation>
    </message>
    <message>
        <source>%1: %2 each, %3 in all</source>
        <translation>%1: je %2, insgesamt %3</translation>
    </message>
    <message>
        <source>As users join, the tokens a second rise in all and fall for each. A curve ends where no more users can run.</source>
        <translation>Kommen Nutzer hinzu, steigen die Tokens pro Sekunde insgesamt und sinken für jeden. Eine Kurve endet, wo keine weiteren Nutzer laufen können.</translation>
    </message>
    <message>
        <source>Print the command that starts the recommended layout in this engine.</source>
        <translation>Den Befehl ausgeben, der das empfohlene Layout in dieser Engine startet.</translation>
    </message>
    <message>
        <source>Tokens/s each</source>
        <translation>Tokens/s je Nutzer</translation>
    </message>
    <message>
        <source>Tokens/s in all</source>
        <translation>Tokens/s insgesamt</translation>
    </message>
    <message>
        <source>First token</source>
        <translation>Erstes Token</translation>
    </message>
    <message>
        <source>It would hold every user with any of these, the cheapest first:</source>
        <translation>Mit jeder dieser Änderungen fasst es alle Nutzer, die günstigste zuerst:</translation>
    </message>
    <message>
        <source>It would start with any of these, the cheapest first:</source>
        <translation>Mit jeder dieser Änderungen startet es, die günstigste zuerst:</translation>
    </message>
    <message numerus="yes">
        <source>%1 for %Ln user(s), and a million tokens</source>
        <translation>
            <numerusform>%1 für %Ln Nutzer und eine Million Tokens</numerusform>
            <numerusform>%1 für %Ln Nutzer und eine Million Tokens</numerusform>
        </translation>
    </message>
    <message>
        <source>--least-speed and --most-gpus need at least one.</source>
        <translation>--least-speed und --most-gpus brauchen mindestens eines.</translation>
    </message>
    <message>
        <source>Split a model for inference: how many users fit, how fast they are served, and the command.</source>
        <translation>Ein Modell für die Inferenz aufteilen: wie viele Nutzer passen, wie schnell sie bedient werden, und der Befehl.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>ShortageFigure</name>
    <message numerus="yes">
        <source>%Ln GPU(s) chosen</source>
        <translation>
            <numerusform>%Ln GPU gewählt</numerusform>
            <numerusform>%Ln GPUs gewählt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more GPU(s) needed</source>
        <translation>
            <numerusform>%Ln weitere GPU nötig</numerusform>
            <numerusform>%Ln weitere GPUs nötig</numerusform>
        </translation>
    </message>
    <message>
        <source>Diagram of the shortfall</source>
        <translation>Diagramm des Fehlbedarfs</translation>
    </message>
    <message>
        <source>%1, against %2 usable.</source>
        <translation>%1, bei nutzbaren %2.</translation>
    </message>
    <message>
        <source>%1 usable in all</source>
        <translation>%1 insgesamt nutzbar</translation>
    </message>
    <message>
        <source>%1; %2.</source>
        <translation>%1; %2.</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>A tile is up to %L1 GPUs</source>
        <translation>Eine Kachel: bis zu %L1 GPUs</translation>
    </message>
</context>
<context>
    <name>Shortcuts</name>
    <message>
        <source>The text size is %1%.</source>
        <translation>Die Textgröße ist %1%.</translation>
    </message>
</context>
<context>
    <name>SimulateScreen</name>
    <message>
        <source>Answer the question first.</source>
        <translation>Beantworten Sie zuerst die Frage.</translation>
    </message>
    <message>
        <source>Simulate. %1 %2</source>
        <translation>Simulation. %1 %2</translation>
    </message>
    <message>
        <source>F6 moves to the question and the figure.</source>
        <translation>F6 wechselt zur Frage und zur Grafik.</translation>
    </message>
    <message>
        <source>Ctrl+Enter plays, Page Down steps and Ctrl+G says what a GPU holds. F6 moves to the settings and the figure.</source>
        <translation>Strg+Eingabe spielt ab, Bild ab geht einen Schritt, und Strg+G sagt, was eine GPU hält. F6 führt zu den Einstellungen und zur Grafik.</translation>
    </message>
    <message>
        <source>F6 moves to the puzzle, your program and the figure. Page Up steps back through the run.</source>
        <translation>F6 führt zum Rätsel, zu Ihrem Programm und zur Grafik. Bild auf geht im Lauf zurück.</translation>
    </message>
</context>
<context>
    <name>SingleGpuFigure</name>
    <message>
        <source>Kept back</source>
        <translation>Reserviert</translation>
    </message>
    <message>
        <source>For activations and buffers</source>
        <translation>Für Aktivierungen und Puffer</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Room for a larger model</source>
        <translation>Platz für ein größeres Modell</translation>
    </message>
    <message>
        <source>Adam&apos;s two averages and a precise copy of the weights</source>
        <translation>Adams zwei Mittelwerte und eine genaue Kopie der Gewichte</translation>
    </message>
    <message>
        <source>How each weight should change</source>
        <translation>Wie sich jedes Gewicht ändern soll</translation>
    </message>
    <message>
        <source>The model itself</source>
        <translation>Das Modell selbst</translation>
    </message>
    <message>
        <source>Diagram of one GPU</source>
        <translation>Diagramm einer GPU</translation>
    </message>
    <message>
        <source>%1 usable</source>
        <translation>%1 nutzbar</translation>
    </message>
    <message>
        <source>%1, %2 GiB: %3.</source>
        <translation>%1, %2 GiB: %3.</translation>
    </message>
    <message>
        <source>GiB</source>
        <translation>GiB</translation>
    </message>
</context>
<context>
    <name>SizingCard</name>
    <message>
        <source>Size a model</source>
        <translation>Modell auslegen</translation>
    </message>
    <message>
        <source>Weights only</source>
        <translation>Nur Gewichte</translation>
    </message>
    <message>
        <source>Training state</source>
        <translation>Trainingszustand</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Size it</source>
        <translation>Auslegen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Leave it empty for the cost model&apos;s estimate.</source>
        <translation>Für die Schätzung des Kostenmodells leer lassen.</translation>
    </message>
    <message>
        <source>Open in Plan</source>
        <translation>In Plan öffnen</translation>
    </message>
    <message>
        <source>What has to fit</source>
        <translation>Was passen muss</translation>
    </message>
    <message>
        <source>Backward pass (seconds)</source>
        <translation>Rückwärts (Sekunden)</translation>
    </message>
</context>
<context>
    <name>SlideContent</name>
    <message>
        <source>The slide</source>
        <translation>Die Folie</translation>
    </message>
    <message numerus="yes">
        <source>This screen has %1 frames. The slide goes through %Ln of them, one for each key press.</source>
        <translation>
            <numerusform>Diese Ansicht hat %1 Einzelbilder. Die Folie zeigt %Ln davon.</numerusform>
            <numerusform>Diese Ansicht hat %1 Einzelbilder. Die Folie zeigt %Ln davon, eines je Tastendruck.</numerusform>
        </translation>
    </message>
    <message>
        <source>From frame</source>
        <translation>Von Bild</translation>
    </message>
    <message>
        <source>To frame</source>
        <translation>Bis Bild</translation>
    </message>
    <message>
        <source>Change the figure…</source>
        <translation>Grafik ändern…</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Text beside the figure</source>
        <translation>Text neben der Grafik</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Eine je Zeile</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Right option</source>
        <translation>Richtige Option</translation>
    </message>
    <message>
        <source>What the picture shows</source>
        <translation>Was das Bild zeigt</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>Add a picture…</source>
        <translation>Bild hinzufügen…</translation>
    </message>
    <message>
        <source>**bold**, - list, # large, %1</source>
        <translation>**fett**, - Liste, # groß, %1</translation>
    </message>
</context>
<context>
    <name>SlideWords</name>
    <message>
        <source>Words</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>The point</source>
        <translation>Kernaussage</translation>
    </message>
    <message>
        <source>The audience reads this</source>
        <translation>Für das Publikum</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Only for you</source>
        <translation>Nur für Sie</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>A name begins one here</source>
        <translation>Ein Name beginnt hier einen</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>On the short path</source>
        <translation>Im kurzen Weg</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>Presentation</source>
        <translation>Präsentation</translation>
    </message>
    <message>
        <source>Leave the presentation</source>
        <translation>Präsentation beenden</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>The notes are hidden.</source>
        <translation>Die Notizen sind verborgen.</translation>
    </message>
    <message>
        <source>Go to a slide</source>
        <translation>Zu einer Folie gehen</translation>
    </message>
</context>
<context>
    <name>StageLanes</name>
    <message>
        <source>Down changes the lane, and Right follows it through time.</source>
        <translation>Pfeil nach unten wechselt die Spur, und Pfeil nach rechts folgt ihr durch die Zeit.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitplan</translation>
    </message>
</context>
<context>
    <name>StageMemoryPlot</name>
    <message>
        <source>Memory per stage</source>
        <translation>Speicher je Stufe</translation>
    </message>
    <message>
        <source>Capacity %1</source>
        <translation>Kapazität %1</translation>
    </message>
    <message>
        <source>parts of stage %1 below</source>
        <translation>Teile von Stufe %1 unten</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>The arrows explore it, and Enter opens the formulas.</source>
        <translation>Mit den Pfeiltasten erkunden. Eingabe öffnet die Formeln.</translation>
    </message>
</context>
<context>
    <name>StepParts</name>
    <message>
        <source>Step time</source>
        <translation>Schrittzeit</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The arrows explore it, and Enter opens the formulas.</source>
        <translation>Mit den Pfeiltasten erkunden. Eingabe öffnet die Formeln.</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Up and Down change it.</source>
        <translation>Mit Pfeil auf und ab ändern.</translation>
    </message>
</context>
<context>
    <name>StepsSlide</name>
    <message>
        <source>Sizing %1</source>
        <translation>Auslegung für %1</translation>
    </message>
    <message>
        <source>Training state</source>
        <translation>Trainingszustand</translation>
    </message>
    <message>
        <source>Weights only</source>
        <translation>Nur Gewichte</translation>
    </message>
</context>
<context>
    <name>StrategyGuide</name>
    <message>
        <source>Single GPU</source>
        <translation>Eine GPU</translation>
    </message>
    <message>
        <source>1 is yes, on one GPU</source>
        <translation>1: Ja, auf einer GPU</translation>
    </message>
    <message>
        <source>Everything stays on one card.</source>
        <translation>Alles bleibt auf einer Karte.</translation>
    </message>
    <message>
        <source>DP</source>
        <translation>DP</translation>
    </message>
    <message>
        <source>1 is yes</source>
        <translation>1: Ja</translation>
    </message>
    <message>
        <source>Data parallelism: each GPU has a full copy and its own share of the data.</source>
        <translation>Datenparallelität: Jede GPU hat eine volle Kopie und ihren Anteil der Daten.</translation>
    </message>
    <message>
        <source>ZeRO + DP</source>
        <translation>ZeRO + DP</translation>
    </message>
    <message>
        <source>2 is yes</source>
        <translation>2: Ja</translation>
    </message>
    <message>
        <source>ZeRO: the copies share out what training has to store, so each GPU keeps one slice.</source>
        <translation>ZeRO: Die Kopien teilen auf, was das Training speichern muss, und jede GPU behält ein Stück.</translation>
    </message>
    <message>
        <source>TP + DP</source>
        <translation>TP + DP</translation>
    </message>
    <message>
        <source>3 is yes</source>
        <translation>3: Ja</translation>
    </message>
    <message>
        <source>Tensor parallelism: GPUs on fast links split every layer between them.</source>
        <translation>Tensorparallelität: GPUs an schnellen Links teilen sich jede Schicht.</translation>
    </message>
    <message>
        <source>TP + PP + DP</source>
        <translation>TP + PP + DP</translation>
    </message>
    <message>
        <source>3 is no</source>
        <translation>3: Nein</translation>
    </message>
    <message>
        <source>Pipeline parallelism: the layers are also cut into stages, one after another.</source>
        <translation>Pipeline-Parallelität: Die Schichten werden zudem in eine Folge von Stufen geteilt.</translation>
    </message>
    <message>
        <source>The five strategies</source>
        <translation>Die fünf Strategien</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>Scheidet aus</translation>
    </message>
    <message>
        <source>If question %1</source>
        <translation>Bei Frage %1</translation>
    </message>
    <message>
        <source>%1. %2 %3.</source>
        <translation>%1. %2 %3.</translation>
    </message>
</context>
<context>
    <name>StudentTable</name>
    <message>
        <source>Students</source>
        <translation>Studierende</translation>
    </message>
    <message>
        <source>Find a student</source>
        <translation>Person suchen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Sort by name</source>
        <translation>Nach Namen sortieren</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Sort by score</source>
        <translation>Nach Punkten sortieren</translation>
    </message>
    <message>
        <source>No student matches.</source>
        <translation>Niemand passt dazu.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>This is the last.</source>
        <translation>Das ist das Ende.</translation>
    </message>
    <message>
        <source>This is the first.</source>
        <translation>Das ist der Anfang.</translation>
    </message>
</context>
<context>
    <name>TallyList</name>
    <message>
        <source>Transfers so far on GPU %1</source>
        <translation>Bisherige Transfers auf GPU %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>TaskList</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Missed by %L1 of %L2</source>
        <translation>Von %L1 der %L2 verfehlt</translation>
    </message>
    <message>
        <source>This is the last.</source>
        <translation>Das ist das Ende.</translation>
    </message>
    <message>
        <source>This is the first.</source>
        <translation>Das ist der Anfang.</translation>
    </message>
</context>
<context>
    <name>TensorScreen</name>
    <message>
        <source>Tensor. %1 %2</source>
        <translation>Tensor. %1 %2</translation>
    </message>
    <message>
        <source>F6 moves to the question and the figure.</source>
        <translation>F6 wechselt zur Frage und zur Grafik.</translation>
    </message>
    <message>
        <source>Dismiss the message</source>
        <translation>Meldung schließen</translation>
    </message>
    <message>
        <source>Reshuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>Ctrl+Enter plays, Page Down steps and Ctrl+G watches one GPU. F6 moves to the figure.</source>
        <translation>Strg+Eingabe spielt ab, Bild ab geht einen Schritt weiter, und Strg+G zeigt eine GPU allein. F6 wechselt zur Grafik.</translation>
    </message>
</context>
<context>
    <name>TensorToolbar</name>
    <message>
        <source>Mode and shape</source>
        <translation>Modus und Form</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Knobeln</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>MLP pair</source>
        <translation>MLP-Paar</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilung</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
</context>
<context>
    <name>TextBox</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>TextSheet</name>
    <message>
        <source>As text</source>
        <translation>Als Text</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>Alles kopieren</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>Als HTML speichern…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Down reads by line, and Right by word. H goes to the next heading, and T to the next table.</source>
        <translation>Abwärts liest zeilenweise, Rechts wortweise. H geht zur nächsten Überschrift und T zur nächsten Tabelle.</translation>
    </message>
</context>
<context>
    <name>TextSlide</name>
    <message>
        <source>This picture cannot be shown: %1</source>
        <translation>Dieses Bild kann nicht gezeigt werden: %1</translation>
    </message>
</context>
<context>
    <name>Tiling</name>
    <message>
        <source>GPU %L1</source>
        <translation>GPU %L1</translation>
    </message>
</context>
<context>
    <name>TimeAxis</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
</context>
<context>
    <name>TimelineFigure</name>
    <message>
        <source>Pipeline timeline</source>
        <translation>Pipeline-Zeitplan</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>PP bubble</source>
        <translation>PP-Blase</translation>
    </message>
    <message>
        <source>DP traffic and optimizer</source>
        <translation>DP-Verkehr und Optimierer</translation>
    </message>
    <message>
        <source>Down moves through the stages, and Right through their passes.</source>
        <translation>Abwärts geht durch die Stufen, Rechts durch ihre Durchläufe.</translation>
    </message>
</context>
<context>
    <name>TimingCard</name>
    <message>
        <source>Modelled time of a layer</source>
        <translation>Modellierte Zeit je Schicht</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Compute and communication</source>
        <translation>Rechnen und Kommunikation</translation>
    </message>
    <message>
        <source>%1, slower</source>
        <translation>%1, langsamer</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>Kommunikation</translation>
    </message>
</context>
<context>
    <name>TimingSlide</name>
    <message>
        <source>What splitting costs</source>
        <translation>Was Teilen kostet</translation>
    </message>
</context>
<context>
    <name>TogetherCard</name>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Schicht %1</translation>
    </message>
    <message>
        <source>Gradients %1</source>
        <translation>Gradienten %1</translation>
    </message>
    <message>
        <source>part, sum</source>
        <translation>Teil, Summe</translation>
    </message>
    <message>
        <source>in, out</source>
        <translation>ein, aus</translation>
    </message>
    <message>
        <source>Node %1 · GPU %2</source>
        <translation>Knoten %1 · GPU %2</translation>
    </message>
</context>
<context>
    <name>TogetherFigure</name>
    <message>
        <source>Stage %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>%1, with layers %2 and %3</source>
        <translation>%1, mit den Schichten %2 und %3</translation>
    </message>
    <message>
        <source>Replica %1</source>
        <translation>Replik %1</translation>
    </message>
    <message>
        <source>A row for each replica. Right goes through a stage&apos;s TP group, and on to the next stage.</source>
        <translation>Eine Zeile je Replik. Pfeil nach rechts geht durch die TP-Gruppe einer Stufe und weiter zur nächsten Stufe.</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Each GPU&apos;s share of its layers, and then what goes in and comes out. Each number comes with its working.</source>
        <translation>Der Anteil jeder GPU an ihren Schichten, dann was hineingeht und herauskommt. Zu jeder Zahl gehört ihr Rechenweg.</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>its links</source>
        <translation>ihre Links</translation>
    </message>
    <message>
        <source>joins the stages</source>
        <translation>verbindet die Stufen</translation>
    </message>
    <message>
        <source>joins the replicas</source>
        <translation>verbindet die Repliken</translation>
    </message>
    <message>
        <source>TP</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>PP</source>
        <translation>PP</translation>
    </message>
    <message>
        <source>DP</source>
        <translation>DP</translation>
    </message>
    <message>
        <source>splits a layer, within a node</source>
        <translation>teilt eine Schicht, in einem Knoten</translation>
    </message>
</context>
<context>
    <name>Toggle</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Top bar</source>
        <translation>Kopfleiste</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsmappe</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Folie</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Current screen</source>
        <translation>Aktuelle Ansicht</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
</context>
<context>
    <name>TopicBar</name>
    <message>
        <source>Topic and mode</source>
        <translation>Thema und Modus</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Knobeln</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
</context>
<context>
    <name>TopicSheet</name>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
</context>
<context>
    <name>TopologyPanel</name>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>Command output</source>
        <translation>Befehlsausgabe</translation>
    </message>
    <message>
        <source>Paste what nvidia-smi topo -m prints. You can add ibstat, ibnetdiscover and others below it.</source>
        <translation>Ausgabe von nvidia-smi topo -m einfügen. Darunter können ibstat, ibnetdiscover und andere folgen.</translation>
    </message>
    <message>
        <source>Files read: %1</source>
        <translation>Gelesene Dateien: %1</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Datei laden…</translation>
    </message>
    <message>
        <source>Presets…</source>
        <translation>Vorlagen…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Link matrix</source>
        <translation>Link-Matrix</translation>
    </message>
    <message>
        <source>Paste the output of nvidia-smi topo -m.</source>
        <translation>Fügen Sie die Ausgabe von nvidia-smi topo -m ein.</translation>
    </message>
</context>
<context>
    <name>TradeOffPage</name>
    <message>
        <source>Fits</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Zu groß</translation>
    </message>
</context>
<context>
    <name>TradeOffPlot</name>
    <message>
        <source>Step time against memory</source>
        <translation>Schrittzeit und Speicher</translation>
    </message>
    <message>
        <source>Peak memory per GPU (GiB)</source>
        <translation>Spitzenbedarf je GPU (GiB)</translation>
    </message>
</context>
<context>
    <name>TranscriptSheet</name>
    <message>
        <source>Transcript</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Recent announcements, newest first</source>
        <translation>Letzte Ansagen, neueste zuerst</translation>
    </message>
</context>
<context>
    <name>TransformerFigure</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>A row for each sublayer. Right follows the tokens through it.</source>
        <translation>Eine Zeile je Teilschicht. Rechts folgt den Tokens hindurch.</translation>
    </message>
    <message>
        <source>The layer</source>
        <translation>Die Schicht</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>Embedding</translation>
    </message>
    <message>
        <source>Output head</source>
        <translation>Ausgabekopf</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>Schichten</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Playback</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>The pass has not started.</source>
        <translation>Der Durchlauf hat nicht begonnen.</translation>
    </message>
    <message>
        <source>The pass is over.</source>
        <translation>Der Durchlauf ist zu Ende.</translation>
    </message>
    <message>
        <source>One GPU at a time</source>
        <translation>GPU für GPU</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Progress of the pass, in percent</source>
        <translation>Fortschritt des Durchlaufs, in Prozent</translation>
    </message>
</context>
<context>
    <name>TwinsSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>These layouts have the same TP, CP, PP and EP, and differ in their other settings. The fastest is first.</source>
        <translation>Diese Layouts haben dasselbe TP, CP, PP und EP und unterscheiden sich in den übrigen Einstellungen. Das schnellste steht oben.</translation>
    </message>
    <message>
        <source>Nothing fits with this TP, CP, PP and EP.</source>
        <translation>Mit diesem TP, CP, PP und EP passt nichts.</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>Layouts</translation>
    </message>
</context>
<context>
    <name>UnsavedSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>Änderungen speichern?</translation>
    </message>
    <message>
        <source>Keep for later</source>
        <translation>Für später behalten</translation>
    </message>
    <message>
        <source>The workspace has changes that are in no file. If you keep them for later, they stay on this computer.</source>
        <translation>Die Arbeitsmappe hat Änderungen, die in keiner Datei stehen. Wenn Sie sie für später behalten, bleiben sie auf diesem Computer.</translation>
    </message>
</context>
<context>
    <name>VerdictBody</name>
    <message numerus="yes">
        <source>Use %Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU nehmen</numerusform>
            <numerusform>%Ln GPUs nehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch it run</source>
        <translation>Ablauf ansehen</translation>
    </message>
    <message>
        <source>See one layer</source>
        <translation>Eine Schicht ansehen</translation>
    </message>
</context>
<context>
    <name>VerdictFigures</name>
    <message>
        <source>GiB</source>
        <translation>GiB</translation>
    </message>
    <message>
        <source>Memory per GPU</source>
        <translation>Speicher je GPU</translation>
    </message>
    <message>
        <source>Usable on all GPUs</source>
        <translation>Nutzbar auf allen GPUs</translation>
    </message>
    <message>
        <source>Total training memory</source>
        <translation>Trainingsspeicher gesamt</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Overhead</translation>
    </message>
    <message>
        <source>Compute %1</source>
        <translation>Rechnen %1</translation>
    </message>
</context>
<context>
    <name>VerdictSlide</name>
    <message>
        <source>%1 GiB per GPU</source>
        <translation>%1 GiB je GPU</translation>
    </message>
    <message>
        <source>%1 overhead</source>
        <translation>%1 Overhead</translation>
    </message>
</context>
<context>
    <name>WalkList</name>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln Schritt</numerusform>
            <numerusform>%Ln Schritte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WalkView</name>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln Frage</numerusform>
            <numerusform>%Ln Fragen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Shardwise shows how a model that is too large for one GPU is trained on many.</source>
        <translation>Shardwise zeigt, wie ein Modell, das für eine GPU zu groß ist, auf vielen trainiert wird.</translation>
    </message>
    <message>
        <source>%1 Ctrl+L starts the first lesson, and Esc hides this welcome.</source>
        <translation>%1 Strg+L beginnt die erste Lektion, und Esc blendet diese Begrüßung aus.</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Strg+L</translation>
    </message>
    <message>
        <source>Start the first lesson</source>
        <translation>Erste Lektion beginnen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>WhyReadout</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>WorkBars</name>
    <message>
        <source>scores on each GPU</source>
        <translation>Scores auf jeder GPU</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
</context>
<context>
    <name>WorkloadSheet</name>
    <message>
        <source>More settings of the server</source>
        <translation>Weitere Einstellungen des Servers</translation>
    </message>
</context>
<context>
    <name>WorkspaceSheet</name>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsmappe</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern als…</translation>
    </message>
    <message>
        <source>Go to it</source>
        <translation>Aufrufen</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Letzte Dateien</translation>
    </message>
    <message>
        <source>Export a figure…</source>
        <translation>Grafik exportieren…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Set aside (%L1)…</source>
        <translation>Beiseitegelegt (%L1)…</translation>
    </message>
    <message>
        <source>There is no slide yet.</source>
        <translation>Es gibt noch keine Folie.</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Strg+Umschalt+B</translation>
    </message>
    <message>
        <source>Edit the slides</source>
        <translation>Folien bearbeiten</translation>
    </message>
    <message>
        <source>A presentation is running.</source>
        <translation>Eine Präsentation läuft.</translation>
    </message>
    <message>
        <source>There is no slide yet. Ctrl+D adds what a screen shows, and Shift+F5 presents the slides.</source>
        <translation>Es gibt noch keine Folie. Strg+D übernimmt, was eine Ansicht zeigt, und Umschalt+F5 präsentiert die Folien.</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Folien</translation>
    </message>
</context>
<context>
    <name>ZeroFigure</name>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>Gradienten</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Schicht %1</translation>
    </message>
    <message>
        <source>A column for each GPU. Down goes through the blocks that it holds.</source>
        <translation>Eine Spalte je GPU. Pfeil nach unten geht durch die Blöcke, die sie hält.</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Weights, then gradients, then optimizer state. Each number comes with its working.</source>
        <translation>Gewichte, dann Gradienten, dann Optimiererzustand. Zu jeder Zahl gehört ihr Rechenweg.</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Dauerhaft</translation>
    </message>
    <message>
        <source>Held for now</source>
        <translation>Vorübergehend</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Not held</source>
        <translation>Nicht gehalten</translation>
    </message>
    <message>
        <source>GPU 0: %L1 numbers</source>
        <translation>GPU 0: %L1 Zahlen</translation>
    </message>
    <message>
        <source>%L1 without ZeRO</source>
        <translation>%L1 ohne ZeRO</translation>
    </message>
    <message>
        <source>Layer %1 of %2</source>
        <translation>Schicht %1 von %2</translation>
    </message>
    <message>
        <source>Without overlap</source>
        <translation>Ohne Überlappung</translation>
    </message>
    <message>
        <source>Timeline without overlap</source>
        <translation>Zeitleiste ohne Überlappung</translation>
    </message>
    <message>
        <source>With overlap</source>
        <translation>Mit Überlappung</translation>
    </message>
</context>
<context>
    <name>shardwise::Announcer</name>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>shardwise::Asker</name>
    <message>
        <source>Right: %1.</source>
        <translation>Richtig: %1.</translation>
    </message>
    <message>
        <source>Not quite. The answer: %1.</source>
        <translation>Nicht ganz. Die Lösung: %1.</translation>
    </message>
    <message>
        <source>The answer: %1.</source>
        <translation>Die Lösung: %1.</translation>
    </message>
    <message>
        <source>Not quite. Try again, or show the answer.</source>
        <translation>Nicht ganz. Noch mal versuchen oder die Lösung zeigen.</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Tipp: %1</translation>
    </message>
</context>
<context>
    <name>shardwise::AssignmentEditor</name>
    <message>
        <source>Its solution is public</source>
        <translation>Die Lösung ist öffentlich</translation>
    </message>
    <message>
        <source>Your own puzzle</source>
        <translation>Ihr eigenes Rätsel</translation>
    </message>
    <message>
        <source>New question</source>
        <translation>Neue Frage</translation>
    </message>
    <message>
        <source>Your own question</source>
        <translation>Ihre eigene Frage</translation>
    </message>
    <message>
        <source>Set homework.</source>
        <translation>Hausaufgabe stellen.</translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln question(s).</source>
        <translation>
            <numerusform>Sie hat %Ln Frage.</numerusform>
            <numerusform>Sie hat %Ln Fragen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your copy is saved.</source>
        <translation>Ihr Exemplar ist gespeichert.</translation>
    </message>
    <message>
        <source>It is now question %1.</source>
        <translation>Sie ist jetzt Frage %1.</translation>
    </message>
    <message>
        <source>Removed “%1”. Undo brings it back.</source>
        <translation>„%1“ ist entfernt. Rückgängig holt es zurück.</translation>
    </message>
    <message>
        <source>An assignment can have at most %1 questions.</source>
        <translation>Ein Aufgabenblatt kann höchstens %1 Fragen haben.</translation>
    </message>
    <message>
        <source>“%1” is question %2.</source>
        <translation>„%1“ ist Frage %2.</translation>
    </message>
    <message>
        <source>Open a puzzle</source>
        <translation>Ein Rätsel öffnen</translation>
    </message>
    <message>
        <source>Puzzles (*.json)</source>
        <translation>Rätsel (*.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Anyone can see this puzzle&apos;s solution in Build. For marks that count, write a puzzle of your own.</source>
        <translation>Die Lösung dieses Rätsels kann jeder in „Bauen“ sehen. Wenn die Punkte zählen sollen, schreiben Sie ein eigenes.</translation>
    </message>
    <message>
        <source>The students&apos; copy has neither its hints nor its solution.</source>
        <translation>Das Exemplar der Studierenden enthält weder Hinweise noch Lösung.</translation>
    </message>
    <message>
        <source>Each student gets a link matrix of their own.</source>
        <translation>Jede Person bekommt eine eigene Verbindungsmatrix.</translation>
    </message>
    <message>
        <source>Each student gets numbers of their own.</source>
        <translation>Jede Person bekommt eigene Zahlen.</translation>
    </message>
    <message>
        <source>Give the assignment a title.</source>
        <translation>Geben Sie dem Aufgabenblatt einen Titel.</translation>
    </message>
    <message>
        <source>Add a question.</source>
        <translation>Fügen Sie eine Frage hinzu.</translation>
    </message>
    <message>
        <source>Question %1: %2</source>
        <translation>Frage %1: %2</translation>
    </message>
    <message>
        <source>The assignment</source>
        <translation>Das Aufgabenblatt</translation>
    </message>
    <message>
        <source>Save your copy, with the answers</source>
        <translation>Ihr Exemplar mit den Antworten speichern</translation>
    </message>
    <message>
        <source>Assignments (*.json)</source>
        <translation>Aufgabenblätter (*.json)</translation>
    </message>
    <message>
        <source>teacher</source>
        <translation>Lehrkraft</translation>
    </message>
    <message>
        <source>Save the students&apos; copy</source>
        <translation>Das Exemplar der Studierenden speichern</translation>
    </message>
    <message>
        <source>Save a page for one student</source>
        <translation>Eine Seite für eine Person speichern</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>for</source>
        <translation>für</translation>
    </message>
    <message>
        <source>That file is your copy, which has the answers. Choose another name.</source>
        <translation>Diese Datei ist Ihr Exemplar mit den Antworten. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Zurückgenommen.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>Wiederhergestellt.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
</context>
<context>
    <name>shardwise::BuildView</name>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Update</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>Ihr Programm</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>waits at card %1</source>
        <translation>wartet bei Karte %1</translation>
    </message>
    <message>
        <source>stops at card %1</source>
        <translation>stoppt bei Karte %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>activations %1</source>
        <translation>Aktivierungen %1</translation>
    </message>
    <message>
        <source>memory %1</source>
        <translation>Speicher %1</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Zeile %1: %2.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>out</source>
        <comment>the errors at the output</comment>
        <translation>aus</translation>
    </message>
    <message>
        <source>in</source>
        <comment>the model&apos;s input</comment>
        <translation>ein</translation>
    </message>
    <message>
        <source>Needed, and not held</source>
        <translation>Gebraucht, aber nicht gehalten</translation>
    </message>
    <message>
        <source>Differs between the GPUs</source>
        <translation>Zwischen den GPUs verschieden</translation>
    </message>
    <message>
        <source>Differs from one GPU</source>
        <translation>Anders als auf einer GPU</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>Ziel %1</translation>
    </message>
    <message>
        <source>L%1</source>
        <comment>layer</comment>
        <translation>S%1</translation>
    </message>
    <message>
        <source>Waits for ever</source>
        <translation>Wartet ewig</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>%1, on stage %2</source>
        <translation>%1, auf Stufe %2</translation>
    </message>
    <message>
        <source>The run goes no further</source>
        <translation>Der Lauf kommt nicht weiter</translation>
    </message>
</context>
<context>
    <name>shardwise::Builder</name>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Move a card, take one away or add one, and see what becomes of the step.</source>
        <translation>Verschieben, entfernen oder ergänzen Sie eine Karte, und finden Sie heraus, was aus dem Schritt wird.</translation>
    </message>
    <message>
        <source>A line is unreadable</source>
        <translation>Eine Zeile ist unlesbar</translation>
    </message>
    <message>
        <source>%1: %2, met.</source>
        <translation>%1: %2, erfüllt.</translation>
    </message>
    <message>
        <source>%1: %2, not met.</source>
        <translation>%1: %2, nicht erfüllt.</translation>
    </message>
    <message>
        <source>Puzzle %1: %2</source>
        <translation>Rätsel %1: %2</translation>
    </message>
    <message>
        <source>The program is as it began. Undo brings yours back.</source>
        <translation>Das Programm ist wie zu Beginn. Rückgängig holt Ihres zurück.</translation>
    </message>
    <message>
        <source>Open a puzzle</source>
        <translation>Ein Rätsel öffnen</translation>
    </message>
    <message>
        <source>Puzzles (*.json)</source>
        <translation>Rätsel (*.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The solution is in place. Undo brings your program back.</source>
        <translation>Die Lösung ist eingesetzt. Rückgängig holt Ihr Programm zurück.</translation>
    </message>
</context>
<context>
    <name>shardwise::CalibrationForm</name>
    <message>
        <source>Give what you measured of %1, with %2, as %3. The estimate is %4 a step, and a peak of %5.</source>
        <translation>Geben Sie an, was Sie für %1 gemessen haben, mit %2, als %3. Geschätzt sind %4 je Schritt und eine Spitze von %5.</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>Schrittzeit</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Peak reserved memory</source>
        <translation>Reservierte Spitze</translation>
    </message>
    <message>
        <source>Peak allocated memory</source>
        <translation>Belegte Spitze</translation>
    </message>
    <message>
        <source>GiB</source>
        <translation>GiB</translation>
    </message>
    <message>
        <source>That step is so far from the estimate that it must be of another job. Check the batch and the length.</source>
        <translation>Dieser Schritt liegt so weit von der Schätzung, dass er zu einem anderen Job gehören muss. Prüfen Sie Batch und Länge.</translation>
    </message>
    <message>
        <source>The model&apos;s state alone takes %1, so that peak must be of another layout.</source>
        <translation>Schon der Zustand des Modells belegt %1, also muss diese Spitze zu einem anderen Layout gehören.</translation>
    </message>
    <message>
        <source>That peak is more than this GPU has.</source>
        <translation>Diese Spitze ist mehr, als diese GPU hat.</translation>
    </message>
    <message>
        <source>Give a step time, a peak, or both.</source>
        <translation>Geben Sie eine Schrittzeit, eine Spitze oder beides an.</translation>
    </message>
    <message>
        <source>At most %1 measurements are kept. Remove one first.</source>
        <translation>Höchstens %1 Messungen werden behalten. Entfernen Sie zuerst eine.</translation>
    </message>
    <message>
        <source>The estimates are corrected: %1.</source>
        <translation>Die Schätzungen sind korrigiert: %1.</translation>
    </message>
    <message>
        <source>%1 on %2 × %3 took %4, which gives %5.</source>
        <translation>%1 auf %2 × %3 brauchte %4, das ergibt %5.</translation>
    </message>
    <message>
        <source>The measurement is removed.</source>
        <translation>Die Messung ist entfernt.</translation>
    </message>
</context>
<context>
    <name>shardwise::CardList</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>It goes wrong here.</source>
        <translation>Hier geht es schief.</translation>
    </message>
    <message>
        <source>Added %1 as card %2.</source>
        <translation>%1 als Karte %2 hinzugefügt.</translation>
    </message>
    <message>
        <source>This is the first.</source>
        <translation>Das ist der Anfang.</translation>
    </message>
    <message>
        <source>This is the last.</source>
        <translation>Das ist das Ende.</translation>
    </message>
    <message>
        <source>Moved before %1.</source>
        <translation>Vor %1 verschoben.</translation>
    </message>
    <message>
        <source>Moved after %1.</source>
        <translation>Hinter %1 verschoben.</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>%1 entfernt.</translation>
    </message>
    <message>
        <source>This card has no number to change.</source>
        <translation>Diese Karte hat keine Nummer zum Ändern.</translation>
    </message>
</context>
<context>
    <name>shardwise::Checklist</name>
    <message>
        <source>Not oversubscribed</source>
        <translation>Nicht überbucht</translation>
    </message>
    <message>
        <source>Oversubscribed %1 to 1</source>
        <translation>%1 zu 1 überbucht</translation>
    </message>
    <message>
        <source>Traffic that leaves a node is far slower than traffic inside it.</source>
        <translation>Verkehr, der einen Knoten verlässt, ist weit langsamer als der darin.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Groups of %1</source>
        <translation>Gruppen zu je %1</translation>
    </message>
    <message>
        <source>TP exchanges data in every layer, so it has to stay inside one group.</source>
        <translation>TP kommuniziert in jeder Schicht und muss daher in einer Gruppe bleiben.</translation>
    </message>
    <message>
        <source>%1 Gb/s, or %2</source>
        <translation>%1 Gb/s oder %2</translation>
    </message>
    <message>
        <source>Gradients and pipeline stages cross the network.</source>
        <translation>Gradienten und Pipeline-Stufen nutzen das Netz.</translation>
    </message>
    <message>
        <source>The GPUs that TP and PP leave over hold more copies of the model (DP).</source>
        <translation>Was TP und PP davon übrig lassen, wird zu DP.</translation>
    </message>
    <message>
        <source>Nodes under different leaves share the uplinks, which slows their traffic in the estimates.</source>
        <translation>Knoten unter verschiedenen Leaves teilen sich die Uplinks, was ihren Verkehr in den Schätzungen bremst.</translation>
    </message>
    <message>
        <source>%1; all-reduces at %2</source>
        <translation>%1; All-Reduce mit %2</translation>
    </message>
    <message>
        <source>All-reduces at %1</source>
        <translation>All-Reduce mit %1</translation>
    </message>
</context>
<context>
    <name>shardwise::ClusterInput</name>
    <message>
        <source>Add a file of command output</source>
        <translation>Datei mit Befehlsausgabe hinzufügen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>a long paste</source>
        <translation>langer eingefügter Text</translation>
    </message>
</context>
<context>
    <name>shardwise::ClusterViewModel</name>
    <message>
        <source>No cluster yet</source>
        <translation>Noch kein Cluster</translation>
    </message>
    <message>
        <source>Links unknown</source>
        <translation>Links unbekannt</translation>
    </message>
    <message>
        <source>Largest TP: %1</source>
        <translation>Größtes TP: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln adapter(s)</source>
        <translation>
            <numerusform>%Ln Adapter</numerusform>
            <numerusform>%Ln Adapter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln Knoten</numerusform>
            <numerusform>%Ln Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>Speeds are those of %1.</source>
        <translation>Die Raten gelten für %1.</translation>
    </message>
    <message>
        <source>The link matrix. %1</source>
        <translation>Die Link-Matrix. %1</translation>
    </message>
    <message>
        <source>The node as a graph. %1</source>
        <translation>Der Knoten als Graph. %1</translation>
    </message>
    <message>
        <source>The network&apos;s switches.</source>
        <translation>Die Switches des Netzes.</translation>
    </message>
    <message>
        <source>Sizing %1.</source>
        <translation>Auslegung für %1.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Every screen now uses %1 × %2.</source>
        <translation>Alle Ansichten nutzen jetzt %1 × %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln caution(s).</source>
        <translation>
            <numerusform>%Ln Hinweis.</numerusform>
            <numerusform>%Ln Hinweise.</numerusform>
        </translation>
    </message>
    <message>
        <source>F2 reads the findings.</source>
        <translation>F2 liest die Befunde vor.</translation>
    </message>
    <message>
        <source>No cluster yet. Tab leads to presets.</source>
        <translation>Noch kein Cluster. Tab führt zu Vorlagen.</translation>
    </message>
</context>
<context>
    <name>shardwise::CodeListing</name>
    <message>
        <source>Code line %1: %2</source>
        <translation>Codezeile %1: %2</translation>
    </message>
    <message>
        <source>Save as a script</source>
        <translation>Als Skript speichern</translation>
    </message>
    <message>
        <source>Python scripts (*.py)</source>
        <translation>Python-Skripte (*.py)</translation>
    </message>
</context>
<context>
    <name>shardwise::CollectiveView</name>
    <message>
        <source>from GPU %1</source>
        <translation>von GPU %1</translation>
    </message>
    <message>
        <source>all GPUs</source>
        <translation>alle GPUs</translation>
    </message>
    <message>
        <source>GPUs %1</source>
        <translation>GPUs %1</translation>
    </message>
</context>
<context>
    <name>shardwise::ComparePage</name>
    <message>
        <source>At your prices</source>
        <translation>Zu Ihren Preisen</translation>
    </message>
    <message>
        <source>Without prices</source>
        <translation>Ohne Preise</translation>
    </message>
    <message>
        <source>%1, with a deadline of %2</source>
        <translation>%1, mit einer Frist von %2</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>The comparison was cancelled</source>
        <translation>Der Vergleich wurde abgebrochen</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Modell wählen</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>no count has room</source>
        <translation>keine Anzahl passt</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>kein Preis</translation>
    </message>
    <message>
        <source>a tight fit</source>
        <translation>passt knapp</translation>
    </message>
    <message>
        <source>%1: %2, for %3. %4. The fewest that fit: %5.</source>
        <translation>%1: %2, für %3. %4. Mindestens nötig: %5.</translation>
    </message>
    <message>
        <source>F2 says more.</source>
        <translation>F2 sagt mehr.</translation>
    </message>
    <message>
        <source>%1, for a million tokens to %2 at once</source>
        <translation>%1, für eine Million Tokens an %2 zugleich</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>zu langsam</translation>
    </message>
    <message>
        <source>Cost of a million tokens against each user&apos;s speed</source>
        <translation>Kosten einer Million Tokens gegen das Tempo je Nutzer</translation>
    </message>
    <message>
        <source>GPU-hours for a million tokens against each user&apos;s speed</source>
        <translation>GPU-Stunden für eine Million Tokens gegen das Tempo je Nutzer</translation>
    </message>
    <message>
        <source>Cost against time to finish</source>
        <translation>Kosten und Dauer</translation>
    </message>
    <message>
        <source>GPU-hours against time to finish</source>
        <translation>GPU-Stunden und Dauer</translation>
    </message>
</context>
<context>
    <name>shardwise::ContextView</name>
    <message>
        <source>In contiguous order, the busiest has %1.</source>
        <translation>Am Stück verteilt hat die vollste %1.</translation>
    </message>
    <message>
        <source>In zigzag order, the busiest has %1.</source>
        <translation>Im Zickzack verteilt hat die vollste %1.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>+ %1 values</source>
        <translation>+ %1 Values</translation>
    </message>
    <message>
        <source>+ %1 × %2 of %3</source>
        <translation>+ %1 × %2 von %3</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Bisher</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
</context>
<context>
    <name>shardwise::DecideViewModel</name>
    <message>
        <source>a model size</source>
        <translation>eine Modellgröße</translation>
    </message>
    <message>
        <source>a GPU count</source>
        <translation>eine GPU-Anzahl</translation>
    </message>
    <message>
        <source>a GPU type</source>
        <translation>einen GPU-Typ</translation>
    </message>
    <message>
        <source>Choose %1 first.</source>
        <translation>Wählen Sie zuerst %1.</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 Parameter</translation>
    </message>
    <message>
        <source>%1. Training takes %2 GiB; %3 is usable on each GPU.</source>
        <translation>%1. Das Training braucht %2 GiB; je GPU sind %3 nutzbar.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Wahl</translation>
    </message>
    <message>
        <source>%1: %2. F2 says more.</source>
        <translation>%1: %2. F2 sagt mehr.</translation>
    </message>
    <message>
        <source>%1. Ctrl+Enter evaluates. F2 says more.</source>
        <translation>%1. Strg+Eingabe wertet aus. F2 sagt mehr.</translation>
    </message>
</context>
<context>
    <name>shardwise::DeckEditor</name>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>long path only</source>
        <translation>nur im langen Weg</translation>
    </message>
    <message>
        <source>Section: %1</source>
        <translation>Abschnitt: %1</translation>
    </message>
    <message>
        <source>The slides: %1. Esc goes back.</source>
        <translation>Die Folien: %1. Esc geht zurück.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln slide(s)</source>
        <translation>
            <numerusform>%Ln Folie</numerusform>
            <numerusform>%Ln Folien</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, or %2 by the short path</source>
        <translation>%1 oder %2 auf dem kurzen Weg</translation>
    </message>
    <message>
        <source>New slide</source>
        <translation>Neue Folie</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sie sind dran</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>%1 entfernt.</translation>
    </message>
    <message>
        <source>This is the first.</source>
        <translation>Das ist der Anfang.</translation>
    </message>
    <message>
        <source>This is the last.</source>
        <translation>Das ist das Ende.</translation>
    </message>
    <message>
        <source>%1 is now in section %2.</source>
        <translation>%1 ist jetzt in Abschnitt %2.</translation>
    </message>
    <message>
        <source>%1 is now number %2.</source>
        <translation>%1 ist jetzt Nummer %2.</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Give up to %1 options of up to %2 characters.</source>
        <translation>Geben Sie bis zu %1 Optionen mit bis zu %2 Zeichen an.</translation>
    </message>
    <message>
        <source>This is %1 characters, and the limit is %2.</source>
        <translation>Das sind %1 Zeichen, und die Grenze ist %2.</translation>
    </message>
    <message>
        <source>This cannot be empty.</source>
        <translation>Das darf nicht leer sein.</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Ein Bild wählen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>Bilder (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Describe the picture in up to %1 characters, for those who cannot see it.</source>
        <translation>Beschreiben Sie das Bild in bis zu %1 Zeichen, für alle, die es nicht sehen können.</translation>
    </message>
    <message>
        <source>The picture is on the slide.</source>
        <translation>Das Bild ist auf der Folie.</translation>
    </message>
    <message>
        <source>The picture is removed.</source>
        <translation>Das Bild ist entfernt.</translation>
    </message>
    <message>
        <source>%1 Change the figure, and then press Ctrl+D to keep it.</source>
        <translation>%1 Ändern Sie die Grafik, und übernehmen Sie sie dann mit Strg+D.</translation>
    </message>
    <message>
        <source>The slide has the changed figure.</source>
        <translation>Die Folie hat die geänderte Grafik.</translation>
    </message>
</context>
<context>
    <name>shardwise::Director</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>shardwise::ExpertsView</name>
    <message>
        <source>Route</source>
        <translation>Routing</translation>
    </message>
    <message>
        <source>R</source>
        <comment>route</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>EP</source>
        <translation>EP</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>With the skewed router it takes %1.</source>
        <translation>Mit dem schiefen Router braucht sie %1.</translation>
    </message>
    <message>
        <source>With the even router it takes %1.</source>
        <translation>Mit dem gleichmäßigen Router braucht sie %1.</translation>
    </message>
    <message>
        <source>Token %1, expert %2</source>
        <translation>Token %1, Experte %2</translation>
    </message>
    <message>
        <source>It waits for the busiest GPU</source>
        <translation>Sie wartet auf die vollste GPU</translation>
    </message>
    <message>
        <source>GPU %1.</source>
        <translation>GPU %1.</translation>
    </message>
    <message>
        <source>The experts compute</source>
        <translation>Die Experten rechnen</translation>
    </message>
    <message>
        <source>Send back</source>
        <translation>Zurücksenden</translation>
    </message>
</context>
<context>
    <name>shardwise::FigureExport</name>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Das Bild ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Save the figure</source>
        <translation>Grafik speichern</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Bilder (*.png)</translation>
    </message>
    <message>
        <source>figure.png</source>
        <translation>figure.png</translation>
    </message>
</context>
<context>
    <name>shardwise::GenerationView</name>
    <message>
        <source>Prefill</source>
        <translation>Prefill</translation>
    </message>
    <message>
        <source>Decoding</source>
        <translation>Decoding</translation>
    </message>
    <message>
        <source>%1, each with %2 tokens of prompt and %3 of answer</source>
        <translation>%1, jeweils mit %2 Tokens Prompt und %3 Antwort</translation>
    </message>
    <message>
        <source>Tokens a second, each</source>
        <translation>Tokens/s je Nutzer</translation>
    </message>
    <message>
        <source>Tokens a second, in all</source>
        <translation>Tokens/s insgesamt</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>Reading the weights</source>
        <translation>Das Lesen der Gewichte</translation>
    </message>
    <message>
        <source>Reading the cache</source>
        <translation>Das Lesen des Caches</translation>
    </message>
    <message>
        <source>Each GPU holds %1 of weights and %2 of KV cache.</source>
        <translation>Jede GPU hält %1 Gewichte und %2 KV-Cache.</translation>
    </message>
    <message>
        <source>The prefill</source>
        <translation>Das Prefill</translation>
    </message>
    <message>
        <source>Token %1 of the answer</source>
        <translation>Token %1 der Antwort</translation>
    </message>
    <message>
        <source>All the tokens of a prompt go through the model together. Their keys and values stay in the cache, and the first token of the answer comes out.</source>
        <translation>Alle Tokens eines Prompts laufen gemeinsam durch das Modell. Ihre Keys und Values bleiben im Cache, und das erste Token der Antwort kommt heraus.</translation>
    </message>
    <message>
        <source>Only the newest token of each user goes through the model. Attention takes the others from the cache. The weights are read once for all the users.</source>
        <translation>Nur das neueste Token jedes Nutzers läuft durch das Modell. Die anderen nimmt die Attention aus dem Cache. Die Gewichte werden für alle Nutzer einmal gelesen.</translation>
    </message>
    <message>
        <source>Each token has added its key and its value in every layer, and each pass reads the cache again. It now takes %1 on each GPU.</source>
        <translation>Jedes Token hat in jeder Schicht seinen Key und seinen Value hinzugefügt, und jeder Durchlauf liest den Cache erneut. Er belegt jetzt %1 auf jeder GPU.</translation>
    </message>
    <message>
        <source>Arithmetic sets the pace: %1, against %2 of reading.</source>
        <translation>Die Arithmetik bestimmt das Tempo: %1, gegen %2 Lesen.</translation>
    </message>
    <message>
        <source>Memory sets the pace: %2 of reading, against %1 of arithmetic.</source>
        <translation>Der Speicher bestimmt das Tempo: %2 Lesen, gegen %1 Arithmetik.</translation>
    </message>
    <message>
        <source>A model writes its answer one token at a time, and each token needs a whole forward pass. The prompts have arrived, and the cache is empty.</source>
        <translation>Ein Modell schreibt seine Antwort Token für Token, und jedes braucht einen ganzen Vorwärtsdurchlauf. Die Prompts sind da, und der Cache ist leer.</translation>
    </message>
    <message>
        <source>With traffic and fixed costs, the last pass took %1 and wrote a token for each of %2.</source>
        <translation>Mit Verkehr und festem Aufwand dauerte der letzte Durchlauf %1 und schrieb für %2 je ein Token.</translation>
    </message>
    <message>
        <source>All this does not fit the GPUs: it needs more TP or fewer users.</source>
        <translation>All das passt nicht auf die GPUs: Es braucht mehr TP oder weniger Nutzer.</translation>
    </message>
    <message>
        <source>What takes longer in the prefill?</source>
        <translation>Was dauert im Prefill länger?</translation>
    </message>
    <message>
        <source>What takes longer in the pass for the second token?</source>
        <translation>Was dauert im Durchlauf für das zweite Token länger?</translation>
    </message>
    <message>
        <source>The arithmetic</source>
        <translation>Die Arithmetik</translation>
    </message>
    <message>
        <source>Reading from memory</source>
        <translation>Das Lesen aus dem Speicher</translation>
    </message>
    <message>
        <source>A weight is read once in a pass, and multiplied once for each of its tokens.</source>
        <translation>Ein Gewicht wird in einem Durchlauf einmal gelesen und für jedes seiner Tokens einmal multipliziert.</translation>
    </message>
    <message>
        <source>The answers are complete</source>
        <translation>Die Antworten sind fertig</translation>
    </message>
    <message>
        <source>Prefill of all prompts</source>
        <translation>Prefill aller Prompts</translation>
    </message>
</context>
<context>
    <name>shardwise::Homework</name>
    <message>
        <source>Discarded %1.</source>
        <translation>Verworfen: %1.</translation>
    </message>
    <message>
        <source>this is the students&apos; copy. Marking needs the teacher&apos;s.</source>
        <translation>das ist das Exemplar der Studierenden. Zum Bewerten braucht es das der Lehrkraft.</translation>
    </message>
    <message>
        <source>Open an assignment</source>
        <translation>Aufgabenblatt öffnen</translation>
    </message>
    <message>
        <source>Assignments (*.json)</source>
        <translation>Aufgabenblätter (*.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>You are setting it, and have not saved it.</source>
        <translation>Sie stellen es gerade und haben es nicht gespeichert.</translation>
    </message>
    <message>
        <source>To mark or edit, from %1.</source>
        <translation>Zum Bewerten oder Bearbeiten, aus %1.</translation>
    </message>
</context>
<context>
    <name>shardwise::JobForm</name>
    <message>
        <source>The framework is now: %1.</source>
        <translation>Das Framework ist jetzt: %1.</translation>
    </message>
    <message>
        <source>The run is %1 steps of %2 tokens.</source>
        <translation>Der Lauf hat %1 Schritte zu %2 Tokens.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Pinned: %1.</source>
        <translation>Festgelegt: %1.</translation>
    </message>
    <message>
        <source>%1 has no FP8</source>
        <translation>%1 hat kein FP8</translation>
    </message>
    <message>
        <source>trains %1 of the weights</source>
        <translation>trainiert %1 der Gewichte</translation>
    </message>
    <message>
        <source>%1, assumed</source>
        <translation>%1, angenommen</translation>
    </message>
    <message>
        <source>%1 examples × %2 epochs × %3 tokens.</source>
        <translation>%1 Beispiele × %2 Epochen × %3 Tokens.</translation>
    </message>
    <message>
        <source>pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Serve</source>
        <translation>Inferenz</translation>
    </message>
</context>
<context>
    <name>shardwise::LayoutForm</name>
    <message>
        <source>Any</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Leave it empty to search it.</source>
        <translation>Leer lassen, um danach zu suchen.</translation>
    </message>
</context>
<context>
    <name>shardwise::LearnViewModel</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Erledigt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln Schritt</numerusform>
            <numerusform>%Ln Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Nicht versucht</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 von %2 richtig</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Lektion öffnen</translation>
    </message>
    <message>
        <source>Lessons (*.json)</source>
        <translation>Lektionen (*.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Your progress is cleared.</source>
        <translation>Ihr Fortschritt ist gelöscht.</translation>
    </message>
    <message numerus="yes">
        <source>Learn. %Ln lesson(s) and a self-check. Enter starts a lesson, and F4 opens the glossary.</source>
        <translation>
            <numerusform>Lernen. %Ln Lektion und ein Selbsttest. Eingabe startet eine Lektion, F4 öffnet das Glossar.</numerusform>
            <numerusform>Lernen. %Ln Lektionen und ein Selbsttest. Eingabe startet eine Lektion, F4 öffnet das Glossar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the lesson.</source>
        <translation>Die Lektion wird gelesen.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>%1. F2 reads the question.</source>
        <translation>%1. F2 liest die Frage vor.</translation>
    </message>
    <message>
        <source>Enter starts the lesson.</source>
        <translation>Eingabe beginnt die Lektion.</translation>
    </message>
    <message>
        <source>Removed %1 from the list. Its file is untouched.</source>
        <translation>%1 wurde aus der Liste entfernt. Die Datei bleibt unberührt.</translation>
    </message>
</context>
<context>
    <name>shardwise::LectureClock</name>
    <message numerus="yes">
        <source>of %Ln minute(s)</source>
        <translation>
            <numerusform>von %Ln Minute</numerusform>
            <numerusform>von %Ln Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) behind</source>
        <translation>
            <numerusform>%Ln Minute im Rückstand</numerusform>
            <numerusform>%Ln Minuten im Rückstand</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) ahead</source>
        <translation>
            <numerusform>%Ln Minute voraus</numerusform>
            <numerusform>%Ln Minuten voraus</numerusform>
        </translation>
    </message>
    <message>
        <source>On time</source>
        <translation>Im Zeitplan</translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) gone.</source>
        <translation>
            <numerusform>%Ln Minute vergangen.</numerusform>
            <numerusform>%Ln Minuten vergangen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shardwise::LessonPlayer</name>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Schritt %1 von %2: %3</translation>
    </message>
    <message>
        <source>You have left %1. It will go on from this step.</source>
        <translation>Sie haben „%1“ verlassen. Es geht später bei diesem Schritt weiter.</translation>
    </message>
    <message>
        <source>Your result comes once the lesson&apos;s searches have ended.</source>
        <translation>Ihr Ergebnis kommt, sobald die Suchen der Lektion beendet sind.</translation>
    </message>
    <message>
        <source>F9 goes to the figure and back.</source>
        <translation>F9 geht zur Grafik und zurück.</translation>
    </message>
</context>
<context>
    <name>shardwise::Marker</name>
    <message>
        <source>there is no hand-in here.</source>
        <translation>hier liegt keine Abgabe.</translation>
    </message>
    <message>
        <source>Choose the folder of hand-ins</source>
        <translation>Ordner der Abgaben wählen</translation>
    </message>
    <message>
        <source>Marking the hand-ins.</source>
        <translation>Die Abgaben werden bewertet.</translation>
    </message>
    <message>
        <source>Open your copy of an assignment to mark it.</source>
        <translation>Öffnen Sie Ihr Exemplar eines Aufgabenblatts, um es zu bewerten.</translation>
    </message>
    <message>
        <source>These hand-ins are for “%1”. Open your copy of it to mark them.</source>
        <translation>Diese Abgaben gehören zu „%1“. Öffnen Sie Ihr Exemplar davon, um sie zu bewerten.</translation>
    </message>
    <message>
        <source>Their answer: %1</source>
        <translation>Gegebene Antwort: %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>Punkte speichern</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Choose a folder for the feedback</source>
        <translation>Ordner für die Rückmeldungen wählen</translation>
    </message>
    <message>
        <source>Saving the feedback.</source>
        <translation>Die Rückmeldungen werden gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln page(s) of feedback in %1.</source>
        <translation>
            <numerusform>%Ln Seite mit Rückmeldung in %1 gespeichert.</numerusform>
            <numerusform>%Ln Seiten mit Rückmeldung in %1 gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop the folder of hand-ins here, or add it.</source>
        <translation>Legen Sie den Ordner der Abgaben hier ab, oder fügen Sie ihn hinzu.</translation>
    </message>
</context>
<context>
    <name>shardwise::NodeMap</name>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>CPU %1</source>
        <translation>CPU %1</translation>
    </message>
    <message>
        <source>NUMA %1</source>
        <translation>NUMA %1</translation>
    </message>
    <message>
        <source>NUMA ?</source>
        <translation>NUMA ?</translation>
    </message>
    <message numerus="yes">
        <source>%Ln NIC(s)</source>
        <translation>
            <numerusform>%Ln NIC</numerusform>
            <numerusform>%Ln NICs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, on %2.</source>
        <translation>%1, an %2.</translation>
    </message>
    <message>
        <source>a PCIe switch</source>
        <translation>einem PCIe-Switch</translation>
    </message>
    <message>
        <source>A PCIe switch on %1, for GPUs %2.</source>
        <translation>Ein PCIe-Switch an %1, für die GPUs %2.</translation>
    </message>
    <message>
        <source>%1, with %2.</source>
        <translation>%1, mit %2.</translation>
    </message>
    <message>
        <source>An NVSwitch joins GPUs %1.</source>
        <translation>Ein NVSwitch verbindet die GPUs %1.</translation>
    </message>
    <message>
        <source>Fast links to GPUs %1.</source>
        <translation>Schnelle Links zu den GPUs %1.</translation>
    </message>
    <message>
        <source>No fast link.</source>
        <translation>Kein schneller Link.</translation>
    </message>
    <message>
        <source>Its fast links are unknown.</source>
        <translation>Ihre schnellen Links sind unbekannt.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln NIC(s)</source>
        <translation>
            <numerusform>%1, %Ln NIC</numerusform>
            <numerusform>%1, %Ln NICs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; up to %2 of each shown</source>
        <translation>%1; je bis zu %2 gezeigt</translation>
    </message>
    <message>
        <source>%1 to %2: %3, %4.</source>
        <translation>%1 zu %2: %3, %4.</translation>
    </message>
</context>
<context>
    <name>shardwise::OfferForm</name>
    <message>
        <source>Price of %1</source>
        <translation>Preis von %1</translation>
    </message>
    <message>
        <source>Compare from 1 to %1 types.</source>
        <translation>Vergleichen Sie 1 bis %1 Typen.</translation>
    </message>
</context>
<context>
    <name>shardwise::OrderViewModel</name>
    <message>
        <source>Row %1: %2 with the sum first, %3 with the ReLU first.</source>
        <translation>Zeile %1: %2 mit der Summe zuerst, %3 mit der ReLU zuerst.</translation>
    </message>
    <message>
        <source>Partials of W x</source>
        <translation>Teilsummen von W x</translation>
    </message>
    <message>
        <source>A column for each GPU.</source>
        <translation>Eine Spalte je GPU.</translation>
    </message>
    <message>
        <source>Row %1, on GPU %2: %3.</source>
        <translation>Zeile %1, auf GPU %2: %3.</translation>
    </message>
    <message>
        <source>Sum, then ReLU</source>
        <translation>Summe, dann ReLU</translation>
    </message>
    <message>
        <source>ReLU, then sum</source>
        <translation>ReLU, dann Summe</translation>
    </message>
</context>
<context>
    <name>shardwise::PassTables</name>
    <message numerus="yes">
        <source>%Ln number(s).</source>
        <translation>
            <numerusform>%Ln Zahl.</numerusform>
            <numerusform>%Ln Zahlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1, %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln Spalte</numerusform>
            <numerusform>%Ln Spalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Shared out over %1.</source>
        <translation>Verteilt auf %1.</translation>
    </message>
    <message>
        <source>Not computed yet.</source>
        <translation>Noch nicht berechnet.</translation>
    </message>
    <message>
        <source>A digit changes a cell, and minus its sign.</source>
        <translation>Eine Ziffer ändert eine Zelle, Minus ihr Vorzeichen.</translation>
    </message>
    <message>
        <source>%1: not computed yet.</source>
        <translation>%1: noch nicht berechnet.</translation>
    </message>
</context>
<context>
    <name>shardwise::PipelineView</name>
    <message>
        <source>Step time</source>
        <translation>Schrittzeit</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>Blase</translation>
    </message>
    <message>
        <source>At most it holds %1.</source>
        <translation>Höchstens hält sie %1.</translation>
    </message>
    <message>
        <source>Stage %1, bubble.</source>
        <translation>Stufe %1, Blase.</translation>
    </message>
    <message>
        <source>Time %1</source>
        <translation>Zeit %1</translation>
    </message>
    <message>
        <source>Each stage is one GPU with two layers. A micro-batch goes forward through the stages, which takes 1 on each, and then back, which takes 2.</source>
        <translation>Jede Stufe ist eine GPU mit zwei Schichten. Ein Mikro-Batch geht vorwärts durch die Stufen, was je 1 dauert, und dann zurück, was je 2 dauert.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Most micro-batches held</source>
        <translation>Meiste gehaltene Mikro-Batches</translation>
    </message>
    <message>
        <source>%1 (%2 numbers)</source>
        <translation>%1 (%2 Zahlen)</translation>
    </message>
</context>
<context>
    <name>shardwise::PlanExport</name>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message numerus="yes">
        <source>The ranked list: %Ln layout(s).</source>
        <translation>
            <numerusform>Die Rangliste: %Ln Layout.</numerusform>
            <numerusform>Die Rangliste: %Ln Layouts.</numerusform>
        </translation>
    </message>
    <message>
        <source>For %1: %2.</source>
        <translation>Für %1: %2.</translation>
    </message>
    <message>
        <source>The table is on the clipboard.</source>
        <translation>Die Tabelle ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>The settings for %1 are on the clipboard.</source>
        <translation>Die Konfiguration für %1 ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>%1 (*.%2)</source>
        <translation>%1 (*.%2)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>A step is %1.</source>
        <translation>Ein Schritt umfasst %1.</translation>
    </message>
    <message>
        <source>A table has no launch files.</source>
        <translation>Eine Tabelle startet nichts.</translation>
    </message>
    <message>
        <source>If you take only the text below:</source>
        <translation>Wenn Sie nur den Text unten nehmen:</translation>
    </message>
    <message>
        <source>%1 already has %2. Nothing has been written.</source>
        <translation>%1 enthält schon %2. Nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>The launch files are in %1. README.txt says how to start.</source>
        <translation>Die Startdateien liegen in %1. README.txt erklärt den Start.</translation>
    </message>
    <message>
        <source>Choose a folder for the launch files</source>
        <translation>Ordner für die Startdateien wählen</translation>
    </message>
</context>
<context>
    <name>shardwise::PlanViewModel</name>
    <message>
        <source>Searching. Ctrl+R cancels.</source>
        <translation>Suche läuft. Strg+R bricht ab.</translation>
    </message>
    <message>
        <source>The search was cancelled. Ctrl+Enter starts it again.</source>
        <translation>Die Suche wurde abgebrochen. Strg+Eingabe startet sie neu.</translation>
    </message>
    <message>
        <source>Choose a model and GPUs.</source>
        <translation>Wählen Sie ein Modell und GPUs.</translation>
    </message>
    <message>
        <source>No layout</source>
        <translation>Kein Layout</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1, %2.</translation>
    </message>
    <message>
        <source>The job has changed, and its search is still running.</source>
        <translation>Der Job hat sich geändert, und seine Suche läuft noch.</translation>
    </message>
    <message>
        <source>Step time against memory. %1</source>
        <translation>Schrittzeit und Speicher. %1</translation>
    </message>
    <message>
        <source>The timeline. %1</source>
        <translation>Der Zeitplan. %1</translation>
    </message>
    <message>
        <source>The ranks on the hardware. %1</source>
        <translation>Die Ränge auf der Hardware. %1</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>This is the first layout.</source>
        <translation>Das ist das erste Layout.</translation>
    </message>
    <message>
        <source>This is the last layout.</source>
        <translation>Das ist das letzte Layout.</translation>
    </message>
    <message>
        <source>Nothing fits. F2 says what would.</source>
        <translation>Nichts passt. F2 sagt, was passen würde.</translation>
    </message>
    <message>
        <source>F2 says more.</source>
        <translation>F2 sagt mehr.</translation>
    </message>
    <message>
        <source>Nothing fits on %1</source>
        <translation>Nichts passt auf %1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Time and cost against GPU count. %1</source>
        <translation>Dauer und Kosten nach GPU-Anzahl. %1</translation>
    </message>
    <message>
        <source>Its job has replaced yours, which Ctrl+Z brings back.</source>
        <translation>Sein Job hat Ihren ersetzt, den Strg+Z zurückholt.</translation>
    </message>
    <message>
        <source>May not fit on %1</source>
        <translation>Passt vielleicht nicht auf %1</translation>
    </message>
</context>
<context>
    <name>shardwise::Preferences</name>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
</context>
<context>
    <name>shardwise::Presenter</name>
    <message>
        <source>The presentation is over.</source>
        <translation>Die Präsentation ist beendet.</translation>
    </message>
    <message>
        <source>The screen is blank. Any key brings it back.</source>
        <translation>Das Bild ist ausgeblendet. Jede Taste holt es zurück.</translation>
    </message>
    <message>
        <source>The slide is back.</source>
        <translation>Die Folie ist wieder da.</translation>
    </message>
    <message>
        <source>The inputs. Esc goes back to the slide.</source>
        <translation>Die Eingaben. Esc führt zur Folie zurück.</translation>
    </message>
    <message>
        <source>This is the start.</source>
        <translation>Dies ist der Anfang.</translation>
    </message>
    <message>
        <source>That was the last slide. Esc leaves.</source>
        <translation>Das war die letzte Folie. Esc beendet.</translation>
    </message>
    <message>
        <source>Tab enters the figure.</source>
        <translation>Tab führt in die Grafik.</translation>
    </message>
    <message>
        <source>Slide %1 of %2: %3</source>
        <translation>Folie %1 von %2: %3</translation>
    </message>
    <message>
        <source>What you had made is set aside, under Ctrl+B.</source>
        <translation>Was Sie erstellt hatten, ist beiseitegelegt, unter Strg+B.</translation>
    </message>
    <message>
        <source>The screen</source>
        <translation>Die Ansicht</translation>
    </message>
    <message>
        <source>Slide %1 of %2</source>
        <translation>Folie %1 von %2</translation>
    </message>
    <message>
        <source>Space goes on and Left goes back. N gives the notes, F1 the other keys, and Esc leaves.</source>
        <translation>Leertaste geht weiter und Links zurück. N gibt die Notizen, F1 die anderen Tasten, und Esc beendet.</translation>
    </message>
    <message>
        <source>This slide has no notes.</source>
        <translation>Diese Folie hat keine Notizen.</translation>
    </message>
    <message>
        <source>R brings the slide back as it was.</source>
        <translation>R stellt die Folie wieder her.</translation>
    </message>
    <message>
        <source>This is the short path, which skips some slides.</source>
        <translation>Dies ist der kurze Weg, der einige Folien auslässt.</translation>
    </message>
    <message>
        <source>This is the long path, with every slide.</source>
        <translation>Dies ist der lange Weg mit allen Folien.</translation>
    </message>
</context>
<context>
    <name>shardwise::QuizViewModel</name>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Frage %1 von %2</translation>
    </message>
    <message>
        <source>Predict, then watch</source>
        <translation>Vorhersagen, dann zusehen</translation>
    </message>
    <message>
        <source>Undone. %1</source>
        <translation>Zurückgenommen. %1</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Redone. %1</source>
        <translation>Wiederholt. %1</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>%1. F2 reads the question.</source>
        <translation>%1. F2 liest die Frage vor.</translation>
    </message>
</context>
<context>
    <name>shardwise::RankGrid</name>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>one holds each stage</source>
        <translation>eine je Stufe</translation>
    </message>
    <message>
        <source>TP</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>%1 GPUs split each layer</source>
        <translation>%1 GPUs teilen jede Schicht</translation>
    </message>
    <message>
        <source>CP</source>
        <translation>CP</translation>
    </message>
    <message>
        <source>%1 groups split each sequence</source>
        <translation>%1 Gruppen teilen jede Sequenz</translation>
    </message>
    <message>
        <source>EP</source>
        <translation>EP</translation>
    </message>
    <message>
        <source>%1 GPUs share out the experts</source>
        <translation>%1 GPUs teilen sich die Experten</translation>
    </message>
    <message>
        <source>PP</source>
        <translation>PP</translation>
    </message>
    <message>
        <source>activations move to the next stage</source>
        <translation>Aktivierungen gehen zur nächsten Stufe</translation>
    </message>
    <message>
        <source>DP</source>
        <translation>DP</translation>
    </message>
    <message>
        <source>replicas average their gradients</source>
        <translation>Repliken mitteln ihre Gradienten</translation>
    </message>
    <message>
        <source>One GPU has no groups.</source>
        <translation>Eine GPU hat keine Gruppen.</translation>
    </message>
    <message>
        <source>GPU 0 belongs to these groups.</source>
        <translation>GPU 0 gehört zu diesen Gruppen.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>one for each replica</source>
        <translation>eine je Replik</translation>
    </message>
</context>
<context>
    <name>shardwise::RankedList</name>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message numerus="yes">
        <source>%Ln variation(s).</source>
        <translation>
            <numerusform>%Ln Variante.</numerusform>
            <numerusform>%Ln Varianten.</numerusform>
        </translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>braucht %1</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>recompute</source>
        <translation>Recompute</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>shardwise::RankedRows</name>
    <message>
        <source>%1 of %2.</source>
        <translation>%1 von %2.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1, recommended</source>
        <translation>%1, empfohlen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Recommended.</source>
        <translation>Empfohlen.</translation>
    </message>
</context>
<context>
    <name>shardwise::RecordList</name>
    <message>
        <source>Discarded %1.</source>
        <translation>Verworfen: %1.</translation>
    </message>
    <message>
        <source>Unfinished, at question %1.</source>
        <translation>Angefangen, bei Frage %1.</translation>
    </message>
</context>
<context>
    <name>shardwise::Recovery</name>
    <message>
        <source>Unsaved changes to this file are set aside, under Ctrl+B.</source>
        <translation>Ungespeicherte Änderungen an dieser Datei sind beiseitegelegt, unter Strg+B.</translation>
    </message>
    <message>
        <source>Your unsaved work is back.</source>
        <translation>Ihre ungespeicherte Arbeit ist wieder da.</translation>
    </message>
    <message>
        <source>Your unsaved work cannot be kept for the next start, so save it. %1</source>
        <translation>Ihre ungespeicherte Arbeit lässt sich nicht für den nächsten Start aufbewahren, speichern Sie sie also. %1</translation>
    </message>
</context>
<context>
    <name>shardwise::ResultsPage</name>
    <message>
        <source>You have finished %1.</source>
        <translation>Sie haben „%1“ abgeschlossen.</translation>
    </message>
    <message>
        <source>Type your name first. It goes into the file.</source>
        <translation>Geben Sie zuerst Ihren Namen ein. Er kommt in die Datei.</translation>
    </message>
    <message>
        <source>Save the result</source>
        <translation>Ergebnis speichern</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>result-%1.html</source>
        <translation>ergebnis-%1.html</translation>
    </message>
</context>
<context>
    <name>shardwise::RingViewModel</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>A column for each GPU.</source>
        <translation>Eine Spalte je GPU.</translation>
    </message>
    <message>
        <source>The ring has not started.</source>
        <translation>Der Ring hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>The ring has finished.</source>
        <translation>Der Ring ist fertig.</translation>
    </message>
</context>
<context>
    <name>shardwise::Round</name>
    <message>
        <source>The round is over: %1 of %2 right.</source>
        <translation>Die Runde ist vorbei: %1 von %2 richtig.</translation>
    </message>
</context>
<context>
    <name>shardwise::RunForm</name>
    <message>
        <source>Your files do not say.</source>
        <translation>Ihre Dateien sagen es nicht.</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
</context>
<context>
    <name>shardwise::RunOpener</name>
    <message>
        <source>paste</source>
        <translation>Eingefügtes</translation>
    </message>
    <message>
        <source>paste %1</source>
        <translation>Eingefügtes %1</translation>
    </message>
    <message>
        <source>Open your run&apos;s configs, scripts and logs</source>
        <translation>Konfigurationen, Skripte und Logs Ihres Laufs öffnen</translation>
    </message>
    <message>
        <source>Choose your run&apos;s folder</source>
        <translation>Den Ordner Ihres Laufs wählen</translation>
    </message>
</context>
<context>
    <name>shardwise::RunPage</name>
    <message>
        <source>Open now: %1</source>
        <translation>Geöffnet: %1</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>Your run is closed. Ctrl+Z brings it back.</source>
        <translation>Ihr Lauf ist geschlossen. Strg+Z holt ihn zurück.</translation>
    </message>
    <message>
        <source>The first fix: %1</source>
        <translation>Die erste Abhilfe: %1</translation>
    </message>
    <message>
        <source>F2 says more.</source>
        <translation>F2 sagt mehr.</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln fix(es), and any one is enough.</source>
        <translation>
            <numerusform>Es gibt %Ln Abhilfe, und sie genügt.</numerusform>
            <numerusform>Es gibt %Ln Abhilfen, und jede genügt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shardwise::RunView</name>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Forward and backward</source>
        <translation>Vorwärts und rückwärts</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Start</translation>
    </message>
    <message>
        <source>The check against one GPU</source>
        <translation>Die Probe gegen eine GPU</translation>
    </message>
    <message>
        <source>Back at the start.</source>
        <translation>Wieder am Anfang.</translation>
    </message>
    <message>
        <source>Step %1: %2.</source>
        <translation>Schritt %1: %2.</translation>
    </message>
    <message>
        <source>Done. %1</source>
        <translation>Fertig. %1</translation>
    </message>
</context>
<context>
    <name>shardwise::ScalingViewModel</name>
    <message>
        <source>Choose a model and GPUs on Decide.</source>
        <translation>Wählen Sie unter „Wahl“ ein Modell und GPUs.</translation>
    </message>
    <message>
        <source>%1 on %2, %3 tokens</source>
        <translation>%1 auf %2, %3 Tokens</translation>
    </message>
    <message>
        <source>The network&apos;s speed is assumed.</source>
        <translation>Die Netzgeschwindigkeit ist angenommen.</translation>
    </message>
</context>
<context>
    <name>shardwise::Scenario</name>
    <message>
        <source>Open a model&apos;s config.json</source>
        <translation>config.json eines Modells öffnen</translation>
    </message>
    <message>
        <source>Model configs (*.json)</source>
        <translation>Modellkonfigurationen (*.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>GPU count</source>
        <translation>GPU-Anzahl</translation>
    </message>
    <message>
        <source>The Cluster screen has cautions about this cluster.</source>
        <translation>Cluster hat Hinweise dazu, wie die Ausgabe gelesen wurde.</translation>
    </message>
</context>
<context>
    <name>shardwise::ScenarioHistory</name>
    <message>
        <source>Undone. %1.</source>
        <translation>Zurückgenommen. %1.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Redone. %1.</source>
        <translation>Wiederholt. %1.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
</context>
<context>
    <name>shardwise::ScenarioSummary</name>
    <message>
        <source>A typical shape for this size.</source>
        <translation>Typische Form für diese Größe.</translation>
    </message>
    <message numerus="yes">
        <source>%1 parameters, %Ln layer(s)</source>
        <translation>
            <numerusform>%1 Parameter, %Ln Schicht</numerusform>
            <numerusform>%1 Parameter, %Ln Schichten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln Knoten</numerusform>
            <numerusform>%Ln Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 assumed</source>
        <translation>%1, %2 vermutet</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, mit %2</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Hidden size</source>
        <translation>Modellbreite</translation>
    </message>
    <message>
        <source>Attention heads</source>
        <translation>Attention-Köpfe</translation>
    </message>
    <message>
        <source>Key-value heads</source>
        <translation>Key-Value-Heads</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>Experten</translation>
    </message>
    <message>
        <source>Experts per token</source>
        <translation>Experten je Token</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1 (angenommen)</translation>
    </message>
    <message>
        <source>GPUs per node</source>
        <translation>GPUs je Knoten</translation>
    </message>
    <message>
        <source>GPUs on %1</source>
        <translation>GPUs an %1</translation>
    </message>
    <message>
        <source>%1 per GPU</source>
        <translation>%1 je GPU</translation>
    </message>
    <message>
        <source>Network per GPU</source>
        <translation>Netz je GPU</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>Überbuchung</translation>
    </message>
    <message>
        <source>%1 to 1</source>
        <translation>%1 zu 1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
</context>
<context>
    <name>shardwise::SelfCheck</name>
    <message>
        <source>Exercise %1 of %2: %3</source>
        <translation>Aufgabe %1 von %2: %3</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Seed %1.</source>
        <translation>Seed %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>F6 moves to the matrix.</source>
        <translation>F6 wechselt zur Matrix.</translation>
    </message>
    <message>
        <source>Save the answer key</source>
        <translation>Lösungen speichern</translation>
    </message>
    <message>
        <source>Save the exercises</source>
        <translation>Aufgaben speichern</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>self-check-%1-key.html</source>
        <translation>self-check-%1-key.html</translation>
    </message>
    <message>
        <source>self-check-%1.html</source>
        <translation>self-check-%1.html</translation>
    </message>
</context>
<context>
    <name>shardwise::ServePage</name>
    <message>
        <source>No layout is possible</source>
        <translation>Kein Layout ist möglich</translation>
    </message>
    <message>
        <source>Choose a model and GPUs</source>
        <translation>Wählen Sie ein Modell und GPUs</translation>
    </message>
    <message>
        <source>It starts in %1 of %2 layouts. Speeds are in tokens a second.</source>
        <translation>Es startet in %1 von %2 Layouts. Das Tempo ist in Tokens pro Sekunde angegeben.</translation>
    </message>
    <message>
        <source>Serving %1 at once</source>
        <translation>Inferenz für %1 zugleich</translation>
    </message>
    <message>
        <source>Recommended for %1 at once</source>
        <translation>Empfohlen für %1 zugleich</translation>
    </message>
    <message>
        <source>Place %1 for %2 at once</source>
        <translation>Platz %1 für %2 zugleich</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Remedies</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>With any of these, the cheapest first, it holds all your users.</source>
        <translation>Mit jeder dieser Änderungen, die günstigste zuerst, fasst es alle Ihre Nutzer.</translation>
    </message>
    <message>
        <source>With any of these, the cheapest first, it starts.</source>
        <translation>Mit jeder dieser Änderungen, die günstigste zuerst, startet es.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>The command for %1 is copied.</source>
        <translation>Der Befehl für %1 ist kopiert.</translation>
    </message>
    <message>
        <source>F2 says more.</source>
        <translation>F2 sagt mehr.</translation>
    </message>
</context>
<context>
    <name>shardwise::ServingList</name>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Users that fit</source>
        <translation>Platz für Nutzer</translation>
    </message>
    <message>
        <source>Each</source>
        <comment>user&apos;s speed</comment>
        <translation>Je</translation>
    </message>
    <message>
        <source>In all</source>
        <comment>speed</comment>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>%1 zu wenig</translation>
    </message>
</context>
<context>
    <name>shardwise::Session</name>
    <message>
        <source>The language is now %1.</source>
        <translation>Die Sprache ist jetzt %1.</translation>
    </message>
</context>
<context>
    <name>shardwise::SetAside</name>
    <message>
        <source>Discarded %1.</source>
        <translation>Verworfen: %1.</translation>
    </message>
    <message>
        <source>With a cluster.</source>
        <translation>Mit einem Cluster.</translation>
    </message>
    <message>
        <source>With a job.</source>
        <translation>Mit einem Job.</translation>
    </message>
    <message>
        <source>Your work is back.</source>
        <translation>Ihre Arbeit ist wieder da.</translation>
    </message>
    <message>
        <source>Another window has taken that work.</source>
        <translation>Ein anderes Fenster hat diese Arbeit übernommen.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>An unsaved workspace, last changed on %1.</source>
        <translation>Eine ungespeicherte Arbeitsmappe, zuletzt geändert am %1.</translation>
    </message>
</context>
<context>
    <name>shardwise::SimulateViewModel</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3.</source>
        <translation>Schritt %1 von %2: %3.</translation>
    </message>
    <message>
        <source>%1. Page Down steps. F2 says more.</source>
        <translation>%1. Bild ab geht einen Schritt. F2 sagt mehr.</translation>
    </message>
    <message numerus="yes">
        <source>%1, in %Ln step(s).</source>
        <translation>
            <numerusform>%1, in %Ln Schritt.</numerusform>
            <numerusform>%1, in %Ln Schritten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Challenge %1 on Simulate: %2</source>
        <translation>Knobeln %1 in Simulation: %2</translation>
    </message>
    <message>
        <source>The run has not started.</source>
        <translation>Der Lauf hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>The run is over.</source>
        <translation>Der Lauf ist zu Ende.</translation>
    </message>
    <message>
        <source>Answer the question first.</source>
        <translation>Beantworten Sie zuerst die Frage.</translation>
    </message>
    <message>
        <source>Build: %1. F2 reads the puzzle.</source>
        <translation>Bauen: %1. F2 liest das Rätsel vor.</translation>
    </message>
    <message>
        <source>%1 has no puzzles.</source>
        <translation>Zu %1 gibt es keine Rätsel.</translation>
    </message>
</context>
<context>
    <name>shardwise::SizingViewModel</name>
    <message>
        <source>Backward pass</source>
        <translation>Rückwärtspass</translation>
    </message>
    <message>
        <source>%1 works too, and halves the weights on each GPU.</source>
        <translation>%1 geht auch und halbiert die Gewichte je GPU.</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Ergebnis: %1</translation>
    </message>
    <message>
        <source>TP %1 by PP %2</source>
        <translation>TP %1 mal PP %2</translation>
    </message>
    <message>
        <source>%1 does not divide the %2.</source>
        <translation>%1 geht bei %2 nicht auf.</translation>
    </message>
    <message>
        <source>%1: %2, which fits.</source>
        <translation>%1: %2, das passt.</translation>
    </message>
    <message>
        <source>%1: %2, too large.</source>
        <translation>%1: %2, zu groß.</translation>
    </message>
    <message>
        <source>That TP would cross slow links.</source>
        <translation>Dieses TP liefe über langsame Links.</translation>
    </message>
</context>
<context>
    <name>shardwise::SlidePrinter</name>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Export the slides</source>
        <translation>Die Folien exportieren</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>slides</source>
        <translation>Folien</translation>
    </message>
    <message numerus="yes">
        <source>Exporting %Ln slide(s).</source>
        <translation>
            <numerusform>%Ln Folie wird exportiert.</numerusform>
            <numerusform>%Ln Folien werden exportiert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shardwise::SlideStage</name>
    <message>
        <source>Section %1 of %2</source>
        <translation>Abschnitt %1 von %2</translation>
    </message>
    <message>
        <source>; or </source>
        <translation>; oder </translation>
    </message>
    <message>
        <source>The answer.</source>
        <translation>Die Antwort.</translation>
    </message>
    <message>
        <source>Picture: %1</source>
        <translation>Bild: %1</translation>
    </message>
</context>
<context>
    <name>shardwise::Speech</name>
    <message>
        <source>%1 of %2.</source>
        <translation>%1 von %2.</translation>
    </message>
</context>
<context>
    <name>shardwise::StudentDesk</name>
    <message>
        <source>Give your name or id to begin.</source>
        <translation>Geben Sie zum Beginnen Ihren Namen oder Ihre Kennung an.</translation>
    </message>
    <message>
        <source>Answered: %1 of %2.</source>
        <translation>Beantwortet: %1 von %2.</translation>
    </message>
    <message>
        <source>Hand-in saved on %1.</source>
        <translation>Abgabe gespeichert am %1.</translation>
    </message>
    <message>
        <source>Changed since you handed in, so hand in again.</source>
        <translation>Seit der Abgabe geändert, geben Sie also erneut ab.</translation>
    </message>
    <message>
        <source>Not handed in yet.</source>
        <translation>Noch nicht abgegeben.</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>Noch keine Antwort</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Beantwortet</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Frage %1 von %2</translation>
    </message>
    <message>
        <source>F6 moves to the matrix.</source>
        <translation>F6 wechselt zur Matrix.</translation>
    </message>
    <message>
        <source>Save your hand-in</source>
        <translation>Ihre Abgabe speichern</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>Now give that file to your teacher.</source>
        <translation>Geben Sie diese Datei nun Ihrer Lehrkraft.</translation>
    </message>
    <message>
        <source>These questions have no answer that can be read: %1.</source>
        <translation>Diese Fragen haben keine lesbare Antwort: %1.</translation>
    </message>
</context>
<context>
    <name>shardwise::StudentList</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Missed: %1.</source>
        <translation>Verfehlt: %1.</translation>
    </message>
</context>
<context>
    <name>shardwise::TensorPass</name>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Not changed</source>
        <translation>Nicht geändert</translation>
    </message>
    <message>
        <source>W and x have new numbers.</source>
        <translation>W und x haben neue Zahlen.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>Kollektiv</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>x waits</source>
        <translation>x wartet</translation>
    </message>
    <message>
        <source>W multiplies x</source>
        <translation>W mal x</translation>
    </message>
    <message>
        <source>Y is ready</source>
        <translation>Y ist fertig</translation>
    </message>
    <message>
        <source>the GPUs talk</source>
        <translation>GPUs tauschen aus</translation>
    </message>
    <message>
        <source>partials are summed</source>
        <translation>Teilsummen addieren</translation>
    </message>
    <message>
        <source>slices are joined</source>
        <translation>Abschnitte verketten</translation>
    </message>
    <message>
        <source>x waits, W is cut</source>
        <translation>W ist geteilt</translation>
    </message>
    <message>
        <source>each GPU multiplies</source>
        <translation>jede GPU rechnet</translation>
    </message>
    <message>
        <source>every GPU has Y</source>
        <translation>jede GPU hat Y</translation>
    </message>
    <message>
        <source>Idle. Nothing has been computed yet.</source>
        <translation>Bereit. Noch wurde nichts berechnet.</translation>
    </message>
    <message>
        <source>Compute. %1</source>
        <translation>Rechnen. %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Done. %1</source>
        <translation>Fertig. %1</translation>
    </message>
    <message>
        <source>Paused. %1</source>
        <translation>Angehalten. %1</translation>
    </message>
    <message>
        <source>GPU %1 computes.</source>
        <translation>GPU %1 rechnet.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>The pass has not started.</source>
        <translation>Der Durchlauf hat nicht begonnen.</translation>
    </message>
    <message>
        <source>The pass is over.</source>
        <translation>Der Durchlauf ist zu Ende.</translation>
    </message>
</context>
<context>
    <name>shardwise::TensorViewModel</name>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>%1. F2 says more.</source>
        <translation>%1. F2 sagt mehr.</translation>
    </message>
    <message>
        <source>%1 on %2. Ctrl+Enter plays. F2 says more.</source>
        <translation>%1 auf %2. Strg+Eingabe spielt ab. F2 sagt mehr.</translation>
    </message>
    <message>
        <source>Challenge %1 on Tensor</source>
        <translation>Knobeln %1 in Tensor</translation>
    </message>
</context>
<context>
    <name>shardwise::TextReader</name>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>This is the start.</source>
        <translation>Dies ist der Anfang.</translation>
    </message>
    <message>
        <source>This is the end.</source>
        <translation>Dies ist das Ende.</translation>
    </message>
    <message>
        <source>The line starts here.</source>
        <translation>Hier beginnt die Zeile.</translation>
    </message>
    <message>
        <source>The line ends here.</source>
        <translation>Hier endet die Zeile.</translation>
    </message>
    <message>
        <source>There are no more headings.</source>
        <translation>Es gibt keine weiteren Überschriften.</translation>
    </message>
    <message>
        <source>There are no more tables.</source>
        <translation>Es gibt keine weiteren Tabellen.</translation>
    </message>
    <message>
        <source>The line is on the clipboard.</source>
        <translation>Die Zeile ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>The text is on the clipboard.</source>
        <translation>Der Text ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Save the text</source>
        <translation>Text speichern</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
</context>
<context>
    <name>shardwise::TogetherView</name>
    <message>
        <source>GPU %1 takes nothing in at this step.</source>
        <translation>GPU %1 nimmt in diesem Schritt nichts auf.</translation>
    </message>
    <message>
        <source>GPU %1 gives nothing out at this step.</source>
        <translation>GPU %1 gibt in diesem Schritt nichts aus.</translation>
    </message>
    <message>
        <source>Going in.</source>
        <translation>Geht hinein.</translation>
    </message>
    <message>
        <source>Coming out.</source>
        <translation>Kommt heraus.</translation>
    </message>
</context>
<context>
    <name>shardwise::TrainingView</name>
    <message>
        <source>Update</source>
        <translation>Update</translation>
    </message>
    <message>
        <source>U</source>
        <comment>update</comment>
        <translation>U</translation>
    </message>
    <message>
        <source>Forward, layer %1</source>
        <translation>Vorwärts, Schicht %1</translation>
    </message>
    <message>
        <source>Backward, layer %1</source>
        <translation>Rückwärts, Schicht %1</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>Compute waits</source>
        <translation>Das Rechnen wartet</translation>
    </message>
    <message>
        <source>The link is idle</source>
        <translation>Der Link ruht</translation>
    </message>
    <message>
        <source>%1, on stage %2</source>
        <translation>%1, auf Stufe %2</translation>
    </message>
    <message>
        <source>L%1</source>
        <comment>layer</comment>
        <translation>S%1</translation>
    </message>
</context>
<context>
    <name>shardwise::TransformerView</name>
    <message>
        <source>Backward</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>%1 on one GPU</source>
        <translation>%1 auf einer GPU</translation>
    </message>
    <message>
        <source>%1 on one of %2</source>
        <translation>%1 auf einer von %2</translation>
    </message>
    <message>
        <source>Unsplit</source>
        <translation>Ungeteilt</translation>
    </message>
    <message>
        <source>Weights, of %1</source>
        <translation>Gewichte, von %1</translation>
    </message>
    <message>
        <source>Sent forward</source>
        <translation>Vorwärts gesendet</translation>
    </message>
    <message>
        <source>Answer the question first.</source>
        <translation>Beantworten Sie zuerst die Frage.</translation>
    </message>
    <message>
        <source>%1 unsplit</source>
        <translation>%1 ungeteilt</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Kept for backward</source>
        <translation>Für rückwärts behalten</translation>
    </message>
    <message>
        <source>%1 backward</source>
        <translation>%1 rückwärts</translation>
    </message>
    <message>
        <source>%1 are trained</source>
        <translation>%1 werden trainiert</translation>
    </message>
    <message>
        <source>The forward pass</source>
        <translation>Der Vorwärtsdurchlauf</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
</context>
<context>
    <name>shardwise::WalkCards</name>
    <message>
        <source>Not asked yet.</source>
        <translation>Noch nicht gefragt.</translation>
    </message>
    <message>
        <source>Checking.</source>
        <translation>Wird geprüft.</translation>
    </message>
</context>
<context>
    <name>shardwise::WorkloadForm</name>
    <message>
        <source>stored in %1</source>
        <translation>gespeichert in %1</translation>
    </message>
    <message>
        <source>the memory of each chat</source>
        <translation>das Gedächtnis der Chats</translation>
    </message>
</context>
<context>
    <name>shardwise::Workspace</name>
    <message>
        <source>Open a workspace</source>
        <translation>Arbeitsmappe öffnen</translation>
    </message>
    <message>
        <source>Workspaces (*.shardwise)</source>
        <translation>Arbeitsmappen (*.shardwise)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save the workspace</source>
        <translation>Arbeitsmappe speichern</translation>
    </message>
    <message>
        <source>workspace</source>
        <translation>Arbeitsmappe</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>Your work is back. It is not saved yet.</source>
        <translation>Ihre Arbeit ist wieder da. Sie ist noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>Reading the workspace.</source>
        <translation>Die Arbeitsmappe wird gelesen.</translation>
    </message>
    <message>
        <source>What you had made is set aside, under Ctrl+B.</source>
        <translation>Was Sie erstellt hatten, ist beiseitegelegt, unter Strg+B.</translation>
    </message>
    <message>
        <source>This is a new workspace.</source>
        <translation>Dies ist eine neue Arbeitsmappe.</translation>
    </message>
    <message>
        <source>Give the slide a title of up to %1 characters.</source>
        <translation>Geben Sie der Folie einen Titel mit bis zu %1 Zeichen.</translation>
    </message>
    <message>
        <source>Added slide %1: %2</source>
        <translation>Folie %1 hinzugefügt: %2</translation>
    </message>
    <message>
        <source>A workspace holds up to %1 slides, with %2 of pictures.</source>
        <translation>Ein Arbeitsbereich fasst bis zu %1 Folien mit %2 an Bildern.</translation>
    </message>
    <message>
        <source>The last change to the slides is undone.</source>
        <translation>Die letzte Änderung an den Folien ist zurückgenommen.</translation>
    </message>
    <message>
        <source>The change to the slides is made again.</source>
        <translation>Die Änderung an den Folien ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>Slide %1 of %2: %3</source>
        <translation>Folie %1 von %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>Opened %1, with %Ln slide(s).</source>
        <translation>
            <numerusform>%1 geöffnet, mit %Ln Folie.</numerusform>
            <numerusform>%1 geöffnet, mit %Ln Folien.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shardwise::ZeroView</name>
    <message>
        <source>sample %1</source>
        <translation>Beispiel %1</translation>
    </message>
    <message>
        <source>samples %1–%2</source>
        <translation>Beispiele %1–%2</translation>
    </message>
    <message>
        <source>Between steps it holds %1 numbers, and at its peak %2.</source>
        <translation>Zwischen Trainingsschritten hält sie %1 Zahlen und in der Spitze %2.</translation>
    </message>
    <message>
        <source>%1 at the start.</source>
        <translation>%1 am Anfang.</translation>
    </message>
    <message>
        <source>%1 after step %2: %3.</source>
        <translation>%1 nach Schritt %2: %3.</translation>
    </message>
    <message>
        <source>GPU %1 has the sample %2, and its target is %3.</source>
        <translation>GPU %1 hat das Beispiel %2, und sein Ziel ist %3.</translation>
    </message>
    <message>
        <source>The output is %1.</source>
        <translation>Die Ausgabe ist %1.</translation>
    </message>
    <message>
        <source>The error is the output less the target: %1.</source>
        <translation>Der Fehler ist die Ausgabe minus das Ziel: %1.</translation>
    </message>
    <message>
        <source>takes %1</source>
        <translation>dauert %1</translation>
    </message>
</context>
</TS>
