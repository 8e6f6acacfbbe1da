<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>CardsSlide</name>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln question</numerusform>
            <numerusform>%Ln questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CodeLines</name>
    <message numerus="yes">
        <source>Code, %Ln line(s)</source>
        <translation>
            <numerusform>Code, %Ln line</numerusform>
            <numerusform>Code, %Ln lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CodeView</name>
    <message numerus="yes">
        <source>Down reads its %Ln line(s).</source>
        <translation>
            <numerusform>Down reads its %Ln line.</numerusform>
            <numerusform>Down reads its %Ln lines.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JobPanel</name>
    <message numerus="yes">
        <source>%Ln type(s) of GPU…</source>
        <translation>
            <numerusform>%Ln type of GPU…</numerusform>
            <numerusform>%Ln types of GPU…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>KeyRing</name>
    <message numerus="yes">
        <source>%Ln score(s)</source>
        <translation>
            <numerusform>%Ln score</numerusform>
            <numerusform>%Ln scores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MarkingPage</name>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln question</numerusform>
            <numerusform>%Ln questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MarksOverview</name>
    <message numerus="yes">
        <source>file(s)</source>
        <translation>
            <numerusform>file</numerusform>
            <numerusform>files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln student(s) scored %1.</source>
        <translation>
            <numerusform>%Ln student scored %1.</numerusform>
            <numerusform>%Ln students scored %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoundHeading</name>
    <message numerus="yes">
        <source>%1. %Ln right so far.</source>
        <translation>
            <numerusform>%1. %Ln right so far.</numerusform>
            <numerusform>%1. %Ln right so far.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Shardwise</name>
    <message numerus="yes">
        <source>%Ln row(s), one for each replica of the model.</source>
        <translation>
            <numerusform>%Ln row, one for each replica of the model.</numerusform>
            <numerusform>%Ln rows, one for each replica of the model.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more GPU(s) would make it fit.</source>
        <translation>
            <numerusform>%Ln more GPU would make it fit.</numerusform>
            <numerusform>%Ln more GPUs would make it fit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>TP %1 would not divide the %Ln attention head(s).</source>
        <translation>
            <numerusform>TP %1 would not divide the %Ln attention head.</numerusform>
            <numerusform>TP %1 would not divide the %Ln attention heads.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is enough memory, but %1 divide badly: no TP × PP that divides them is large enough and has at most one stage for each of the %Ln layer(s).</source>
        <translation>
            <numerusform>There is enough memory, but %1 divide badly: no TP × PP that divides them is large enough and has at most one stage for each of the %Ln layer.</numerusform>
            <numerusform>There is enough memory, but %1 divide badly: no TP × PP that divides them is large enough and has at most one stage for each of the %Ln layers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is enough memory in all, but a stage is too large for these GPUs even with the %Ln layer(s) cut as finely as they can be.</source>
        <translation>
            <numerusform>There is enough memory in all, but a stage is too large for these GPUs even with the %Ln layer cut as finely as they can be.</numerusform>
            <numerusform>There is enough memory in all, but a stage is too large for these GPUs even with the %Ln layers cut as finely as they can be.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 joins %Ln group(s): %2.</source>
        <translation>
            <numerusform>%1 joins %Ln group: %2.</numerusform>
            <numerusform>%1 joins %Ln groups: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A node trains over %Ln port(s) of %1 Gb/s: %2 Gb/s, or %3 one way.</source>
        <translation>
            <numerusform>A node trains over %Ln port of %1 Gb/s: %2 Gb/s, or %3 one way.</numerusform>
            <numerusform>A node trains over %Ln ports of %1 Gb/s: %2 Gb/s, or %3 one way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cluster has %Ln node(s).</source>
        <translation>
            <numerusform>The cluster has %Ln node.</numerusform>
            <numerusform>The cluster has %Ln nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fabric has %Ln host adapter(s).</source>
        <translation>
            <numerusform>The fabric has %Ln host adapter.</numerusform>
            <numerusform>The fabric has %Ln host adapters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each node has %Ln network card(s), or NICs.</source>
        <translation>
            <numerusform>Each node has %Ln network card (NIC).</numerusform>
            <numerusform>Each node has %Ln network cards (NICs).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %Ln cell(s), but the columns number %2. Paste the matrix whole.</source>
        <translation>
            <numerusform>row %1 has %Ln cell, but the columns number %2. Paste the matrix whole.</numerusform>
            <numerusform>row %1 has %Ln cells, but the columns number %2. Paste the matrix whole.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2. That is %Ln link(s), at %3 one way.</source>
        <translation>
            <numerusform>%1: %2. That is %Ln link, at %3 one way.</numerusform>
            <numerusform>%1: %2. That is %Ln links, at %3 one way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot share %Ln row(s): each needs at least one.</source>
        <translation>
            <numerusform>%1 cannot share %Ln row: each needs at least one.</numerusform>
            <numerusform>%1 cannot share %Ln rows: each needs at least one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot share %Ln column(s): each needs at least one.</source>
        <translation>
            <numerusform>%1 cannot share %Ln column: each needs at least one.</numerusform>
            <numerusform>%1 cannot share %Ln columns: each needs at least one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln column</numerusform>
            <numerusform>%Ln columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This GPU has sent %Ln byte(s).</source>
        <translation>
            <numerusform>This GPU has sent %Ln byte.</numerusform>
            <numerusform>This GPU has sent %Ln bytes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sequence(s) of %1 tokens</source>
        <translation>
            <numerusform>%Ln sequence of %1 tokens</numerusform>
            <numerusform>%Ln sequences of %1 tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln micro-batch(es)</source>
        <translation>
            <numerusform>%Ln micro-batch</numerusform>
            <numerusform>%Ln micro-batches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln chunk(s) per stage</source>
        <translation>
            <numerusform>%Ln chunk per stage</numerusform>
            <numerusform>%Ln chunks per stage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln layer(s)</source>
        <translation>
            <numerusform>%Ln layer</numerusform>
            <numerusform>%Ln layers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %Ln layer(s): %2. %3.</source>
        <translation>
            <numerusform>%1, with %Ln layer: %2. %3.</numerusform>
            <numerusform>%1, with %Ln layers: %2. %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln chunk(s)</source>
        <translation>
            <numerusform>%Ln chunk</numerusform>
            <numerusform>%Ln chunks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, on %Ln node(s), over %2</source>
        <translation>
            <numerusform>%1, on %Ln node, over %2</numerusform>
            <numerusform>%1, on %Ln nodes, over %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>gibibyte(s)</source>
        <translation>
            <numerusform>gibibyte</numerusform>
            <numerusform>gibibytes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>mebibyte(s)</source>
        <translation>
            <numerusform>mebibyte</numerusform>
            <numerusform>mebibytes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>gigabyte(s)</source>
        <translation>
            <numerusform>gigabyte</numerusform>
            <numerusform>gigabytes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>gigabyte(s) per second</source>
        <translation>
            <numerusform>gigabyte per second</numerusform>
            <numerusform>gigabytes per second</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>gigabit(s) per second</source>
        <translation>
            <numerusform>gigabit per second</numerusform>
            <numerusform>gigabits per second</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>millisecond(s)</source>
        <translation>
            <numerusform>millisecond</numerusform>
            <numerusform>milliseconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>second(s)</source>
        <translation>
            <numerusform>second</numerusform>
            <numerusform>seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A chunk has %Ln number(s).</source>
        <translation>
            <numerusform>A chunk has %Ln number.</numerusform>
            <numerusform>A chunk has %Ln numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>GPU 0 has sent %Ln number(s).</source>
        <translation>
            <numerusform>GPU 0 has sent %Ln number.</numerusform>
            <numerusform>GPU 0 has sent %Ln numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has sent %Ln number(s).</source>
        <translation>
            <numerusform>It has sent %Ln number.</numerusform>
            <numerusform>It has sent %Ln numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row(s) %1</source>
        <translation>
            <numerusform>row %1</numerusform>
            <numerusform>rows %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 runs on %2 stages, with %Ln micro-batch(es).</source>
        <translation>
            <numerusform>%1 runs on %2 stages, with %Ln micro-batch.</numerusform>
            <numerusform>%1 runs on %2 stages, with %Ln micro-batches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Under %1, stage %2 holds the activations of micro-batch(es) %3.</source>
        <translation>
            <numerusform>Under %1, stage %2 holds the activations of micro-batch %3.</numerusform>
            <numerusform>Under %1, stage %2 holds the activations of micro-batches %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>GPU %1 sends %Ln error(s) back to GPU %2, which needs them for its backward pass.</source>
        <translation>
            <numerusform>GPU %1 sends %Ln error back to GPU %2, which needs them for its backward pass.</numerusform>
            <numerusform>GPU %1 sends %Ln errors back to GPU %2, which needs them for its backward pass.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>GPU %1 hands %Ln number(s) to GPU %2, which has the next layer.</source>
        <translation>
            <numerusform>GPU %1 hands %Ln number to GPU %2, which has the next layer.</numerusform>
            <numerusform>GPU %1 hands %Ln numbers to GPU %2, which has the next layer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The forward pass needs all of layer %1, so GPU %2 borrows the %Ln row(s) that it lacks, as do the others.</source>
        <translation>
            <numerusform>The forward pass needs all of layer %1, so GPU %2 borrows the %Ln row that it lacks, as do the others.</numerusform>
            <numerusform>The forward pass needs all of layer %1, so GPU %2 borrows the %Ln rows that it lacks, as do the others.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The backward pass needs all of layer %1 again, so GPU %2 borrows the %Ln row(s) that it lacks, as do the others.</source>
        <translation>
            <numerusform>The backward pass needs all of layer %1 again, so GPU %2 borrows the %Ln row that it lacks, as do the others.</numerusform>
            <numerusform>The backward pass needs all of layer %1 again, so GPU %2 borrows the %Ln rows that it lacks, as do the others.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model has %Ln layer(s) of %1 × %1 weights.</source>
        <translation>
            <numerusform>The model has %Ln layer of %1 × %1 weights.</numerusform>
            <numerusform>The model has %Ln layers of %1 × %1 weights.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is about to learn from %Ln sample(s).</source>
        <translation>
            <numerusform>It is about to learn from %Ln sample.</numerusform>
            <numerusform>It is about to learn from %Ln samples.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>GPU 0 starts with %Ln number(s) of weights, gradients and optimizer state.</source>
        <translation>
            <numerusform>GPU 0 starts with %Ln number of weights, gradients and optimizer state.</numerusform>
            <numerusform>GPU 0 starts with %Ln numbers of weights, gradients and optimizer state.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln expert(s)</source>
        <translation>
            <numerusform>%Ln expert</numerusform>
            <numerusform>%Ln experts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The figure has each token&apos;s scores, and a token goes to the %Ln highest. The lower number wins a tie.</source>
        <translation>
            <numerusform>The figure has each token&apos;s scores, and a token goes to the %Ln expert with the highest. The lower number wins a tie.</numerusform>
            <numerusform>The figure has each token&apos;s scores, and a token goes to the %Ln highest. The lower number wins a tie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Token %1 goes to expert(s) %2.</source>
        <translation>
            <numerusform>Token %1 goes to expert %2.</numerusform>
            <numerusform>Token %1 goes to experts %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>GPU(s) %1 nothing left to do.</source>
        <translation>
            <numerusform>GPU %1 has nothing left to do.</numerusform>
            <numerusform>GPUs %1 have nothing left to do.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A token visits only %Ln expert(s), wherever that is.</source>
        <translation>
            <numerusform>A token visits only %Ln expert, wherever that is.</numerusform>
            <numerusform>A token visits only %Ln experts, wherever they are.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The busiest GPU takes %Ln turn(s).</source>
        <translation>
            <numerusform>The busiest GPU takes %Ln turn.</numerusform>
            <numerusform>The busiest GPU takes %Ln turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>GPU %1 holds expert(s) %2, and is home to %3.</source>
        <translation>
            <numerusform>GPU %1 holds expert %2, and is home to %3.</numerusform>
            <numerusform>GPU %1 holds experts %2, and is home to %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gets %Ln token(s).</source>
        <translation>
            <numerusform>It gets %Ln token.</numerusform>
            <numerusform>It gets %Ln tokens.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>GPU(s) %1 idle, since a token may not look ahead: GPU 0 has the queries of %2 and the keys of %3.</source>
        <translation>
            <numerusform>GPU %1 is idle, since a token may not look ahead: it has the queries of %2 and the keys of %3.</numerusform>
            <numerusform>GPUs %1 are idle, since a token may not look ahead: GPU 0 has the queries of %2 and the keys of %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It computes %Ln score(s) in this round.</source>
        <translation>
            <numerusform>It computes %Ln score in this round.</numerusform>
            <numerusform>It computes %Ln scores in this round.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start it with &quot;sbatch job.sbatch&quot; from this folder. Without Slurm, run &quot;HEAD=first-node bash launch.sh&quot; on each of the %Ln node(s).</source>
        <translation>
            <numerusform>Start it with &quot;sbatch job.sbatch&quot; from this folder. Without Slurm, run &quot;HEAD=first-node bash launch.sh&quot; on the %Ln node.</numerusform>
            <numerusform>Start it with &quot;sbatch job.sbatch&quot; from this folder. Without Slurm, run &quot;HEAD=first-node bash launch.sh&quot; on each of the %Ln nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>As it is, that is a smoke test of %Ln step(s), which prints its peak memory and step time beside the prediction.</source>
        <translation>
            <numerusform>As it is, that is a smoke test of %Ln step, which prints its peak memory and step time beside the prediction.</numerusform>
            <numerusform>As it is, that is a smoke test of %Ln steps, which prints its peak memory and step time beside the prediction.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each node has to start the same number of ranks, so it uses %1 on each of %Ln node(s). The estimate is for full nodes.</source>
        <translation>
            <numerusform>Each node has to start the same number of ranks, so it uses %1 on %Ln node. The estimate is for full nodes.</numerusform>
            <numerusform>Each node has to start the same number of ranks, so it uses %1 on each of %Ln nodes. The estimate is for full nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A GPU has %Ln active NVLink(s), of %1 in all, one way. This does not show where they lead.</source>
        <translation>
            <numerusform>A GPU has %Ln active NVLink, of %1, one way. This does not show where it leads.</numerusform>
            <numerusform>A GPU has %Ln active NVLinks, of %1 in all, one way. This does not show where they lead.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A node trains over %Ln active port(s).</source>
        <translation>
            <numerusform>A node trains over %Ln active port.</numerusform>
            <numerusform>A node trains over %Ln active ports.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drained or down: %Ln node(s).</source>
        <translation>
            <numerusform>Drained or down: %Ln node.</numerusform>
            <numerusform>Drained or down: %Ln nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An all-reduce among %1 on %Ln node(s) was measured at up to %2.</source>
        <translation>
            <numerusform>An all-reduce among %1 on %Ln node was measured at up to %2.</numerusform>
            <numerusform>An all-reduce among %1 on %Ln nodes was measured at up to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; lists %Ln layer(s), which does not match %2.</source>
        <translation>
            <numerusform>&quot;%1&quot; lists %Ln layer, which does not match %2.</numerusform>
            <numerusform>&quot;%1&quot; lists %Ln layers, which does not match %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1% in memory over %Ln run(s)</source>
        <translation>
            <numerusform>%1% in memory over %Ln run</numerusform>
            <numerusform>%1% in memory over %Ln runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sequence(s) at a time</source>
        <translation>
            <numerusform>%Ln sequence at a time</numerusform>
            <numerusform>%Ln sequences at a time</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln more</numerusform>
            <numerusform>%Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sequence(s) of %1 tokens at a time</source>
        <translation>
            <numerusform>%Ln sequence of %1 tokens at a time</numerusform>
            <numerusform>%Ln sequences of %1 tokens at a time</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The run saves every %Ln minute(s) and when it gets SIGTERM, and keeps its last three saves. Start it again and it resumes.</source>
        <translation>
            <numerusform>The run saves every %Ln minute and when it gets SIGTERM, and keeps its last three saves. Start it again and it resumes.</numerusform>
            <numerusform>The run saves every %Ln minutes and when it gets SIGTERM, and keeps its last three saves. Start it again and it resumes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The run saves into &quot;output&quot; about every %Ln minute(s) and when it gets SIGTERM, and keeps the newest save and up to four earlier ones. Start it again and it resumes.</source>
        <translation>
            <numerusform>The run saves into &quot;output&quot; about every %Ln minute and when it gets SIGTERM, and keeps the newest save and up to four earlier ones. Start it again and it resumes.</numerusform>
            <numerusform>The run saves into &quot;output&quot; about every %Ln minutes and when it gets SIGTERM, and keeps the newest save and up to four earlier ones. Start it again and it resumes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The run saves into &quot;output&quot; about every %Ln minute(s), and keeps its last three saves. Start it again and it resumes from the newest.</source>
        <translation>
            <numerusform>The run saves into &quot;output&quot; about every %Ln minute, and keeps its last three saves. Start it again and it resumes from the newest.</numerusform>
            <numerusform>The run saves into &quot;output&quot; about every %Ln minutes, and keeps its last three saves. Start it again and it resumes from the newest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1% in time over %Ln run(s) of models left out of the fit</source>
        <translation>
            <numerusform>%1% in time over %Ln run of models left out of the fit</numerusform>
            <numerusform>%1% in time over %Ln runs of models left out of the fit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln node(s) without whole GPUs.</source>
        <translation>
            <numerusform>Left out: %Ln node without whole GPUs.</numerusform>
            <numerusform>Left out: %Ln nodes without whole GPUs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All the tests were read, and there are %Ln more sentence(s) on them.</source>
        <translation>
            <numerusform>All the tests were read, and there is %Ln more sentence on them.</numerusform>
            <numerusform>All the tests were read, and there are %Ln more sentences on them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>GPU %1 sends %Ln number(s).</source>
        <translation>
            <numerusform>GPU %1 sends %Ln number.</numerusform>
            <numerusform>GPU %1 sends %Ln numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>kibibyte(s)</source>
        <translation>
            <numerusform>kibibyte</numerusform>
            <numerusform>kibibytes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>tebibyte(s)</source>
        <translation>
            <numerusform>tebibyte</numerusform>
            <numerusform>tebibytes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln half micro-batch(es)</source>
        <translation>
            <numerusform>%Ln half micro-batch</numerusform>
            <numerusform>%Ln half micro-batches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At %1, GPU 0 has the whole sum for %2 of %3 chunks: its chunk %4 holds the gradients of GPU(s) %5.</source>
        <translation>
            <numerusform>At %1, GPU 0 has the whole sum for %2 of %3 chunks: its chunk %4 holds the gradients of GPU %5.</numerusform>
            <numerusform>At %1, GPU 0 has the whole sum for %2 of %3 chunks: its chunk %4 holds the gradients of GPUs %5.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The result is right, but it takes %1 and the goal is %2: %3 waits before card(s) %4.</source>
        <translation>
            <numerusform>The result is right, but it takes %1 and the goal is %2: %3 waits before card %4.</numerusform>
            <numerusform>The result is right, but it takes %1 and the goal is %2: %3 waits before cards %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved with %Ln hint(s)</source>
        <translation>
            <numerusform>Solved with %Ln hint</numerusform>
            <numerusform>Solved with %Ln hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln student(s): %1</source>
        <translation>
            <numerusform>%Ln student: %1</numerusform>
            <numerusform>%Ln students: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) at a time</source>
        <translation>
            <numerusform>%Ln pair at a time</numerusform>
            <numerusform>%Ln pairs at a time</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) of sequences of %1 tokens</source>
        <translation>
            <numerusform>%Ln pair of sequences of %1 tokens</numerusform>
            <numerusform>%Ln pairs of sequences of %1 tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln user(s)</source>
        <translation>
            <numerusform>%Ln user</numerusform>
            <numerusform>%Ln users</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 for %Ln user(s), and a million tokens</source>
        <translation>
            <numerusform>%1 for %Ln user, and a million tokens</numerusform>
            <numerusform>%1 for %Ln users, and a million tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 for %Ln user(s)</source>
        <translation>
            <numerusform>%1 for %Ln user</numerusform>
            <numerusform>%1 for %Ln users</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ShortageFigure</name>
    <message numerus="yes">
        <source>%Ln GPU(s) chosen</source>
        <translation>
            <numerusform>%Ln GPU chosen</numerusform>
            <numerusform>%Ln GPUs chosen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more GPU(s) needed</source>
        <translation>
            <numerusform>%Ln more GPU needed</numerusform>
            <numerusform>%Ln more GPUs needed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SlideContent</name>
    <message numerus="yes">
        <source>This screen has %1 frames. The slide goes through %Ln of them, one for each key press.</source>
        <translation>
            <numerusform>This screen has %1 frames. The slide goes through %Ln of them, one for each key press.</numerusform>
            <numerusform>This screen has %1 frames. The slide goes through %Ln of them, one for each key press.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VerdictBody</name>
    <message numerus="yes">
        <source>Use %Ln GPU(s)</source>
        <translation>
            <numerusform>Use %Ln GPU</numerusform>
            <numerusform>Use %Ln GPUs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WalkList</name>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln step</numerusform>
            <numerusform>%Ln steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WalkView</name>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln question</numerusform>
            <numerusform>%Ln questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shardwise::AssignmentEditor</name>
    <message numerus="yes">
        <source>It has %Ln question(s).</source>
        <translation>
            <numerusform>It has %Ln question.</numerusform>
            <numerusform>It has %Ln questions.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shardwise::ClusterViewModel</name>
    <message numerus="yes">
        <source>%Ln adapter(s)</source>
        <translation>
            <numerusform>%Ln adapter</numerusform>
            <numerusform>%Ln adapters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln node</numerusform>
            <numerusform>%Ln nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln caution(s).</source>
        <translation>
            <numerusform>%Ln caution.</numerusform>
            <numerusform>%Ln cautions.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shardwise::DeckEditor</name>
    <message numerus="yes">
        <source>%Ln slide(s)</source>
        <translation>
            <numerusform>%Ln slide</numerusform>
            <numerusform>%Ln slides</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shardwise::LearnViewModel</name>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln step</numerusform>
            <numerusform>%Ln steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Learn. %Ln lesson(s) and a self-check. Enter starts a lesson, and F4 opens the glossary.</source>
        <translation>
            <numerusform>Learn. %Ln lesson and a self-check. Enter starts a lesson, and F4 opens the glossary.</numerusform>
            <numerusform>Learn. %Ln lessons and a self-check. Enter starts a lesson, and F4 opens the glossary.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shardwise::LectureClock</name>
    <message numerus="yes">
        <source>of %Ln minute(s)</source>
        <translation>
            <numerusform>of %Ln minute</numerusform>
            <numerusform>of %Ln minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) behind</source>
        <translation>
            <numerusform>%Ln minute behind</numerusform>
            <numerusform>%Ln minutes behind</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) ahead</source>
        <translation>
            <numerusform>%Ln minute ahead</numerusform>
            <numerusform>%Ln minutes ahead</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) gone.</source>
        <translation>
            <numerusform>%Ln minute gone.</numerusform>
            <numerusform>%Ln minutes gone.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shardwise::Marker</name>
    <message numerus="yes">
        <source>Saved %Ln page(s) of feedback in %1.</source>
        <translation>
            <numerusform>Saved %Ln page of feedback in %1.</numerusform>
            <numerusform>Saved %Ln pages of feedback in %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shardwise::NodeMap</name>
    <message numerus="yes">
        <source>%Ln NIC(s)</source>
        <translation>
            <numerusform>%Ln NIC</numerusform>
            <numerusform>%Ln NICs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln NIC(s)</source>
        <translation>
            <numerusform>%1, %Ln NIC</numerusform>
            <numerusform>%1, %Ln NICs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shardwise::PassTables</name>
    <message numerus="yes">
        <source>%Ln number(s).</source>
        <translation>
            <numerusform>%Ln number.</numerusform>
            <numerusform>%Ln numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln column</numerusform>
            <numerusform>%Ln columns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shardwise::PlanExport</name>
    <message numerus="yes">
        <source>The ranked list: %Ln layout(s).</source>
        <translation>
            <numerusform>The ranked list: %Ln layout.</numerusform>
            <numerusform>The ranked list: %Ln layouts.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shardwise::RankedList</name>
    <message numerus="yes">
        <source>%Ln variation(s).</source>
        <translation>
            <numerusform>%Ln variation.</numerusform>
            <numerusform>%Ln variations.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shardwise::RunPage</name>
    <message numerus="yes">
        <source>There are %Ln fix(es), and any one is enough.</source>
        <translation>
            <numerusform>There is %Ln fix.</numerusform>
            <numerusform>There are %Ln fixes, and any one is enough.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shardwise::ScenarioSummary</name>
    <message numerus="yes">
        <source>%1 parameters, %Ln layer(s)</source>
        <translation>
            <numerusform>%1 parameters, %Ln layer</numerusform>
            <numerusform>%1 parameters, %Ln layers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln node</numerusform>
            <numerusform>%Ln nodes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shardwise::SimulateViewModel</name>
    <message numerus="yes">
        <source>%1, in %Ln step(s).</source>
        <translation>
            <numerusform>%1, in %Ln step.</numerusform>
            <numerusform>%1, in %Ln steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shardwise::SlidePrinter</name>
    <message numerus="yes">
        <source>Exporting %Ln slide(s).</source>
        <translation>
            <numerusform>Exporting %Ln slide.</numerusform>
            <numerusform>Exporting %Ln slides.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shardwise::Workspace</name>
    <message numerus="yes">
        <source>Opened %1, with %Ln slide(s).</source>
        <translation>
            <numerusform>Opened %1, with %Ln slide.</numerusform>
            <numerusform>Opened %1, with %Ln slides.</numerusform>
        </translation>
    </message>
</context>
</TS>
