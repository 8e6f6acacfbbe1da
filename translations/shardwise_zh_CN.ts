<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_US">
<context>
    <name>AboutSheet</name>
    <message>
        <source>About Shardwise</source>
        <translation>关于 Shardwise</translation>
    </message>
    <message>
        <source>Shardwise %1 helps you learn, teach and plan how a large model is split across GPUs.</source>
        <translation>Shardwise %1 帮助你学习、讲授和规划如何把大模型切分到多块 GPU 上。</translation>
    </message>
    <message>
        <source>Its verdicts come from a rule of thumb and its overheads from a cost model. Try a short run before a long one.</source>
        <translation>它的结论来自经验法则，开销来自代价模型。长时间训练之前，请先短时间试跑。</translation>
    </message>
    <message>
        <source>It is free software under the GNU General Public License, version 3, and comes with no warranty.</source>
        <translation>本程序是自由软件，依据 GNU 通用公共许可证第 3 版发布，不提供任何担保。</translation>
    </message>
    <message>
        <source>It runs on Qt %1.</source>
        <translation>它基于 Qt %1 运行。</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
</context>
<context>
    <name>AdjustBar</name>
    <message>
        <source>You are changing the figure of slide %1.</source>
        <translation>正在修改第 %1 张幻灯片的图。</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Show the figure that you want, on any screen.</source>
        <translation>请在任意页面上显示你想要的图。</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>添加</translation>
    </message>
</context>
<context>
    <name>AnswerCard</name>
    <message>
        <source>Answer</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>See the runs…</source>
        <translation>查看实测…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Get launch files…</source>
        <translation>获取启动文件…</translation>
    </message>
    <message>
        <source>It would have room with any of these, the cheapest first:</source>
        <translation>采用以下任意一项就有余量，代价最小的在前：</translation>
    </message>
</context>
<context>
    <name>AnswerForm</name>
    <message>
        <source>Answer %1</source>
        <translation>答案 %1</translation>
    </message>
    <message>
        <source>Answer %1, in %2</source>
        <translation>答案 %1，单位 %2</translation>
    </message>
    <message>
        <source>A number, or arithmetic</source>
        <translation>一个数或算式</translation>
    </message>
    <message>
        <source>Open it in Build</source>
        <translation>在“搭建”中打开</translation>
    </message>
    <message>
        <source>The program that you leave there is your answer.</source>
        <translation>你留在那里的程序就是你的答案。</translation>
    </message>
    <message>
        <source>Your program is kept as your answer.</source>
        <translation>你的程序已保存为答案。</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>This is the first.</source>
        <translation>这是第一个。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Go to Hand in</source>
        <translation>转到提交</translation>
    </message>
</context>
<context>
    <name>AnswerPill</name>
    <message>
        <source>WAITING</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>CHECKING</source>
        <translation>检查中</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>是</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>否</translation>
    </message>
    <message>
        <source>SKIPPED</source>
        <translation>已跳过</translation>
    </message>
</context>
<context>
    <name>AnswersSheet</name>
    <message>
        <source>Question %1 earns its point</source>
        <translation>第 %1 题得分</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评语</translation>
    </message>
    <message>
        <source>It goes into their feedback</source>
        <translation>会写入给学生的反馈</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
</context>
<context>
    <name>AxisChips</name>
    <message>
        <source>with</source>
        <translation>配合</translation>
    </message>
    <message>
        <source>and</source>
        <translation>和</translation>
    </message>
</context>
<context>
    <name>BookmarkSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add this as a slide</source>
        <translation>添加为幻灯片</translation>
    </message>
    <message>
        <source>The slide shows this screen at this step. Ctrl+Shift+B opens the slides, where you can add steps, a point and notes.</source>
        <translation>幻灯片显示此界面的这一步。按 Ctrl+Shift+B 打开幻灯片，可以添加步骤、要点和备注。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
</context>
<context>
    <name>BuildFigure</name>
    <message>
        <source>Activations</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>A column for each GPU. Down goes through the blocks that it holds.</source>
        <translation>每个 GPU 一列。按下方向键浏览它持有的块。</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
</context>
<context>
    <name>BuildPanel</name>
    <message>
        <source>Your program</source>
        <translation>你的程序</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>卡片</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>Unavailable. %1</source>
        <translation>不可用。%1</translation>
    </message>
</context>
<context>
    <name>CalibrationSheet</name>
    <message>
        <source>What you measured</source>
        <translation>您的实测值</translation>
    </message>
    <message>
        <source>Correct the estimates</source>
        <translation>校正估算</translation>
    </message>
    <message>
        <source>A launch folder&apos;s smoke test prints both. They correct every estimate for this model on this type of GPU.</source>
        <translation>启动文件夹的冒烟测试会输出这两个值。它们会校正此模型在此类 GPU 上的所有估算。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>CaptionBar</name>
    <message>
        <source>Caption bar</source>
        <translation>字幕栏</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>播报记录</translation>
    </message>
</context>
<context>
    <name>CaptionedPoints</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>CardItem</name>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Change the number (Left and Right)</source>
        <translation>更改数字（左、右方向键）</translation>
    </message>
</context>
<context>
    <name>CardPalette</name>
    <message>
        <source>Add a card: %1</source>
        <translation>添加卡片：%1</translation>
    </message>
    <message>
        <source>Add a card…</source>
        <translation>添加卡片…</translation>
    </message>
</context>
<context>
    <name>CardStack</name>
    <message>
        <source>Cards. Alt+Up and Alt+Down move one, and Left and Right change its number.</source>
        <translation>卡片。Alt+上和 Alt+下移动卡片，左右键更改编号。</translation>
    </message>
</context>
<context>
    <name>CardsSheet</name>
    <message>
        <source>Add a card</source>
        <translation>添加卡片</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>卡片</translation>
    </message>
</context>
<context>
    <name>CardsSlide</name>
    <message>
        <source>Training memory</source>
        <translation>训练显存</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>Usable on a GPU</source>
        <translation>单卡可用</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln 个问题</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChecklistView</name>
    <message>
        <source>assumed</source>
        <translation>假定</translation>
    </message>
    <message>
        <source>read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>typed</source>
        <translation>手动输入</translation>
    </message>
    <message>
        <source>%1: %2, %3.</source>
        <translation>%1：%2，%3。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
</context>
<context>
    <name>ChipStrip</name>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
</context>
<context>
    <name>ChoicePanel</name>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>More models</source>
        <translation>更多模型</translation>
    </message>
    <message>
        <source>Model size</source>
        <translation>模型规模</translation>
    </message>
    <message>
        <source>More GPU counts</source>
        <translation>更多 GPU 数量</translation>
    </message>
    <message>
        <source>GPU count</source>
        <translation>GPU 数量</translation>
    </message>
    <message>
        <source>More GPU types</source>
        <translation>更多 GPU 型号</translation>
    </message>
    <message>
        <source>GPU type</source>
        <translation>GPU 型号</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
</context>
<context>
    <name>ClearProgressSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Clear your progress?</source>
        <translation>要清除学习进度吗？</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>This computer will forget which lessons you have done, your results and unfinished rounds, and your self-check scores.</source>
        <translation>本机将清除你已完成的课程、你的成绩和未完成的轮次，以及你的自测分数。</translation>
    </message>
</context>
<context>
    <name>CloseUp</name>
    <message>
        <source>Figure</source>
        <translation>图示</translation>
    </message>
</context>
<context>
    <name>CloseUpLoader</name>
    <message>
        <source>The figure has the whole window. Tab enters it, and Esc goes back.</source>
        <translation>图示已占满窗口。按 Tab 进入图示，按 Esc 返回。</translation>
    </message>
    <message>
        <source>This screen has no figure at the moment.</source>
        <translation>此界面目前没有图示。</translation>
    </message>
</context>
<context>
    <name>ClusterFigures</name>
    <message>
        <source>No switches to draw yet. Add what ibnetdiscover prints, or Slurm&apos;s topology.conf. Until then every node is assumed to reach every other at its full rate.</source>
        <translation>还没有可绘制的交换机。请添加 ibnetdiscover 的输出或 Slurm 的 topology.conf。在此之前，假定任意两个节点之间都能全速通信。</translation>
    </message>
    <message>
        <source>No layout fits. Try more GPUs in the checklist, or a smaller model.</source>
        <translation>没有放得下的方案。请在检查清单中增加 GPU，或换用更小的模型。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>检查清单</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Pick a cell of the link matrix to light its path.</source>
        <translation>选择链路矩阵中的单元格，即可高亮其路径。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>并行方案</translation>
    </message>
    <message>
        <source>Memory per GPU. The limit is %1, and * marks a TP on slow links.</source>
        <translation>每个 GPU 的显存。上限为 %1，* 表示 TP 经过慢速链路。</translation>
    </message>
</context>
<context>
    <name>ClusterInvitation</name>
    <message>
        <source>Run this on one of your machines, and paste what it prints. Shardwise runs no command, and sends your paste nowhere.</source>
        <translation>在你的一台机器上运行这条命令，再把输出粘贴进来。Shardwise 不会运行任何命令，也不会把粘贴的内容发送到任何地方。</translation>
    </message>
    <message>
        <source>Or look at a typical machine</source>
        <translation>或者看看一台典型的机器</translation>
    </message>
</context>
<context>
    <name>ClusterPresetSheet</name>
    <message>
        <source>Choose a cluster</source>
        <translation>选择集群</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
</context>
<context>
    <name>ClusterScreen</name>
    <message>
        <source>Topology</source>
        <translation>拓扑</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>图示</translation>
    </message>
    <message>
        <source>Drop files of command output</source>
        <translation>拖入命令输出文件</translation>
    </message>
    <message>
        <source>Cluster. %1 F6 moves between the paste, the findings, the figures and the sizing.</source>
        <translation>集群。%1 按 F6 在粘贴框、结论、图和规模估算之间移动。</translation>
    </message>
    <message>
        <source>Sizing</source>
        <translation>规模估算</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>分析结果</translation>
    </message>
</context>
<context>
    <name>Clusters</name>
    <message>
        <source>32 DGX H100</source>
        <translation>32 台 DGX H100</translation>
    </message>
    <message>
        <source>256 GPUs; NVSwitch; 8 × 400 Gb/s per node</source>
        <translation>256 块 GPU；NVSwitch；每节点 8 × 400 Gb/s</translation>
    </message>
    <message>
        <source>Two A100 islands</source>
        <translation>两个 A100 孤岛</translation>
    </message>
    <message>
        <source>8 GPUs in two NVLink groups of 4</source>
        <translation>8 块 GPU，分为两个 NVLink 组，每组 4 块</translation>
    </message>
    <message>
        <source>DGX A100</source>
        <translation>DGX A100</translation>
    </message>
    <message>
        <source>8 GPUs; NVSwitch; 8 × 200 Gb/s</source>
        <translation>8 块 GPU；NVSwitch；8 × 200 Gb/s</translation>
    </message>
    <message>
        <source>DGX-1</source>
        <translation>DGX-1</translation>
    </message>
    <message>
        <source>8 V100s in a cube mesh</source>
        <translation>8 块 V100，立方网格互连</translation>
    </message>
    <message>
        <source>Bridged pairs</source>
        <translation>两两桥接</translation>
    </message>
    <message>
        <source>8 PCIe A100s with NVLink bridges</source>
        <translation>8 块 PCIe A100，带 NVLink 桥接器</translation>
    </message>
    <message>
        <source>PCIe workstation</source>
        <translation>PCIe 工作站</translation>
    </message>
    <message>
        <source>4 RTX 4090s and no NVLink</source>
        <translation>4 块 RTX 4090，无 NVLink</translation>
    </message>
    <message>
        <source>GB200 NVL72</source>
        <translation>GB200 NVL72</translation>
    </message>
    <message>
        <source>18 trays of 4 in one NVLink domain</source>
        <translation>18 个托盘，各 4 块，同属一个 NVLink 域</translation>
    </message>
    <message>
        <source>MI300X</source>
        <translation>MI300X</translation>
    </message>
    <message>
        <source>8 GPUs with direct XGMI links</source>
        <translation>8 块 GPU，XGMI 直连</translation>
    </message>
</context>
<context>
    <name>CodeLines</name>
    <message numerus="yes">
        <source>Code, %Ln line(s)</source>
        <translation>
            <numerusform>代码，%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Empty line</source>
        <translation>空行</translation>
    </message>
    <message>
        <source>This step runs it.</source>
        <translation>这一步执行该行。</translation>
    </message>
</context>
<context>
    <name>CodePage</name>
    <message>
        <source>This is tensor parallelism for a Llama layer. The other topics have toy numbers, and a script that you can run.</source>
        <translation>这是 Llama 一层的张量并行。其他主题有示例数字，并有可以运行的脚本。</translation>
    </message>
    <message>
        <source>Save as a script…</source>
        <translation>另存为脚本…</translation>
    </message>
    <message>
        <source>The script adds the set-up and the toy&apos;s numbers, and runs on a CPU.</source>
        <translation>脚本会加上初始化和示例的数字，可在 CPU 上运行。</translation>
    </message>
    <message>
        <source>This run&apos;s code</source>
        <translation>本次运行的代码</translation>
    </message>
    <message>
        <source>With PyTorch&apos;s classes</source>
        <translation>用 PyTorch 的类</translation>
    </message>
</context>
<context>
    <name>CodePanel</name>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>PyTorch, the same on every GPU</source>
        <translation>PyTorch，每块 GPU 都相同</translation>
    </message>
    <message>
        <source>Hide the code</source>
        <translation>隐藏代码</translation>
    </message>
</context>
<context>
    <name>CodeView</name>
    <message>
        <source>Empty line</source>
        <translation>空行</translation>
    </message>
    <message numerus="yes">
        <source>Down reads its %Ln line(s).</source>
        <translation>
            <numerusform>按向下键逐行朗读，共 %Ln 行。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CollectiveFigure</name>
    <message>
        <source>Chunk %1</source>
        <translation>块 %1</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>%L1 of %L2 sent</source>
        <translation>已发送 %L1/%L2</translation>
    </message>
    <message>
        <source>%L1 sent</source>
        <translation>已发送 %L1</translation>
    </message>
    <message>
        <source>A column for each GPU. Down goes through its numbers.</source>
        <translation>每个 GPU 一列。按下方向键浏览它的数。</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Chunk</source>
        <translation>块</translation>
    </message>
</context>
<context>
    <name>CommandButton</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the command %1</source>
        <translation>复制命令 %1</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
</context>
<context>
    <name>CostPlot</name>
    <message>
        <source>Each step to the left has more GPUs</source>
        <translation>越靠左，GPU 越多</translation>
    </message>
</context>
<context>
    <name>DecidePage</name>
    <message>
        <source>F6 moves to the questions and the result.</source>
        <translation>按 F6 可移到问题和结果。</translation>
    </message>
    <message>
        <source>Press Space to evaluate, or Page Down to step. F1 lists the keys.</source>
        <translation>按空格键评估，或按 Page Down 单步前进。按 F1 列出快捷键。</translation>
    </message>
    <message>
        <source>Press Ctrl+Enter to evaluate, or Page Down to step. F1 lists the keys.</source>
        <translation>按 Ctrl+Enter 评估，或按 Page Down 单步前进。按 F1 列出快捷键。</translation>
    </message>
    <message>
        <source>Decide. %1 %2</source>
        <translation>决策。%1 %2</translation>
    </message>
    <message>
        <source>Drop a config.json, or its folder</source>
        <translation>拖入 config.json 或其所在文件夹</translation>
    </message>
</context>
<context>
    <name>DeckPage</name>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Title of the deck</source>
        <translation>演示文稿的标题</translation>
    </message>
    <message>
        <source>Add text</source>
        <translation>添加文字</translation>
    </message>
    <message>
        <source>Add a question</source>
        <translation>添加问题</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>没有可重做的操作。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>There is no slide yet.</source>
        <translation>还没有幻灯片。</translation>
    </message>
    <message>
        <source>Present from here</source>
        <translation>从这里演示</translation>
    </message>
    <message>
        <source>There is no slide yet. Add one here, or press Ctrl+D on any screen to add what it shows.</source>
        <translation>还没有幻灯片。在这里添加，或在任一界面按 Ctrl+D 添加它显示的内容。</translation>
    </message>
    <message>
        <source>Add a figure</source>
        <translation>添加图</translation>
    </message>
</context>
<context>
    <name>DetailCard</name>
    <message>
        <source>Formulas…</source>
        <translation>公式…</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Rank</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Trade-off</source>
        <translation>权衡</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>扩展性</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>In all %1 GiB</source>
        <translation>共 %1 GiB</translation>
    </message>
    <message>
        <source>See one layer</source>
        <translation>查看一层</translation>
    </message>
    <message>
        <source>Calibrate…</source>
        <translation>校准…</translation>
    </message>
    <message>
        <source>Corrects the estimates by a step time or a peak that you have measured.</source>
        <translation>用您实测的单步时间或内存峰值校正估算。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
</context>
<context>
    <name>DoingPage</name>
    <message>
        <source>Change the name</source>
        <translation>更改姓名</translation>
    </message>
    <message>
        <source>It is now %1. Another name has other numbers.</source>
        <translation>现在是 %1。换一个姓名，数字也会不同。</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>提交…</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>It draws your numbers, so give it the same way each time. Your answers are kept as you type them.</source>
        <translation>你的数字由它决定，所以每次都要填得一样。答案会随输入自动保存。</translation>
    </message>
    <message>
        <source>Your name or id</source>
        <translation>你的姓名或学号</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>图示</translation>
    </message>
    <message>
        <source>The answers so far stay under “%1”. Another name draws other numbers, and starts without answers.</source>
        <translation>已有的答案保留在“%1”名下。换一个名字会抽到别的数字，并从空白开始。</translation>
    </message>
</context>
<context>
    <name>EditSheet</name>
    <message>
        <source>Edit the layout</source>
        <translation>编辑方案</translation>
    </message>
    <message>
        <source>%1: %2 per step</source>
        <translation>%1：每步 %2</translation>
    </message>
</context>
<context>
    <name>Elision</name>
    <message>
        <source>%L1 more</source>
        <translation>另有 %L1 个</translation>
    </message>
</context>
<context>
    <name>ExchangeSheet</name>
    <message>
        <source>The gradient exchange</source>
        <translation>梯度交换</translation>
    </message>
    <message>
        <source>Leave it empty for the cost model&apos;s estimate.</source>
        <translation>留空则使用代价模型的估算值。</translation>
    </message>
    <message>
        <source>Backward pass (seconds)</source>
        <translation>反向传播（秒）</translation>
    </message>
</context>
<context>
    <name>ExerciseSlide</name>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
</context>
<context>
    <name>ExerciseView</name>
    <message>
        <source>Exercise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Next exercise</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Leave the self-check</source>
        <translation>退出自测</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>图示</translation>
    </message>
    <message>
        <source>See the results</source>
        <translation>查看结果</translation>
    </message>
</context>
<context>
    <name>ExercisesSheet</name>
    <message>
        <source>Add exercises</source>
        <translation>添加练习</translation>
    </message>
</context>
<context>
    <name>ExpertLanes</name>
    <message>
        <source>the busiest GPU sets the pace</source>
        <translation>最忙的 GPU 决定节奏</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>Down changes the GPU, and Right follows it through time.</source>
        <translation>向下键切换 GPU，向右键沿时间前进。</translation>
    </message>
</context>
<context>
    <name>ExpertQueues</name>
    <message>
        <source>tokens for each expert</source>
        <translation>每个专家的 token</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Expert %1</source>
        <translation>专家 %1</translation>
    </message>
    <message>
        <source>%1, on GPU %2</source>
        <translation>%1，位于 GPU %2</translation>
    </message>
    <message>
        <source>A row for each expert. Right goes through its tokens.</source>
        <translation>每个专家一行。向右键浏览它的 token。</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>专家</translation>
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
        <translation>这是第一个。</translation>
    </message>
    <message>
        <source>This is the last.</source>
        <translation>这是最后一个。</translation>
    </message>
    <message>
        <source>This is the first row.</source>
        <translation>这是第一行。</translation>
    </message>
    <message>
        <source>This is the last row.</source>
        <translation>这是最后一行。</translation>
    </message>
    <message>
        <source>This is the first column.</source>
        <translation>这是第一列。</translation>
    </message>
    <message>
        <source>This is the last column.</source>
        <translation>这是最后一列。</translation>
    </message>
    <message>
        <source>The arrows explore it.</source>
        <translation>可用方向键浏览。</translation>
    </message>
</context>
<context>
    <name>ExportSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export for</source>
        <translation>导出目标</translation>
    </message>
    <message>
        <source>Use the nearest layout</source>
        <translation>使用最接近的并行方案</translation>
    </message>
    <message>
        <source>There is no other layout to offer.</source>
        <translation>没有其他方案可供选择。</translation>
    </message>
    <message>
        <source>It is still being looked for.</source>
        <translation>仍在查找。</translation>
    </message>
    <message>
        <source>Launch files</source>
        <translation>启动文件</translation>
    </message>
    <message>
        <source>Save the launch files…</source>
        <translation>保存启动文件…</translation>
    </message>
    <message>
        <source>Replace those files</source>
        <translation>替换这些文件</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>复制文本</translation>
    </message>
    <message>
        <source>Save the text…</source>
        <translation>保存文本…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>FactList</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
</context>
<context>
    <name>FigureSheet</name>
    <message>
        <source>This screen has no figure at the moment.</source>
        <translation>此界面目前没有图示。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation>导出图示</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>图示</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Save PNG…</source>
        <translation>保存 PNG…</translation>
    </message>
    <message>
        <source>Copy description</source>
        <translation>复制描述</translation>
    </message>
</context>
<context>
    <name>FindingsCard</name>
    <message>
        <source>Findings</source>
        <translation>分析结果</translation>
    </message>
    <message>
        <source>GPU type: %1…</source>
        <translation>GPU 型号：%1…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>All findings…</source>
        <translation>全部结论…</translation>
    </message>
</context>
<context>
    <name>FixItem</name>
    <message>
        <source>Fix %1: %2</source>
        <translation>办法 %1：%2</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>试用</translation>
    </message>
    <message>
        <source>Back to your run</source>
        <translation>回到您的运行</translation>
    </message>
    <message>
        <source>Try fix %1</source>
        <translation>试用办法 %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy fix %1</source>
        <translation>复制办法 %1</translation>
    </message>
</context>
<context>
    <name>FixesCard</name>
    <message>
        <source>Fixes</source>
        <translation>解决办法</translation>
    </message>
    <message>
        <source>the smallest change first; any one is enough</source>
        <translation>改动最小的在前，任选一项即可</translation>
    </message>
</context>
<context>
    <name>FormulaSheet</name>
    <message>
        <source>Formulas for %1</source>
        <translation>%1 的公式</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Memory of stage %1</source>
        <translation>阶段 %1 的显存</translation>
    </message>
</context>
<context>
    <name>FrameworkSheet</name>
    <message>
        <source>Choose a framework</source>
        <translation>选择框架</translation>
    </message>
</context>
<context>
    <name>GenerationCard</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
</context>
<context>
    <name>GenerationFigure</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>The KV cache</source>
        <translation>KV 缓存</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>The answer, with its newest token marked</source>
        <translation>回答，最新的 token 已标出</translation>
    </message>
    <message>
        <source>What fills the GPU</source>
        <translation>显存的构成</translation>
    </message>
    <message>
        <source>Capacity %1</source>
        <translation>容量 %1</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>What sets the pace of a pass?</source>
        <translation>什么决定一次前向的快慢？</translation>
    </message>
</context>
<context>
    <name>GlossarySheet</name>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Terms. A letter jumps to the next that starts with it</source>
        <translation>术语。按字母键可跳到下一个以该字母开头的术语</translation>
    </message>
</context>
<context>
    <name>GoToSheet</name>
    <message>
        <source>Go to a slide</source>
        <translation>转到幻灯片</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
</context>
<context>
    <name>GpuBox</name>
    <message>
        <source>Layer %1</source>
        <translation>第 %1 层</translation>
    </message>
</context>
<context>
    <name>GpuCountSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose a GPU count</source>
        <translation>选择 GPU 数量</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Any whole number up to %1.</source>
        <translation>不超过 %1 的任意正整数。</translation>
    </message>
    <message>
        <source>Number of GPUs</source>
        <translation>GPU 数量</translation>
    </message>
</context>
<context>
    <name>GpuDescriptionSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Describe a GPU</source>
        <translation>描述一款 GPU</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>My GPU</source>
        <translation>我的 GPU</translation>
    </message>
</context>
<context>
    <name>GpuTypeSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose a GPU</source>
        <translation>选择 GPU</translation>
    </message>
    <message>
        <source>Describe another…</source>
        <translation>描述其他型号…</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>型号目录</translation>
    </message>
    <message>
        <source>Type part of a name, such as h100 or 4090. Enter takes the first match, and Down goes to the list.</source>
        <translation>输入名称的一部分，例如 h100 或 4090。按 Enter 选用第一个匹配项，按下方向键进入列表。</translation>
    </message>
    <message>
        <source>Find a GPU</source>
        <translation>查找 GPU</translation>
    </message>
    <message>
        <source>Find a GPU: h100, 4090, NVLink…</source>
        <translation>查找 GPU：h100、4090、NVLink…</translation>
    </message>
    <message>
        <source>The catalogue has no such GPU. You can describe it.</source>
        <translation>型号目录中没有这款 GPU。你可以自行描述它。</translation>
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
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>HandInSheet</name>
    <message>
        <source>Hand in as it is?</source>
        <translation>就这样提交吗？</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>提交…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Go to the first of them</source>
        <translation>转到其中第一题</translation>
    </message>
</context>
<context>
    <name>HandoutSheet</name>
    <message>
        <source>An export is running.</source>
        <translation>正在导出。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export a lesson</source>
        <translation>导出课程</translation>
    </message>
    <message>
        <source>Export the slides</source>
        <translation>导出幻灯片</translation>
    </message>
    <message>
        <source>Save a PDF…</source>
        <translation>保存为 PDF…</translation>
    </message>
    <message>
        <source>Save a web page…</source>
        <translation>保存为网页…</translation>
    </message>
    <message>
        <source>The web page is one file that works offline in any browser. It hides answers until they are asked for, and has each figure as text for screen readers.</source>
        <translation>网页是单个文件，可在任何浏览器中离线使用。答案在需要时才显示，每张图都附有供屏幕阅读器使用的文字。</translation>
    </message>
    <message>
        <source>Include the notes</source>
        <translation>包含备注</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>In a PDF, one page for each slide, and no answers</source>
        <translation>PDF 中每张幻灯片一页，且不含答案</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Space or Enter</source>
        <translation>空格或 Enter</translation>
    </message>
    <message>
        <source>Evaluate or play, then pause and resume. So does Ctrl+Enter</source>
        <translation>评估或播放、暂停、继续。也可按 Ctrl+Enter</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Go back to the start, or cancel a search. So does Ctrl+R</source>
        <translation>回到开头，或取消搜索。也可用 Ctrl+R</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Page Down</translation>
    </message>
    <message>
        <source>Step forward or to the next layout, in full sentences</source>
        <translation>前进一步或转到下一个方案，并用完整的句子说明</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Page Up</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Open a config.json, a file of output or a lesson. With Shift, a workspace</source>
        <translation>打开 config.json、命令输出文件或课程。加 Shift 则打开工作区</translation>
    </message>
    <message>
        <source>Digit, minus</source>
        <translation>数字键、减号</translation>
    </message>
    <message>
        <source>On Tensor, set a cell of W or x, or flip its sign</source>
        <translation>在“张量”中，设置 W 或 x 的单元格，或改变其正负号</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Start the next lesson that you have not finished</source>
        <translation>开始下一节未完成的课程</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>Undo. With Shift, redo</source>
        <translation>撤销。加 Shift 则重做</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Next control. With Shift, the one before</source>
        <translation>下一个控件。加 Shift 则为上一个</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move inside a group of choices, a list or a figure</source>
        <translation>在选项组、列表或图中移动</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Next region. With Shift, the one before</source>
        <translation>下一个区域。加 Shift 则为上一个</translation>
    </message>
    <message>
        <source>Ctrl+1 to Ctrl+%1</source>
        <translation>Ctrl+1 至 Ctrl+%1</translation>
    </message>
    <message>
        <source>Go to a screen: %1</source>
        <translation>切换界面：%1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Open this help. With Shift, About</source>
        <translation>打开本帮助。加 Shift 为“关于”</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Say what the screen shows</source>
        <translation>播报界面上的内容</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Show the recent announcements</source>
        <translation>显示最近的播报</translation>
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
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>Save the workspace. With Shift, under another name</source>
        <translation>保存工作区。加 Shift 则另存为</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Copy or save a figure</source>
        <translation>复制或保存图示</translation>
    </message>
    <message>
        <source>Ctrl+Comma</source>
        <translation>Ctrl+逗号</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Close a dialog</source>
        <translation>关闭对话框</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Keys and what they do</source>
        <translation>快捷键及其功能</translation>
    </message>
    <message>
        <source>On Tensor, watch the next GPU alone. On Simulate, hear what it holds. With Shift, the one before</source>
        <translation>在“张量”中单独观察下一个 GPU；在“模拟”中听它持有什么。加 Shift 则为上一个</translation>
    </message>
    <message>
        <source>Read the screen, the lesson or the slide as text, with headings and tables</source>
        <translation>以带标题和表格的文本形式阅读界面、课程或幻灯片</translation>
    </message>
    <message>
        <source>Say the reason for this step</source>
        <translation>说明这一步的原因</translation>
    </message>
    <message>
        <source>In a lesson, go to the figure, or back to the answer</source>
        <translation>在课程中转到图示，或回到答案</translation>
    </message>
    <message>
        <source>Give the figure the whole window</source>
        <translation>让图示占满窗口</translation>
    </message>
    <message>
        <source>Ctrl+Page Down</source>
        <translation>Ctrl+Page Down</translation>
    </message>
    <message>
        <source>In a lesson, go to the next step. Ctrl+Page Up goes back</source>
        <translation>在课程中进入下一步。Ctrl+Page Up 返回上一步</translation>
    </message>
    <message>
        <source>Ctrl+Plus</source>
        <translation>Ctrl+加号</translation>
    </message>
    <message>
        <source>Larger text. Ctrl+Minus makes it smaller, and Ctrl+0 follows the desktop</source>
        <translation>放大文字。Ctrl+减号缩小，Ctrl+0 跟随桌面设置</translation>
    </message>
    <message>
        <source>Alt+Up, Alt+Down</source>
        <translation>Alt+上、Alt+下</translation>
    </message>
    <message>
        <source>Add what the screen shows as a slide</source>
        <translation>把界面显示的内容添加为幻灯片</translation>
    </message>
    <message>
        <source>The workspace and recent files. With Shift, edit the slides</source>
        <translation>工作区和最近的文件。加 Shift 则编辑幻灯片</translation>
    </message>
    <message>
        <source>Space, Left</source>
        <translation>空格、左方向键</translation>
    </message>
    <message>
        <source>Go on, or back. With Ctrl, a whole slide</source>
        <translation>前进或后退。加 Ctrl 则跳过整张幻灯片</translation>
    </message>
    <message>
        <source>Go to a slide</source>
        <translation>转到幻灯片</translation>
    </message>
    <message>
        <source>Change the figure&apos;s inputs. R brings the slide back as it was</source>
        <translation>更改图的输入。按 R 恢复幻灯片</translation>
    </message>
    <message>
        <source>Show the notes</source>
        <translation>显示备注</translation>
    </message>
    <message>
        <source>Point, or zoom. Shift and the arrows move both</source>
        <translation>指示或放大。Shift 加方向键可移动位置</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>Take the short path, or the long one</source>
        <translation>走短路线或长路线</translation>
    </message>
    <message>
        <source>Pause the clock</source>
        <translation>暂停计时</translation>
    </message>
    <message>
        <source>Present on the next display</source>
        <translation>在下一台显示器上演示</translation>
    </message>
    <message>
        <source>Leave the presentation</source>
        <translation>退出演示</translation>
    </message>
    <message>
        <source>Present. With Shift, from the first slide. F1 then lists the keys for slides</source>
        <translation>演示。加 Shift 则从第一张开始。演示时按 F1 可查看幻灯片的按键</translation>
    </message>
    <message>
        <source>Move a card, a slide or a question of homework. Left and Right change a card&apos;s number</source>
        <translation>移动卡片、幻灯片或作业题。左右方向键可更改卡片的数字</translation>
    </message>
</context>
<context>
    <name>HintSheet</name>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>下一条提示</translation>
    </message>
    <message>
        <source>Use this solution</source>
        <translation>使用这个解法</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>显示一种解法</translation>
    </message>
    <message>
        <source>Hint %1 of %2: %3</source>
        <translation>提示 %1，共 %2 条：%3</translation>
    </message>
    <message>
        <source>A solution</source>
        <translation>一种解法</translation>
    </message>
</context>
<context>
    <name>HomeworkCard</name>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>A student opens an assignment to do it, and a teacher to mark it.</source>
        <translation>学生打开作业来完成，教师打开作业来批改。</translation>
    </message>
    <message>
        <source>Go on (%L1)…</source>
        <translation>继续（%L1）…</translation>
    </message>
    <message>
        <source>Open an assignment…</source>
        <translation>打开作业…</translation>
    </message>
    <message>
        <source>Set homework</source>
        <translation>布置作业</translation>
    </message>
</context>
<context>
    <name>HomeworkPage</name>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Back to the lessons</source>
        <translation>返回课程列表</translation>
    </message>
</context>
<context>
    <name>HomeworkPageSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save as a page</source>
        <translation>保存为网页</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>The page has this student&apos;s numbers. They fill it in with any browser, and it saves a hand-in like the others.</source>
        <translation>网页含有这名学生的数字。用任何浏览器都能填写，保存下来的答卷与其他答卷一样。</translation>
    </message>
    <message>
        <source>The student&apos;s name or id</source>
        <translation>学生的姓名或学号</translation>
    </message>
</context>
<context>
    <name>HomeworkPuzzleSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Add a puzzle</source>
        <translation>添加谜题</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>相加</translation>
    </message>
    <message>
        <source>Add your own file…</source>
        <translation>添加自己的文件…</translation>
    </message>
    <message>
        <source>The solutions of these puzzles are public. For marks that count, write a puzzle of your own, as the manual shows.</source>
        <translation>这些谜题的解答是公开的。若要计入成绩，请按手册自己编写谜题。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
</context>
<context>
    <name>HomeworkSheet</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Answers and drafts stay on this computer until you discard them. Discarding never touches a saved file.</source>
        <translation>答案和草稿会留在这台电脑上，直到你丢弃它们。丢弃不会影响已保存的文件。</translation>
    </message>
    <message>
        <source>Homework under way</source>
        <translation>进行中的作业</translation>
    </message>
</context>
<context>
    <name>JobPanel</name>
    <message numerus="yes">
        <source>%Ln type(s) of GPU…</source>
        <translation>
            <numerusform>%Ln 种 GPU…</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>JobSheet</name>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The links, as on Cluster</source>
        <translation>链路（与“集群”一致）</translation>
    </message>
    <message>
        <source>The links, all assumed</source>
        <translation>链路（均为假定）</translation>
    </message>
</context>
<context>
    <name>JoiningPlot</name>
    <message>
        <source>Tokens a second for each user, against those in all</source>
        <translation>每位用户每秒的 token 数与总量的关系</translation>
    </message>
    <message>
        <source>Tokens a second: in all to the right, for each user upwards</source>
        <translation>每秒 token 数：向右为总量，向上为每位用户</translation>
    </message>
</context>
<context>
    <name>KeptSheet</name>
    <message>
        <source>There is nothing here.</source>
        <translation>这里没有内容。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Discard %1 for good? To confirm, press Discard again.</source>
        <translation>要永久丢弃 %1 吗？再按一次“丢弃”以确认。</translation>
    </message>
</context>
<context>
    <name>KeyRing</name>
    <message>
        <source>queries stay; keys and values travel</source>
        <translation>查询不动，键和值传递</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>第 %1 轮，共 %2 轮</translation>
    </message>
    <message>
        <source>The ring</source>
        <translation>环</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Q</source>
        <comment>queries</comment>
        <translation>Q</translation>
    </message>
    <message>
        <source>Keys, values</source>
        <translation>键和值</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>键</translation>
    </message>
    <message>
        <source>K</source>
        <comment>keys</comment>
        <translation>K</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message numerus="yes">
        <source>%Ln score(s)</source>
        <translation>
            <numerusform>%Ln 个分数</numerusform>
        </translation>
    </message>
    <message>
        <source>Right follows the keys and values from GPU to GPU.</source>
        <translation>向右键跟随键和值逐块浏览 GPU。</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
</context>
<context>
    <name>KeyedList</name>
    <message>
        <source>This is the first.</source>
        <translation>这是第一个。</translation>
    </message>
    <message>
        <source>This is the last.</source>
        <translation>这是最后一个。</translation>
    </message>
</context>
<context>
    <name>LayerBandView</name>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>This is hidden until you have answered.</source>
        <translation>作答之前，此处不显示。</translation>
    </message>
</context>
<context>
    <name>LayerCard</name>
    <message>
        <source>This GPU, this layer</source>
        <translation>本 GPU，本层</translation>
    </message>
    <message>
        <source>%1: %2, %3.</source>
        <translation>%1：%2，%3。</translation>
    </message>
</context>
<context>
    <name>LayerLegend</name>
    <message>
        <source>This GPU&apos;s frozen slice (inputs × outputs)</source>
        <translation>本 GPU 冻结的切片（输入 × 输出）</translation>
    </message>
    <message>
        <source>This GPU&apos;s slice (inputs × outputs)</source>
        <translation>本 GPU 的切片（输入 × 输出）</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>适配器</translation>
    </message>
    <message>
        <source>Gradients (tokens × width)</source>
        <translation>梯度（token × 宽度）</translation>
    </message>
    <message>
        <source>Activations (tokens × width)</source>
        <translation>激活值（token × 宽度）</translation>
    </message>
    <message>
        <source>Kept for backward</source>
        <translation>为反向保存</translation>
    </message>
    <message>
        <source>Stored under ZeRO-3</source>
        <translation>ZeRO-3 下存储的部分</translation>
    </message>
    <message>
        <source>Gathered for each pass</source>
        <translation>每次传播前收集</translation>
    </message>
    <message>
        <source>The Tensor screen draws matrices transposed.</source>
        <translation>“张量”页面把矩阵转置后绘制。</translation>
    </message>
    <message>
        <source>Weights (inputs × outputs)</source>
        <translation>权重（输入 × 输出）</translation>
    </message>
</context>
<context>
    <name>LayoutTable</name>
    <message>
        <source>%1 Right reads by column</source>
        <translation>%1 右方向键按列朗读</translation>
    </message>
    <message>
        <source>Ranked layouts</source>
        <translation>方案排名</translation>
    </message>
    <message>
        <source>This is the first column.</source>
        <translation>这是第一列。</translation>
    </message>
</context>
<context>
    <name>LearnScreen</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Each takes a few minutes, and runs beside the real screens. F4 opens the glossary at any time.</source>
        <translation>每节课只需几分钟，与实际界面并排进行。随时可按 F4 打开术语表。</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>打开课程文件…</translation>
    </message>
    <message>
        <source>Export a lesson…</source>
        <translation>导出课程…</translation>
    </message>
    <message>
        <source>Drop hand-ins, or their folder</source>
        <translation>拖入答卷或其文件夹</translation>
    </message>
    <message>
        <source>Drop a lesson, an assignment or hand-ins</source>
        <translation>拖入课程、作业或答卷</translation>
    </message>
</context>
<context>
    <name>Lecture</name>
    <message>
        <source>Training on many GPUs</source>
        <translation>在多块 GPU 上训练</translation>
    </message>
    <message>
        <source>One model and one GPU go with us all the way: Llama 3 70B, on H100s.</source>
        <translation>全程以同一个模型、同一种 GPU 为例：Llama 3 70B 和 H100。</translation>
    </message>
    <message>
        <source>Why not train on one GPU?</source>
        <translation>为什么不用一块 GPU 训练？</translation>
    </message>
    <message>
        <source>Why one GPU is not enough</source>
        <translation>为什么一块 GPU 不够</translation>
    </message>
    <message>
        <source>Llama 3 70B needs

# 1,051 GiB

to train. **One H100 has 80.**</source>
        <translation>训练 Llama 3 70B 需要

# 1,051 GiB

而**一块 H100 只有 80 GiB**。</translation>
    </message>
    <message>
        <source>Training keeps 16 bytes for each parameter</source>
        <translation>训练时每个参数要占 16 字节</translation>
    </message>
    <message>
        <source>Three quarters of the memory belongs to the optimizer.</source>
        <translation>四分之三的显存归优化器所有。</translation>
    </message>
    <message>
        <source>Tiny updates would vanish in 16 bits, hence the exact copy. Adam keeps a running average of the gradient and of its square.

Write **2 + 2 + 12** on the board and leave it there. Frameworks that keep gradients in 32 bits need 18.</source>
        <translation>微小的更新在 16 位下会丢失，所以要有一份精确副本。Adam 保存梯度及其平方的滑动平均。

把 **2 + 2 + 12** 写在黑板上，不要擦掉。用 32 位保存梯度的框架需要 18 字节。</translation>
    </message>
    <message>
        <source>| What | Precision | Bytes |
|---|---|---|
| The weight that is computed with | 16 bits | 2 |
| Its gradient | 16 bits | 2 |
| Optimizer state: an exact copy of the weight, and Adam&apos;s two averages | 3 × 32 bits | 12 |

## $16 N$ bytes for $N$ parameters</source>
        <translation>| 内容 | 精度 | 字节 |
|---|---|---|
| 参与计算的权重 | 16 位 | 2 |
| 它的梯度 | 16 位 | 2 |
| 优化器状态：权重的精确副本和 Adam 的两个平均值 | 3 × 32 位 | 12 |

## $N$ 个参数占 $16 N$ 字节</translation>
    </message>
    <message>
        <source>And it would take five centuries</source>
        <translation>而且要训练五个世纪</translation>
    </message>
    <message>
        <source>We split for two reasons: to fit, and to finish.</source>
        <translation>切分有两个原因：要放得下，也要算得完。</translation>
    </message>
    <message>
        <source>Each token costs about 6 operations for each parameter: 2 forward and 4 backward.

## time = $\frac{6 N D}{speed}$

With $D$ = 15 trillion tokens, at 400 trillion operations a second: **500 years**. On 2,048 GPUs: **90 days**.</source>
        <translation>每个 token 在每个参数上约需 6 次运算：前向 2 次，反向 4 次。

## 时间 = $\frac{6 N D}{速度}$

若 $D$ = 15 万亿个 token，每秒运算 400 万亿次，需要 **500 年**。用 2,048 块 GPU 则需 **90 天**。</translation>
    </message>
    <message>
        <source>Your turn: what fits?</source>
        <translation>轮到你了：能放下多大的模型？</translation>
    </message>
    <message>
        <source>Divide the memory by 16, not by 2.</source>
        <translation>显存要除以 16，而不是除以 2。</translation>
    </message>
    <message>
        <source>Take a show of hands. Those who pick D have counted only the weights, which is about right for using a model, but not for training it.</source>
        <translation>请学生举手表决。选 D 的人只算了权重：使用模型时这样算大致没错，训练时就不对了。</translation>
    </message>
    <message>
        <source>With Adam, about how large a model can one GPU of 80 GiB hold for training, at the very most?</source>
        <translation>用 Adam 训练时，一块 80 GiB 的 GPU 最多能放下大约多大的模型？</translation>
    </message>
    <message>
        <source>80 GiB ÷ 16 bytes is 5.4 billion, with no room left to compute in.</source>
        <translation>80 GiB ÷ 16 字节是 54 亿，而且没给计算留下任何空间。</translation>
    </message>
    <message>
        <source>1 billion parameters</source>
        <translation>10 亿个参数</translation>
    </message>
    <message>
        <source>5 billion parameters</source>
        <translation>50 亿个参数</translation>
    </message>
    <message>
        <source>20 billion parameters</source>
        <translation>200 亿个参数</translation>
    </message>
    <message>
        <source>40 billion parameters</source>
        <translation>400 亿个参数</translation>
    </message>
    <message>
        <source>What is inside?</source>
        <translation>模型里面有什么？</translation>
    </message>
    <message>
        <source>What there is to split</source>
        <translation>有什么可以切分</translation>
    </message>
    <message>
        <source>To split a transformer is to split matrix products.</source>
        <translation>切分 Transformer，就是切分矩阵乘法。</translation>
    </message>
    <message>
        <source>A token is a word or a part of one. Every layer reads the rows and adds something to them.</source>
        <translation>一个 token 是一个词或词的一部分。每一层都读取这些行，再往上加一些东西。</translation>
    </message>
    <message>
        <source>Text is cut into tokens, and each becomes a row of 8,192 numbers: the width. The rows go through the same kind of layer

# 80 times

Each layer has 856 million parameters, nearly all in **seven matrices**.</source>
        <translation>文本被切成 token，每个 token 变成一行 8,192 个数，这就是宽度。这些行要经过同一种层

# 80 次

每层有 8.56 亿个参数，几乎都在**七个矩阵**里。</translation>
    </message>
    <message>
        <source>Four matrices, and 64 heads that work apart from one another.</source>
        <translation>四个矩阵，以及 64 个各自独立工作的头。</translation>
    </message>
    <message>
        <source>The rows of the tokens run down the left, as the **residual stream**. Each part of a layer reads them through a norm, and adds its result back.

Q, K and V make a query, a key and a value for each token. Each head compares queries with keys, and mixes the values.

The brown amounts are kept for the backward pass.</source>
        <translation>各 token 的行沿左侧向下流动，这就是**残差流**。层的每个部分先经归一化读取它们，再把结果加回去。

Q、K、V 为每个 token 生成查询、键和值。每个头把查询与键相比较，再混合各个值。

棕色标出的数据量要留给反向传播使用。</translation>
    </message>
    <message>
        <source>Three matrices, which hold four fifths of the layer&apos;s weights.</source>
        <translation>三个矩阵，占这一层权重的五分之四。</translation>
    </message>
    <message>
        <source>The MLP, or multilayer perceptron, widens each row, applies a function to each number, and narrows it again.

No head needs another head, and no hidden number needs another. We will cut along both.</source>
        <translation>MLP 即多层感知机，它把每一行变宽，对每个数施加一个函数，再把这一行变窄。

各个头互不依赖，各个隐藏值也互不依赖。我们将沿这两个方向切分。</translation>
    </message>
    <message>
        <source>The backward pass needs the activations</source>
        <translation>反向传播需要激活值</translation>
    </message>
    <message>
        <source>Activations grow with the tokens, and come on top of the 16 bytes.</source>
        <translation>激活值随 token 数增长，而且不算在那 16 字节之内。</translation>
    </message>
    <message>
        <source>A weight&apos;s gradient is the error at its output times its input, so the input has to be kept.

This count already assumes flash attention, which never stores the scores of all pairs of tokens.</source>
        <translation>权重的梯度等于其输出端的误差乘以其输入，所以必须保留输入。

这里已经假定使用 Flash 注意力，它从不保存所有 token 两两之间的分数。</translation>
    </message>
    <message>
        <source>Your turn: a longer text</source>
        <translation>轮到你了：更长的文本</translation>
    </message>
    <message>
        <source>The model&apos;s state and its activations are two separate problems.</source>
        <translation>模型的状态和激活值是两个不同的问题。</translation>
    </message>
    <message>
        <source>Each method that follows attacks one of the two, or both. Ask the class to keep track of which.</source>
        <translation>后面的每种方法都针对其中一个问题，或两者兼顾。请学生留意各自针对的是哪一个。</translation>
    </message>
    <message>
        <source>We make the sequences twice as long. What doubles?</source>
        <translation>把序列长度加倍，什么会随之加倍？</translation>
    </message>
    <message>
        <source>The same matrices serve every token. Only what is computed from the tokens grows.</source>
        <translation>所有 token 用的是同样的矩阵。只有由 token 算出的东西才会增长。</translation>
    </message>
    <message>
        <source>The weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>The optimizer state</source>
        <translation>优化器状态</translation>
    </message>
    <message>
        <source>The activations</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>All three</source>
        <translation>三者都会</translation>
    </message>
    <message>
        <source>Splitting means sending</source>
        <translation>要切分，就要通信</translation>
    </message>
    <message>
        <source>How GPUs talk</source>
        <translation>GPU 如何通信</translation>
    </message>
    <message>
        <source>A node usually has eight GPUs. These are the figures of an H100 with a network adapter of its own, and 370 is what NVLink really reaches.

All that follows is about putting heavy traffic on fast links.</source>
        <translation>一个节点通常有八块 GPU。这些是配有独立网卡的 H100 的数据，370 是 NVLink 实际能达到的速度。

后面讲的一切，都是为了让繁重的通信走快速的链路。</translation>
    </message>
    <message>
        <source>| From where | GB each second |
|---|---|
| The GPU&apos;s own memory | 3,350 |
| Another GPU in the same machine, or node, over NVLink | 370 |
| A GPU in another node, over the network | 50 |</source>
        <translation>| 数据来源 | 每秒 GB 数 |
|---|---|
| GPU 自己的显存 | 3,350 |
| 同一台机器（节点）中的另一块 GPU，经 NVLink | 370 |
| 另一节点中的 GPU，经网络 | 50 |</translation>
    </message>
    <message>
        <source>Reduce-scatter: sums grow round a ring</source>
        <translation>Reduce-Scatter：沿着环逐步累加</translation>
    </message>
    <message>
        <source>Each GPU ends with the sum of one chunk.</source>
        <translation>最后每块 GPU 各得到一个块的总和。</translation>
    </message>
    <message>
        <source>All-gather: each chunk reaches everyone</source>
        <translation>All-Gather：每个块都传给所有 GPU</translation>
    </message>
    <message>
        <source>Reduce-scatter and then all-gather make an all-reduce: everyone has the whole sum.</source>
        <translation>先 Reduce-Scatter 再 All-Gather，就是 All-Reduce：每块 GPU 都得到完整的和。</translation>
    </message>
    <message>
        <source>It is the same ring, but it copies where the other added.

Operations in which all GPUs take part are called **collectives**. These two halves come back separately in ZeRO.</source>
        <translation>还是同一个环，只是把相加换成了复制。

所有 GPU 都参与的操作叫作**集合通信**。讲 ZeRO 时，这两半还会分别出现。</translation>
    </message>
    <message>
        <source>What an all-reduce costs</source>
        <translation>All-Reduce 的代价</translation>
    </message>
    <message>
        <source>However many GPUs join the ring, each sends less than twice its data.</source>
        <translation>无论环中有多少块 GPU，每块的发送量都不到自身数据的两倍。</translation>
    </message>
    <message>
        <source>Your turn: a larger ring</source>
        <translation>轮到你了：更大的环</translation>
    </message>
    <message>
        <source>The traffic of each GPU hardly grows with their number.</source>
        <translation>每块 GPU 的通信量几乎不随 GPU 数量增长。</translation>
    </message>
    <message>
        <source>Let neighbours work it out together. This is why the simplest method, which comes next, scales so far.</source>
        <translation>让邻座的学生一起算。接下来要讲的最简单的方法之所以能扩展到很大规模，原因就在这里。</translation>
    </message>
    <message>
        <source>From 2 × 7/8 = 1.75 GB to 2 × 63/64 = 1.97 GB.</source>
        <translation>从 2 × 7/8 = 1.75 GB 变为 2 × 63/64 = 1.97 GB。</translation>
    </message>
    <message>
        <source>Eight times as much</source>
        <translation>变为八倍</translation>
    </message>
    <message>
        <source>Twice as much</source>
        <translation>两倍</translation>
    </message>
    <message>
        <source>An eighth more</source>
        <translation>增加八分之一</translation>
    </message>
    <message>
        <source>Nothing more</source>
        <translation>不增加</translation>
    </message>
    <message>
        <source>How do we finish sooner?</source>
        <translation>怎样才能更快训练完？</translation>
    </message>
    <message>
        <source>Data parallelism</source>
        <translation>数据并行</translation>
    </message>
    <message>
        <source>A sum can be shared out: give each GPU its own part of the batch.</source>
        <translation>求和可以分工：给每块 GPU 分一部分批次。</translation>
    </message>
    <message>
        <source>The batch is 1,024 sequences of 4,096 tokens. Ask what the GPUs would have to tell one another, and when.</source>
        <translation>一个批次有 1,024 条序列，每条 4,096 个 token。问问学生：各 GPU 需要互相告知什么，在什么时候告知？</translation>
    </message>
    <message>
        <source>Suppose for now that the model fits. One step has

# 4 million tokens

and their gradients are simply **added up**.</source>
        <translation>先假设模型放得下。一个训练步有

# 400 万个 token

它们的梯度只需直接**相加**。</translation>
    </message>
    <message>
        <source>Replicas learn from different samples</source>
        <translation>各副本从不同的样本学习</translation>
    </message>
    <message>
        <source>Data parallelism (DP): copy the model, split the batch, and all-reduce the gradients.</source>
        <translation>数据并行（DP）：复制模型，切分批次，对梯度做 All-Reduce。</translation>
    </message>
    <message>
        <source>Overlap hides traffic behind the backward pass</source>
        <translation>重叠用反向传播掩盖通信</translation>
    </message>
    <message>
        <source>Layer 2&apos;s gradients travel while layer 1 computes: 4.5 in place of 5.5.</source>
        <translation>第 1 层计算的同时传输第 2 层的梯度：耗时从 5.5 降到 4.5。</translation>
    </message>
    <message>
        <source>When does the traffic hide?</source>
        <translation>通信何时能被掩盖？</translation>
    </message>
    <message>
        <source>The size of the model cancels. Only the tokens on each GPU count.</source>
        <translation>模型大小被约掉了，只有每块 GPU 上的 token 数起作用。</translation>
    </message>
    <message>
        <source>2 bytes for a gradient, sent twice, make 4. Then 400 trillion over 50 billion is 8,000.

The batch cannot grow without harming the training, so this limits how many replicas are of use.</source>
        <translation>每个梯度 2 字节，发送两次就是 4 字节。再用 400 万亿除以 500 亿，得 8,000。

批次再增大就会损害训练效果，所以有用的副本数是有上限的。</translation>
    </message>
    <message>
        <source>Each GPU sends about $4 N$ bytes. Its backward pass takes $4 N$ operations for each token.

## tokens on each GPU &gt; $\frac{operations per second}{bytes per second}$

For an H100 on one network link: **8,000 tokens**.</source>
        <translation>每块 GPU 发送约 $4 N$ 字节，其反向传播对每个 token 要做 $4 N$ 次运算。

## 每块 GPU 的 token 数 &gt; $\frac{每秒运算次数}{每秒字节数}$

对于使用一条网络链路的 H100：**8,000 个 token**。</translation>
    </message>
    <message>
        <source>Break it: leave out one all-reduce</source>
        <translation>故意弄错：漏掉一次 All-Reduce</translation>
    </message>
    <message>
        <source>Nothing crashes. The replicas just drift apart, and train four different models.</source>
        <translation>程序不会崩溃，只是各副本渐行渐远，训练出四个不同的模型。</translation>
    </message>
    <message>
        <source>Ask what is missing from this step.

Then press **I**, choose the card for layer 1&apos;s backward pass, and add **All-reduce gradients**. Esc shows the mended step.

Try the all-reduce after the update too. This is puzzle 3 of Build, for homework.</source>
        <translation>问问学生这一步缺了什么。

然后按 **I**，选中第 1 层反向传播的卡片，添加 **All-Reduce 梯度**。按 Esc 显示修好的训练步。

也可以试试把 All-Reduce 放在更新之后。这是“搭建”中的第 3 道谜题，可留作作业。</translation>
    </message>
    <message>
        <source>Your turn: does it fit now?</source>
        <translation>轮到你了：现在放得下吗？</translation>
    </message>
    <message>
        <source>Data parallelism saves time, and none of the 16 bytes.</source>
        <translation>数据并行节省时间，但那 16 字节一个也省不了。</translation>
    </message>
    <message>
        <source>A is tempting, and it is where the next section ends up.</source>
        <translation>A 很有迷惑性，而它正是下一节最终达到的结果。</translation>
    </message>
    <message>
        <source>Our model needs 1,051 GiB on one GPU. How much does each of 64 replicas need?</source>
        <translation>我们的模型在一块 GPU 上需要 1,051 GiB。有 64 个副本时，每个需要多少？</translation>
    </message>
    <message>
        <source>Every replica keeps everything.</source>
        <translation>每个副本都保存全部内容。</translation>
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
        <translation>1,051 GiB</translation>
    </message>
    <message>
        <source>Why keep 64 copies of everything?</source>
        <translation>为什么什么都要存 64 份？</translation>
    </message>
    <message>
        <source>ZeRO</source>
        <translation>ZeRO</translation>
    </message>
    <message>
        <source>ZeRO, the zero redundancy optimizer, gives each replica one share, or shard, to look after.</source>
        <translation>ZeRO（零冗余优化器）让每个副本只负责其中一份，称为分片。</translation>
    </message>
    <message>
        <source>It has three stages, one for each of our three terms: the 12, then a 2, and then the other 2.</source>
        <translation>它有三个阶段，分别对应算式中的三项：先是 12，再是一个 2，最后是另一个 2。</translation>
    </message>
    <message>
        <source>ZeRO-1 shares out the optimizer state</source>
        <translation>ZeRO-1 分摊优化器状态</translation>
    </message>
    <message>
        <source>Reduce-scatter the gradients, update your own rows, and all-gather the new weights.</source>
        <translation>对梯度做 Reduce-Scatter，更新自己的行，再对新权重做 All-Gather。</translation>
    </message>
    <message>
        <source>Each GPU has one row of optimizer state, so it needs the sum of only that row.

After the update its other rows are out of date, until the all-gather.

These are the two halves of the all-reduce that we paid for anyway.</source>
        <translation>每块 GPU 只有一行优化器状态，所以只需要这一行的和。

更新之后，它的其他行就过时了，直到 All-Gather 完成。

这正是 All-Reduce 的两半，这份代价我们本来就要付。</translation>
    </message>
    <message>
        <source>ZeRO-3 borrows each layer</source>
        <translation>ZeRO-3 逐层借用权重</translation>
    </message>
    <message>
        <source>Gather a layer&apos;s weights, use them, and free them.</source>
        <translation>收集一层的权重，使用，然后释放。</translation>
    </message>
    <message>
        <source>Now no GPU has the model. It is still data parallelism, since each GPU runs every layer on its own samples.

The backward pass has to gather them again. If we kept every layer, each GPU would hold all the weights.

PyTorch calls this FSDP.</source>
        <translation>现在没有哪块 GPU 拥有整个模型。但这仍是数据并行，因为每块 GPU 都用自己的样本运行每一层。

反向传播必须再次收集权重。如果每一层都留着，每块 GPU 就又保存了全部权重。

PyTorch 称之为 FSDP。</translation>
    </message>
    <message>
        <source>ZeRO at real size</source>
        <translation>真实规模下的 ZeRO</translation>
    </message>
    <message>
        <source>Your turn: what is left?</source>
        <translation>轮到你了：还剩下什么？</translation>
    </message>
    <message>
        <source>ZeRO-3 has cut the 1,051 GiB to 16. What has it not made any smaller?</source>
        <translation>ZeRO-3 把 1,051 GiB 降到了 16 GiB。什么完全没有变小？</translation>
    </message>
    <message>
        <source>Each GPU still runs whole sequences through whole layers: 80 GiB for 4,096 tokens.</source>
        <translation>每块 GPU 仍让完整的序列通过完整的层：4,096 个 token 要 80 GiB。</translation>
    </message>
    <message>
        <source>The gradients</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Tensor parallelism</source>
        <translation>张量并行</translation>
    </message>
    <message>
        <source>Tensor parallelism (TP) cuts each matrix, so that each GPU does a part of each product.</source>
        <translation>张量并行（TP）切分每个矩阵，让每块 GPU 完成每次乘法的一部分。</translation>
    </message>
    <message>
        <source>The same cuts in a real MLP</source>
        <translation>真实 MLP 中的同样切法</translation>
    </message>
    <message>
        <source>What tensor parallelism costs</source>
        <translation>张量并行的代价</translation>
    </message>
    <message>
        <source>The next product waits for each all-reduce, so TP needs NVLink.</source>
        <translation>每次 All-Reduce 都会让下一次乘法等待，所以 TP 需要 NVLink。</translation>
    </message>
    <message>
        <source>Your turn: twice the TP</source>
        <translation>轮到你了：TP 加倍</translation>
    </message>
    <message>
        <source>TP seldom goes beyond the GPUs of one node.</source>
        <translation>TP 很少超出一个节点内的 GPU。</translation>
    </message>
    <message>
        <source>We go from TP 8 to TP 16. What happens on each GPU?</source>
        <translation>从 TP 8 变为 TP 16，每块 GPU 上会发生什么？</translation>
    </message>
    <message>
        <source>The all-reduces are as large as before, and now they leave the node of eight GPUs.</source>
        <translation>All-Reduce 的数据量和原来一样，而且现在超出了八块 GPU 的节点。</translation>
    </message>
    <message>
        <source>Work and traffic both halve</source>
        <translation>计算量和通信量都减半</translation>
    </message>
    <message>
        <source>Work halves, and traffic hardly changes</source>
        <translation>计算量减半，通信量几乎不变</translation>
    </message>
    <message>
        <source>Work stays, and traffic doubles</source>
        <translation>计算量不变，通信量加倍</translation>
    </message>
    <message>
        <source>Which cut is cheap enough for the network?</source>
        <translation>哪种切法的代价低到可以走网络？</translation>
    </message>
    <message>
        <source>Pipelines</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>Pipeline parallelism (PP) gives each GPU a run of layers, which is called a stage.</source>
        <translation>流水线并行（PP）给每块 GPU 一段连续的层，称为一个阶段。</translation>
    </message>
    <message>
        <source>Time runs to the right. F is forward and B is backward, which takes twice as long. The idle time is called the **bubble**.</source>
        <translation>时间从左向右。F 是前向传播，B 是反向传播，耗时是前向的两倍。空闲的时间叫作**气泡**。</translation>
    </message>
    <message>
        <source>A pipeline sends little, and pays with idle time.</source>
        <translation>流水线通信很少，代价是空闲时间。</translation>
    </message>
    <message>
        <source>1F1B saves memory, not time</source>
        <translation>1F1B 省的是内存，不是时间</translation>
    </message>
    <message>
        <source>One forward, one backward: a stage holds at most 4 micro-batches, and not all 8.</source>
        <translation>一次前向，一次反向：每个阶段最多保存 4 个微批次，而不是全部 8 个。</translation>
    </message>
    <message>
        <source>Your turn: a deeper pipeline</source>
        <translation>轮到你了：更深的流水线</translation>
    </message>
    <message>
        <source>Deep pipelines need large batches.</source>
        <translation>流水线越深，需要的批次越大。</translation>
    </message>
    <message>
        <source>Replicas need their share of the same batch, so DP and PP compete for it.</source>
        <translation>各副本也要从同一个批次中分一份，所以 DP 和 PP 会争抢批次。</translation>
    </message>
    <message>
        <source>With 8 stages, what is the smallest number of micro-batches that keeps the bubble to 10%?</source>
        <translation>有 8 个阶段时，至少要多少个微批次，气泡才不超过 10%？</translation>
    </message>
    <message>
        <source>7 ÷ (63 + 7) = 10%.</source>
        <translation>7 ÷ (63 + 7) = 10%。</translation>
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
        <translation>还有两样东西可以切分</translation>
    </message>
    <message>
        <source>Long texts and experts</source>
        <translation>长文本与专家</translation>
    </message>
    <message>
        <source>CP splits the tokens of one sequence, and EP splits the experts.</source>
        <translation>CP 切分一条序列的 token，EP 切分专家。</translation>
    </message>
    <message>
        <source>**Long texts.** At 131,072 tokens, one layer keeps 32 GiB. Context parallelism (CP) gives each GPU a part of the sequence, and passes 512 MiB of keys and values round.

**Experts.** DeepSeek-V3 has 256 small MLPs in a layer, and picks 8 for each token. Expert parallelism (EP) gives each GPU some of them, and sends 224 KiB for each token.</source>
        <translation>**长文本**。有 131,072 个 token 时，一层要保留 32 GiB。上下文并行（CP）给每块 GPU 序列中的一段，并轮流传递 512 MiB 的键和值。

**专家**。DeepSeek-V3 每层有 256 个小 MLP，为每个 token 选 8 个。专家并行（EP）给每块 GPU 其中一部分，每个 token 要发送 224 KiB。</translation>
    </message>
    <message>
        <source>Keys and values go round a ring</source>
        <translation>键和值沿着环传递</translation>
    </message>
    <message>
        <source>Each GPU keeps its queries, and scores each block of keys as it comes by.</source>
        <translation>每块 GPU 的查询不动，每传来一个键块就计算它的分数。</translation>
    </message>
    <message>
        <source>Tokens travel to their experts</source>
        <translation>Token 前往各自的专家</translation>
    </message>
    <message>
        <source>A router picks each token&apos;s expert. An all-to-all takes it there, and another brings it back.</source>
        <translation>路由器为每个 token 选择专家。一次 All-to-All 把它送去，另一次把它送回。</translation>
    </message>
    <message>
        <source>In an all-to-all, each GPU has something different for each of the others.

For DeepSeek-V3 a token is 7,168 numbers, sent to 8 experts and back, in every such layer.</source>
        <translation>在 All-to-All 中，每块 GPU 给其他每块 GPU 发送的内容都不同。

在 DeepSeek-V3 中，一个 token 是 7,168 个数，在每个这样的层里都要发给 8 个专家再送回来。</translation>
    </message>
    <message>
        <source>Your turn: a popular expert</source>
        <translation>轮到你了：热门专家</translation>
    </message>
    <message>
        <source>Under EP, the busiest GPU sets the pace.</source>
        <translation>在 EP 下，最忙的 GPU 决定整体速度。</translation>
    </message>
    <message>
        <source>That is why these models are trained to spread their tokens evenly.</source>
        <translation>所以训练这类模型时，要让它们学会均匀分配 token。</translation>
    </message>
    <message>
        <source>The busiest GPU has a half in place of a quarter, and the others wait for it.</source>
        <translation>最忙的 GPU 分到一半而不是四分之一，其他 GPU 都要等它。</translation>
    </message>
    <message>
        <source>Just as long</source>
        <translation>一样久</translation>
    </message>
    <message>
        <source>Twice as long</source>
        <translation>两倍时间</translation>
    </message>
    <message>
        <source>Four times as long</source>
        <translation>四倍时间</translation>
    </message>
    <message>
        <source>Which one should we use?</source>
        <translation>该用哪一种？</translation>
    </message>
    <message>
        <source>Putting it together</source>
        <translation>组合起来</translation>
    </message>
    <message>
        <source>Traffic that cannot hide behind computation gets the fastest link.</source>
        <translation>无法被计算掩盖的通信，要走最快的链路。</translation>
    </message>
    <message>
        <source>This is a rule of thumb. On a fast network, ZeRO-3 alone is simpler and often as good. CP and EP join when the text or the model calls for them.</source>
        <translation>这是一条经验法则。网络够快时，只用 ZeRO-3 更简单，效果往往也一样好。文本或模型有需要时，再加上 CP 和 EP。</translation>
    </message>
    <message>
        <source>Your turn: plan a run</source>
        <translation>轮到你了：规划一次训练</translation>
    </message>
    <message>
        <source>Split the model only as far as it needs, and use the rest for replicas.</source>
        <translation>模型切到放得下即可，其余的 GPU 用来做副本。</translation>
    </message>
    <message>
        <source>Have someone say what is wrong with each of the other three.</source>
        <translation>请学生说说其他三个选项各有什么问题。</translation>
    </message>
    <message>
        <source>TP 32, DP 16</source>
        <translation>TP 32，DP 16</translation>
    </message>
    <message>
        <source>TP 8, PP 4, DP 16</source>
        <translation>TP 8，PP 4，DP 16</translation>
    </message>
    <message>
        <source>PP 32, DP 16</source>
        <translation>PP 32，DP 16</translation>
    </message>
    <message>
        <source>Six ways to split a model</source>
        <translation>切分模型的六种方法</translation>
    </message>
    <message>
        <source>Keep TP on NVLink, and leave the slowest links to DP and PP.</source>
        <translation>让 TP 走 NVLink，把最慢的链路留给 DP 和 PP。</translation>
    </message>
    <message>
        <source>Leave this up for questions.

For homework, the puzzles in Simulate&apos;s Build mode let students write each of these steps themselves.

We left out failures and checkpoints. To read: the papers on ZeRO (2020), Megatron-LM (2019 and 2021) and GPipe (2019).</source>
        <translation>答疑时停留在这一页。

作为作业，学生可以在“模拟”的“搭建”模式中做谜题，亲手写出这些训练步。

我们没有讲故障和检查点。延伸阅读：ZeRO（2020）、Megatron-LM（2019 和 2021）以及 GPipe（2019）的论文。</translation>
    </message>
    <message>
        <source>Four stages have 20 layers each, and send at just three places. With TP 8, the forward pass of 20 layers takes 44 ms. Ask what the catch is.</source>
        <translation>四个阶段各有 20 层，只在三处通信。TP 为 8 时，20 层的前向传播耗时 44 毫秒。问问学生：问题会出在哪里？</translation>
    </message>
    <message>
        <source>With one micro-batch, one stage works at a time</source>
        <translation>只有一个微批次时，各阶段只能轮流工作</translation>
    </message>
    <message>
        <source>A micro-batch is one piece of the batch. Alone it takes 12, as on one GPU.</source>
        <translation>微批次是批次中的一份。单独运行耗时 12，和在一块 GPU 上一样。</translation>
    </message>
    <message>
        <source>You have 64 nodes of 8 GPUs, and a **larger** model that fits once it is split 32 ways. What do you try first?</source>
        <translation>你有 64 个节点，每个 8 块 GPU，还有一个**更大的**模型，切成 32 份才放得下。你会先试哪种方案？</translation>
    </message>
    <message>
        <source>## How do you train a model that no GPU can hold?

By the end you can say, for each way to split a model:

- what it **splits**,
- what it has to **send**,
- and how fast its **link** has to be.</source>
        <translation>## 一块 GPU 放不下的模型，该怎么训练？

学完后，对每种切分模型的方法，你都能说出：

- 它**切分**什么，
- 它必须**发送**什么，
- 以及这需要多快的**链路**。</translation>
    </message>
    <message>
        <source>Before it sees a single token, this model needs 14 GPUs.</source>
        <translation>还没读入一个 token，这个模型就要占用 14 块 GPU。</translation>
    </message>
    <message>
        <source>We all-reduce 1 GB on 64 GPUs in place of 8. How much more does each GPU send?</source>
        <translation>对 1 GB 数据做 All-Reduce，GPU 从 8 块增至 64 块。每块的发送量如何变化？</translation>
    </message>
    <message>
        <source>Both orders end at the same time. But going backward early frees activations early, so many micro-batches cost no more memory than a few. Each keeps 8 numbers in this toy.

The first stage still holds 4 micro-batches of 20 layers, so its activations do not shrink.</source>
        <translation>两种顺序同时结束。但早做反向传播就能早释放激活值，所以微批次再多，也不比少量微批次更占显存。在这个玩具模型中，每个微批次保留 8 个数。

第一个阶段仍要保存 4 个微批次、各 20 层的激活值，所以流水线并不能减少这个阶段的激活值。</translation>
    </message>
    <message>
        <source>Only attention looks across tokens, so only it needs traffic under CP. The amounts that are sent are for the forward pass of one layer.

With experts, a token uses 37 of 671 billion parameters. It is cheaper to send it to them than to fetch them.</source>
        <translation>只有注意力会跨 token 计算，所以在 CP 下只有它需要通信。两个通信量都是就一层的前向传播而言。

有了专家，一个 token 只用到 6,710 亿个参数中的 370 亿个。把 token 送过去比把参数取过来代价更低。</translation>
    </message>
    <message>
        <source>We want the sum of four lists. Sending all to one GPU would swamp its link.

So cut each list into four chunks. In each round every GPU passes one chunk on, and its neighbour adds its own.

Follow one chunk with the pointer, and let the class add.</source>
        <translation>我们要求四个列表的和。全都发给一块 GPU 会挤爆它的链路。

所以把每个列表切成四个块。每一轮，每块 GPU 传出一个块，相邻的 GPU 再加上自己的那一块。

用指针跟踪一个块，让学生来做加法。</translation>
    </message>
    <message>
        <source>Each layer keeps what it computed, until the gradient comes back.

## 1 GiB × 80 layers ≈ 80 GiB

for **one** sequence of 4,096 tokens, and in proportion for more.</source>
        <translation>每一层都保留自己算出的结果，直到梯度传回来。

## 1 GiB × 80 层 ≈ 80 GiB

这只是**一条** 4,096 个 token 的序列，更多则按比例增加。</translation>
    </message>
    <message>
        <source>Four GPUs have an expert each. One expert gets half of all tokens. How long do the experts compute, against an even load?</source>
        <translation>四块 GPU 各有一个专家，其中一个专家分到全部 token 的一半。与负载均匀时相比，专家要计算多久？</translation>
    </message>
    <message>
        <source>TP 32 would leave the node, 32 stages would make a large bubble, and TP 8 alone does not fit.</source>
        <translation>TP 32 会超出节点，32 个阶段会产生很大的气泡，而只用 TP 8 放不下。</translation>
    </message>
    <message>
        <source>TP 8, DP 64</source>
        <translation>TP 8，DP 64</translation>
    </message>
    <message>
        <source>Serving the model</source>
        <translation>部署模型</translation>
    </message>
    <message>
        <source>Your turn: 32 users</source>
        <translation>轮到你：32 位用户</translation>
    </message>
    <message>
        <source>Reading the weights takes 13 ms in each pass. How long does it take for 32 users at once?</source>
        <translation>每次前向读取权重需要 13 ms。同时有 32 位用户时需要多久？</translation>
    </message>
    <message>
        <source>One pass writes a token for every user, and reads each weight once.</source>
        <translation>一次前向为每位用户写出一个 token，而每个权重只读一次。</translation>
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
        <source>Summary</source>
        <translation>总结</translation>
    </message>
    <message>
        <source>Trained. How fast can it answer?</source>
        <translation>训练好了，它能答多快？</translation>
    </message>
    <message>
        <source>Training is limited by arithmetic, and answering by the speed of memory.</source>
        <translation>训练受限于算力，回答受限于显存的速度。</translation>
    </message>
    <message>
        <source>A token needs the one before it, so the tokens of one answer cannot share a pass.

Four GPUs read 4 × 3,350 GB each second at best, and reach about four fifths of that. The arithmetic is 2 operations for each parameter.</source>
        <translation>每个 token 都依赖前一个，所以同一个回答里的 token 不能共用一次前向传播。

四块 GPU 每秒最多读 4 × 3,350 GB，实际约能达到五分之四。计算量是每个参数 2 次运算。</translation>
    </message>
    <message>
        <source>How many users fit?</source>
        <translation>能容纳多少用户？</translation>
    </message>
    <message>
        <source>What the weights leave free sets the number of users, and so the price of a token.</source>
        <translation>权重之外剩下的显存决定了用户数，也就决定了每个 token 的价格。</translation>
    </message>
    <message>
        <source>2 × 1,024 × 80 numbers of 2 bytes make 320 KiB. The 64 heads share 8 sets of keys and values, or it would be eight times as much.

Of 320 GiB, the weights take 131, and the server keeps about 50 to work in and as a margin. One user of 4,096 tokens takes 1.25 GiB.</source>
        <translation>2 × 1,024 × 80 个 2 字节的数共 320 KiB。64 个头共用 8 组键和值，否则会是八倍。

320 GiB 中权重占 131，服务器另留约 50 作为工作空间和余量。一位 4,096 个 token 的用户占 1.25 GiB。</translation>
    </message>
    <message>
        <source>To write **one** token, four H100s have to read all 141 GB of the weights. That takes

# 13 ms

while the arithmetic takes **under 0.1 ms**.</source>
        <translation>要写出**一个** token，四块 H100 必须读完全部 141 GB 权重。这需要

# 13 ms

而计算只需**不到 0.1 ms**。</translation>
    </message>
    <message>
        <source>In the figure, each of 4 GPUs sends 12 numbers for a list of 8.

141 GB is the 131 GiB of the second slide. In a large ring each GPU sends nearly twice that.

Each round also has a fixed delay, so very large rings and very small messages do suffer. A node with eight adapters can run eight rings side by side.</source>
        <translation>图中列表有 8 个数，4 块 GPU 各发送 12 个数。

141 GB 就是第二张幻灯片中的 131 GiB。环很大时，每块 GPU 的发送量接近它的两倍。

每一轮还有固定的延迟，所以环特别大或消息特别小时，效率确实会下降。有八块网卡的节点可以同时跑八个环。</translation>
    </message>
    <message>
        <source>Ask for guesses before you show this. 70.6 billion numbers of 2 bytes make 131 GiB, so most will guess far too low.

**Where does the factor of 8 come from?** That is the next slide. The inputs behind **I** ask for more than 14 GPUs, since they keep room for activations.</source>
        <translation>展示之前先让学生猜一猜。706 亿个 2 字节的数是 131 GiB，所以多数人会猜得太低。

**这 8 倍从何而来**？下一张幻灯片会讲。按 **I** 看到的输入会要求多于 14 块 GPU，因为那里给激活值留了空间。</translation>
    </message>
    <message>
        <source>The upper lane computes and the lower one sends. Ask **which wait was needless**: layer 1&apos;s backward pass does not need layer 2&apos;s sum.

With 80 layers, all but the last all-reduce can hide in this way.</source>
        <translation>上面一道是计算，下面一道是通信。提问：**哪段等待是多余的**？第 1 层的反向传播不需要第 2 层的和。

有 80 层时，除最后一次外，所有 All-Reduce 都能这样被掩盖。</translation>
    </message>
    <message>
        <source>Two ways to cut a matrix</source>
        <translation>切分矩阵的两种方法</translation>
    </message>
    <message>
        <source>The first cut leaves each GPU a part of the result. The second needs only a part of the input.</source>
        <translation>第一种切法让每块 GPU 得到结果的一部分，第二种切法只需要输入的一部分。</translation>
    </message>
    <message>
        <source>Micro-batches shrink the bubble</source>
        <translation>微批次缩小气泡</translation>
    </message>
    <message>
        <source>A token sees only those before it, so half the grid is masked. Ask: **which GPU has the most to do?** The last one. Frameworks even that out with a zigzag, in which each GPU gets an early piece and a late one.

The scores grow with the square of the tokens and the traffic only in proportion, so long blocks hide it. Running totals make the softmax over all blocks exact.</source>
        <translation>每个 token 只能看到它之前的 token，所以网格有一半被掩码遮住。提问：**哪块 GPU 的工作最多**？最后一块。框架用之字形切分来均衡负载：每块 GPU 分到靠前和靠后的各一段。

分数的个数随 token 数的平方增长，通信量只按比例增长，所以块够长就能掩盖通信。借助累计值，对所有块求出的 softmax 是精确的。</translation>
    </message>
    <message>
        <source>The **KV cache** keeps each token&apos;s key and value, of 1,024 numbers, in all 80 layers: **320 KiB**.

## users = $\frac{free memory}{tokens × 320 KiB}$

Four H100s have 140 GiB free: **112 users** of 4,096 tokens.</source>
        <translation>**KV 缓存**在全部 80 层保存每个 token 的键和值，各有 1,024 个数：共 **320 KiB**。

## 用户数 = $\frac{空闲显存}{token 数 × 320 KiB}$

四块 H100 有 140 GiB 空闲：可容纳 **112 位用户**，每位 4,096 个 token。</translation>
    </message>
    <message>
        <source>Let the class check that both cuts give (10, 4).

Then ask what follows for **two matrices in a row**. Cut the first by outputs and the second by inputs, and nothing has to be sent between them.</source>
        <translation>让学生验算：两种切法都得到 (10, 4)。

然后提问：这对**前后相连的两个矩阵**意味着什么？第一个按输出切分，第二个按输入切分，两者之间就无需通信。</translation>
    </message>
    <message>
        <source>With several micro-batches the stages work at once. Their gradients are added before one update, so the result is the same. This order is called GPipe.

The line takes p − 1 turns to fill and to drain, beside the m turns of real work.</source>
        <translation>有多个微批次时，各阶段同时工作。它们的梯度先相加再更新一次，所以结果不变。这种顺序称为 GPipe。

除了真正工作的 m 拍，流水线的填充和排空还要花 p − 1 拍。</translation>
    </message>
    <message>
        <source>With $p$ stages and $m$ micro-batches, each GPU is idle for

## $\frac{p - 1}{m + p - 1}$

of the step. With 4 stages, that is **43%** for 4 micro-batches and **9%** for 32.</source>
        <translation>有 $p$ 个阶段、$m$ 个微批次时，每块 GPU 的空闲时间占一步的

## $\frac{p - 1}{m + p - 1}$

若有 4 个阶段，4 个微批次时为 **43%**，32 个时为 **9%**。</translation>
    </message>
    <message>
        <source>What attention computes</source>
        <translation>注意力算的是什么</translation>
    </message>
    <message>
        <source>Each token takes a mix of the values so far. That is one head, and a layer has 64.</source>
        <translation>每个 token 取此前各个值的加权混合。这是一个头，一层有 64 个头。</translation>
    </message>
    <message>
        <source>The score is the dot product of query and key, and a softmax turns the scores into shares. A real value is 128 numbers, not one.

The class needs just two things later: a head needs no other head, and a token needs the keys and values of all before it.</source>
        <translation>分数是查询与键的点积，softmax 把分数变成份额。真实的值有 128 个数，而不是一个。

后面只用到两点：一个头不需要其他头；一个 token 需要它之前所有 token 的键和值。</translation>
    </message>
    <message>
        <source>Three matrices give each token a **query**, a **key** and a **value**.

| Token | Its key · the query of “sat” | Share | Its value |
|---|---|---|---|
| The | 0 | 10% | 10 |
| cat | 2.1 | 80% | 50 |
| sat | 0 | 10% | 30 |

So “sat” gets 0.1 × 10 + 0.8 × 50 + 0.1 × 30 = **44**.</source>
        <translation>三个矩阵为每个 token 给出一个**查询**、一个**键**和一个**值**。

| Token | 它的键 ·“坐”的查询 | 份额 | 它的值 |
|---|---|---|---|
| 小 | 0 | 10% | 10 |
| 猫 | 2.1 | 80% | 50 |
| 坐 | 0 | 10% | 30 |

所以“坐”得到 0.1 × 10 + 0.8 × 50 + 0.1 × 30 = **44**。</translation>
    </message>
    <message>
        <source>Attention in the real layer</source>
        <translation>真实层中的注意力</translation>
    </message>
    <message>
        <source>An MLP works on each token alone</source>
        <translation>MLP 单独处理每个 token</translation>
    </message>
    <message>
        <source>GPUs that share the work must add up their gradients, over links far slower than their memory.</source>
        <translation>分担工作的 GPU 必须把梯度相加，而它们之间的链路比显存慢得多。</translation>
    </message>
    <message>
        <source>With $n$ GPUs in a ring, each one sends

## $\frac{2 (n - 1)}{n}$ of the data

That is 2 passes of $n - 1$ rounds, with $1 / n$ of the data in each.

In a large ring, our gradients of 131 GiB (141 GB) take **0.8 s** on NVLink, and **5.6 s** on the network.</source>
        <translation>环中有 $n$ 块 GPU 时，每块发送

## 数据量的 $\frac{2 (n - 1)}{n}$

即 2 遍，每遍 $n - 1$ 轮，每轮发送数据的 $1 / n$。

在大环中，我们 131 GiB（141 GB）的梯度经 NVLink 需 **0.8 秒**，经网络需 **5.6 秒**。</translation>
    </message>
    <message>
        <source>Take 64 replicas. Each of them keeps

# 788 GiB

of optimizer state, and **all 64 compute the same update**.</source>
        <translation>假设有 64 个副本，每个都保存

# 788 GiB

的优化器状态，而且 **64 个副本算的是同一次更新**。</translation>
    </message>
    <message>
        <source>Only ZeRO-3 makes the state fit, for half as much traffic again.</source>
        <translation>只有 ZeRO-3 能装下这些状态，代价是通信量多一半。</translation>
    </message>
    <message>
        <source>ZeRO-2 frees the gradients of the rows that a GPU does not own.

DP makes two passes round the ring. ZeRO-3 makes three: gather, gather again, and reduce-scatter.</source>
        <translation>ZeRO-2 会释放不归本 GPU 所有的那些行的梯度。

DP 绕环两遍，ZeRO-3 绕三遍：收集、再收集、Reduce-Scatter。</translation>
    </message>
    <message>
        <source>| On $d$ = 64 replicas | Bytes for a parameter | On each GPU | Traffic |
|---|---|---|---|
| DP | 16 | 1,051 GiB | 1 × |
| ZeRO-1: optimizer | 4 + 12 / $d$ | 275 GiB | 1 × |
| ZeRO-2: and gradients | 2 + 14 / $d$ | 146 GiB | 1 × |
| **ZeRO-3**: and weights | 16 / $d$ | **16 GiB** | **1.5 ×** |</source>
        <translation>| $d$ = 64 个副本 | 每参数字节数 | 每块 GPU | 通信量 |
|---|---|---|---|
| DP | 16 | 1,051 GiB | 1 × |
| ZeRO-1：优化器 | 4 + 12 / $d$ | 275 GiB | 1 × |
| ZeRO-2：加上梯度 | 2 + 14 / $d$ | 146 GiB | 1 × |
| **ZeRO-3**：加上权重 | 16 / $d$ | **16 GiB** | **1.5 ×** |</translation>
    </message>
    <message>
        <source>16 + 80 GiB still does not fit on a GPU of 80.</source>
        <translation>16 + 80 GiB 仍然装不进 80 GiB 的 GPU。</translation>
    </message>
    <message>
        <source>Why not stop at ZeRO-3?</source>
        <translation>为什么不止步于 ZeRO-3？</translation>
    </message>
    <message>
        <source>On a few hundred GPUs with a fast network, ZeRO-3 alone is a good choice. A larger batch would harm the training.

Unlike with ZeRO-3, the weights now stay where they are. It is the activations that travel.</source>
        <translation>在几百块 GPU 加高速网络上，单用 ZeRO-3 是不错的选择。批次再大会损害训练效果。

与 ZeRO-3 不同，现在权重留在原地，传输的是激活值。</translation>
    </message>
    <message>
        <source>**By outputs**, above: each GPU takes a column of $W$, and all of $x$. The results are **joined**.

**By inputs**, below: each GPU takes a row of $W$, and one number of $x$. The results are **added**.</source>
        <translation>**按输出**（上）：每块 GPU 取 $W$ 的一列和整个 $x$，结果**拼接**起来。

**按输入**（下）：每块 GPU 取 $W$ 的一行和 $x$ 的一个数，结果**相加**。</translation>
    </message>
    <message>
        <source>x is (2, 1), and the rows of W are (3, 1) and (4, 2). Cut by columns, GPU 0 gets 10 and GPU 1 gets 4. Cut by rows, GPU 0 gets (6, 2) and GPU 1 gets (4, 2), which add up to the same.</source>
        <translation>x 是 (2, 1)，W 的两行是 (3, 1) 和 (4, 2)。按列切分时，GPU 0 得到 10，GPU 1 得到 4。按行切分时，GPU 0 得到 (6, 2)，GPU 1 得到 (4, 2)，相加后结果相同。</translation>
    </message>
    <message>
        <source>4,096 × 8,192 numbers of 2 bytes are 64 MiB. Four all-reduces at 2 × 7/8 of that make 448.

More tokens do not help here, since the traffic grows with them as the work does. The activations do not fall to an eighth, because every GPU keeps the whole residual stream.</source>
        <translation>4,096 × 8,192 个 2 字节的数是 64 MiB。四次 All-Reduce，每次发送它的 2 × 7/8，共 448。

增加 token 在这里没有用，因为通信量和计算量一起增长。激活值没有降到八分之一，因为每块 GPU 都保存整个残差流。</translation>
    </message>
    <message>
        <source>Attention is cut alike, by heads. So a layer has two all-reduces forward and two backward. On 8 GPUs, for 4,096 tokens:

| For one layer | Time |
|---|---|
| Computing | 6.6 ms |
| Sending 448 MiB over NVLink | 1.3 ms |
| Sending the same over the network | **9.4 ms** |

In return, the 80 GiB of activations become 28.</source>
        <translation>注意力也这样切，按头切分。所以每层前向两次 All-Reduce，反向两次。在 8 块 GPU 上，对 4,096 个 token：

| 每一层 | 时间 |
|---|---|
| 计算 | 6.6 毫秒 |
| 经 NVLink 发送 448 MiB | 1.3 毫秒 |
| 经网络发送同样的数据 | **9.4 毫秒** |

换来的是激活值从 80 GiB 降到 28 GiB。</translation>
    </message>
    <message>
        <source>Our model on 2,048 GPUs</source>
        <translation>我们的模型在 2,048 块 GPU 上</translation>
    </message>
    <message>
        <source>Split 32 ways, it fits. Traffic and the bubble turn our first guess of 90 days into about 150.</source>
        <translation>切成 32 份后就装得下。通信和气泡让最初估计的 90 天变成约 150 天。</translation>
    </message>
    <message>
        <source>Ask what does grow with the users. Simulate&apos;s Transformer shows it pass by pass, under **Generate**.</source>
        <translation>问问什么会随用户数增长。模拟中的 Transformer 在**生成**模式下逐遍展示这一点。</translation>
    </message>
    <message>
        <source>| Method | Splits | Sends | Needs |
|---|---|---|---|
| **DP** | the batch | gradients | network |
| **ZeRO-3** | batch, state | weights, gradients | network, overlapped |
| **TP** | each matrix | activations, often | **NVLink** |
| **PP** | the layers | activations, seldom | network |
| **CP** | a long text | keys and values | network, overlapped |
| **EP** | the experts | tokens, out and back | NVLink, ideally |</source>
        <translation>| 方法 | 切分 | 发送 | 需要 |
|---|---|---|---|
| **DP** | 批次 | 梯度 | 网络 |
| **ZeRO-3** | 批次和状态 | 权重和梯度 | 网络，需重叠 |
| **TP** | 每个矩阵 | 激活值，频繁 | **NVLink** |
| **PP** | 各层 | 激活值，偶尔 | 网络 |
| **CP** | 长文本 | 键和值 | 网络，需重叠 |
| **EP** | 专家 | token，一去一回 | 尽量用 NVLink |</translation>
    </message>
    <message>
        <source>The class needs matrix products and backpropagation, and nothing about GPUs.

The small figures are real computations on whole numbers, so anyone can check a cell. Press **I** on any figure to change an input, and **T** for the 45-minute path.

The plan leaves no time for questions. To gain some, leave out **Long texts and experts** (7 minutes) or **Serving the model** (4.5). No other section builds on them.</source>
        <translation>学生需要懂矩阵乘法和反向传播，不需要了解 GPU。

小图示都是用整数做的真实计算，任何人都能验算其中一格。在任一图示上按 **I** 可修改输入，按 **T** 可切换到 45 分钟版本。

计划中没有留提问的时间。要腾出时间，可以跳过长文本与专家一节（7 分钟），或部署模型一节（4.5 分钟）。其他各节都不依赖它们。</translation>
    </message>
    <message>
        <source>A multiplication and an addition make 2. Backward does two such products, one for the weights and one for the input.

400 trillion is 40% of an H100&apos;s peak. We take it as the speed while computing, and add the waiting later.</source>
        <translation>一次乘法加一次加法是 2 次运算。反向传播要做两次这样的乘积，一次针对权重，一次针对输入。

400 万亿是 H100 峰值的 40%。我们把它当作计算时的速度，等待的时间稍后再加上。</translation>
    </message>
    <message>
        <source>Each copy is a **replica**. The forward pass is done: the same weights, but different samples and errors.

Here each row of weights makes one output, as in W x. The transformer figures are drawn as x W.

Let the class check a gradient: it is an output&apos;s error times an input of the sample. After the all-reduce the gradients are equal, so the updates are equal too.

The toy adds the gradients, where frameworks average them. It moves each weight by 1 against its gradient&apos;s sign, and keeps one optimizer number for each.</source>
        <translation>每份拷贝是一个**副本**。前向传播已经完成：权重相同，但样本和误差不同。

这里权重的每一行得出一个输出，即 W x。Transformer 的图示则按 x W 绘制。

让学生验算一个梯度：它等于某个输出的误差乘以样本的某个输入。All-Reduce 之后梯度相同，所以更新也相同。

玩具模型把梯度相加，而框架取平均。它把每个权重朝梯度符号的反方向移动 1，并为每个权重保存一个优化器数值。</translation>
    </message>
    <message>
        <source>Ask for ways out. Two follow: compute the activations twice, or split them.</source>
        <translation>问问有什么办法。接下来有两种：把激活值算两遍，或者把它们切开。</translation>
    </message>
    <message>
        <source>Recompute trades work for memory</source>
        <translation>重计算：用计算换显存</translation>
    </message>
    <message>
        <source>For a third more work, 16 + 6 GiB fit on a GPU.</source>
        <translation>多做三分之一的计算，16 + 6 GiB 就能装进一块 GPU。</translation>
    </message>
    <message>
        <source>A layer&apos;s input is 4,096 × 8,192 numbers of 2 bytes, which is 64 MiB. The 1 GiB is for the one layer that is at work.

This is also called activation checkpointing.</source>
        <translation>一层的输入是 4,096 × 8,192 个 2 字节的数，即 64 MiB。那 1 GiB 属于正在计算的那一层。

这也叫激活检查点。</translation>
    </message>
    <message>
        <source>Keep only each layer&apos;s input, and run its forward pass again on the way back.

## 80 × 64 MiB + 1 GiB = 6 GiB

in place of 80. A token now costs $8 N$ operations, in place of $6 N$.</source>
        <translation>只保留每层的输入，反向传播时再把它的前向传播算一遍。

## 80 × 64 MiB + 1 GiB = 6 GiB

而不是 80。每个 token 的运算量从 $6 N$ 变为 $8 N$。</translation>
    </message>
    <message>
        <source>Now it fits. But a replica needs a whole sequence, and our batch has

# 1,024 sequences

for **2,048 GPUs**. So several GPUs have to share one.</source>
        <translation>现在装得下了。但一个副本至少需要一整条序列，而我们的批次只有

# 1,024 条序列

要分给 **2,048 块 GPU**。所以必须让多块 GPU 合算一条。</translation>
    </message>
    <message>
        <source>Cut by outputs and then by inputs: one all-reduce forward, and one backward.</source>
        <translation>先按输出切分，再按输入切分：前向一次 All-Reduce，反向一次。</translation>
    </message>
    <message>
        <source>Blue marks this GPU&apos;s slice. It finishes its own hidden numbers, so it can apply the function to them by itself. Only the last results are partial sums.

Every GPU used the same input, so its error is the sum of all eight parts. Going backward, “No traffic” becomes the all-reduce.

Megatron-LM calls the first cut column-parallel, and the second row-parallel.</source>
        <translation>蓝色是这块 GPU 的切片。它能算完自己的那部分隐藏值，所以可以独自对其应用函数。只有最后的结果是部分和。

每块 GPU 用的是同一个输入，所以它的误差是八个部分之和。反向传播时，All-Reduce 出现在前向没有通信的地方。

Megatron-LM 把第一种切法称为列并行，第二种称为行并行。</translation>
    </message>
    <message>
        <source>TP stops at 8, and larger models need more. We need a cut that is cheap enough for the network.</source>
        <translation>TP 到 8 为止，而更大的模型需要切得更多。我们需要一种代价低到可以走网络的切法。</translation>
    </message>
    <message>
        <source>With TP 8 and ZeRO-1 our model just fits, and a larger one would not. Between one layer and the next, a sequence is only

# 64 MiB

which takes **1.3 ms** on the network, once for every 20 layers.</source>
        <translation>用 TP 8 加 ZeRO-1，我们的模型刚好装得下，更大的就不行了。在相邻两层之间，一条序列只有

# 64 MiB

走网络只需 **1.3 毫秒**，每 20 层才传一次。</translation>
    </message>
    <message>
        <source>All of them at once:

## GPUs = TP × PP × DP

1. **TP** inside a node, where the links are fast.
2. **PP** across nodes, until the model fits with room to spare.
3. **DP** on all the rest, with ZeRO-1, which sends only once a step.</source>
        <translation>全都一起用：

## GPU 数 = TP × PP × DP

1. **TP** 用在节点内，那里链路快。
2. **PP** 跨节点，直到模型放得下且有余量。
3. **DP** 用于其余全部，配合每步只通信一次的 ZeRO-1。</translation>
    </message>
    <message>
        <source>Let the class derive the bars. Weights and gradients are 131 GiB ÷ 32 each, the 64 replicas share the optimizer state, and the first stage has TP&apos;s 28 GiB of activations. Headroom is what frameworks keep besides.

Each replica has 1,024 ÷ 64 = 16 micro-batches. Our first formula gives 2.2 s of computing, TP adds 16 × 20 × 1.3 ms, and the bubble is 3/19 of the step. The run has 3.6 million steps.

TP 8 × DP 256 would just fit too, with 33 GiB of state and 28 of activations. PP 4 buys room and cuts each GPU&apos;s gradient traffic to a quarter, at the price of the bubble.

In all, this is 25% of the GPUs&apos; peak. Well-tuned runs reach about 40%, with all waiting included. Press **I** to see the quickest layouts, or to try the class&apos;s own model.</source>
        <translation>让学生推出这些条形。权重和梯度各为 131 GiB ÷ 32，64 个副本分担优化器状态，第一个阶段有 TP 的 28 GiB 激活值。余量是框架额外保存的内容。

每个副本有 1,024 ÷ 64 = 16 个微批次。最初的公式给出 2.2 秒计算时间，TP 增加 16 × 20 × 1.3 毫秒，气泡占一步的 3/19。整个训练有 360 万步。

TP 8 × DP 256 也刚好装得下：状态 33 GiB，激活值 28 GiB。PP 4 换来了余量，并把每块 GPU 的梯度通信降到四分之一，代价是气泡。

总的算下来是 GPU 峰值的 25%。调优良好的训练连同所有等待在内可达约 40%。按 **I** 可查看最快的布局，或试试学生自己的模型。</translation>
    </message>
    <message>
        <source>All users share one read of the weights, but each adds a cache to read.</source>
        <translation>所有用户共用一次权重读取，但每个用户都多出一份缓存要读。</translation>
    </message>
</context>
<context>
    <name>LectureCard</name>
    <message>
        <source>Lecture</source>
        <translation>讲课</translation>
    </message>
    <message>
        <source>Give the lecture</source>
        <translation>开始讲课</translation>
    </message>
    <message>
        <source>The whole course as slides with notes, for 75 minutes or 45. Space goes on and Left goes back.</source>
        <translation>整门课的幻灯片和备注，可讲 75 或 45 分钟。空格前进，左箭头后退。</translation>
    </message>
    <message>
        <source>Edit or export it</source>
        <translation>编辑或导出</translation>
    </message>
    <message>
        <source>Your slides</source>
        <translation>你的幻灯片</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Present them</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Edit or export them</source>
        <translation>编辑或导出</translation>
    </message>
    <message>
        <source>Open the original lecture</source>
        <translation>打开原版讲座</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>转到%1</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>This is the first step.</source>
        <translation>这已是第一步。</translation>
    </message>
    <message>
        <source>Leave lesson</source>
        <translation>退出课程</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Whole screen</source>
        <translation>整个界面</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>特写</translation>
    </message>
</context>
<context>
    <name>LessonStop</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>第 %1 课：%2</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Remove %1 from the list</source>
        <translation>从列表中移除 %1</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Where training memory goes</source>
        <translation>训练显存都用在哪里</translation>
    </message>
    <message>
        <source>Why training takes eight times the memory of the model itself.</source>
        <translation>为什么训练所需的显存是模型本身的八倍。</translation>
    </message>
    <message>
        <source>A model is a list of numbers</source>
        <translation>模型就是一串数</translation>
    </message>
    <message>
        <source>Learning needs notes</source>
        <translation>学习需要记笔记</translation>
    </message>
    <message>
        <source>To learn, the model works out a gradient for every weight: a number that says which way to nudge it. That takes another {gradients}. The optimizer, the rule that does the nudging, keeps a precise copy of each weight and two running averages, 4 bytes each.</source>
        <translation>为了学习，模型要为每个权重算出一个梯度：这个数指明该往哪个方向微调权重。这又要占 {gradients}。优化器是执行这种调整的规则，它为每个权重保存一份高精度拷贝和两个滑动平均值，各占 4 字节。</translation>
    </message>
    <message>
        <source>How many bytes does training keep for each parameter?</source>
        <translation>训练时，每个参数要占多少字节？</translation>
    </message>
    <message>
        <source>Not all of a GPU is yours</source>
        <translation>显存不能全归你用</translation>
    </message>
    <message>
        <source>Seven times the model</source>
        <translation>七倍大的模型</translation>
    </message>
    <message>
        <source>How much does training a {then.model} model take?</source>
        <translation>训练一个 {then.model} 模型需要多少显存？</translation>
    </message>
    <message>
        <source>Seven times {training_memory} is {then.training_memory}.</source>
        <translation>{training_memory} 的七倍是 {then.training_memory}。</translation>
    </message>
    <message>
        <source>The first wall</source>
        <translation>第一堵墙</translation>
    </message>
    <message>
        <source>The weights of {model} are only {weights}, so you could run this model on one GPU with room to spare. Training it is another matter.</source>
        <translation>{model} 的权重只有 {weights}，所以在一块 GPU 上运行这个模型绰绰有余。训练它就是另一回事了。</translation>
    </message>
    <message>
        <source>Can one {gpu} train it?</source>
        <translation>一块 {gpu} 能训练它吗？</translation>
    </message>
    <message>
        <source>Training takes {training_memory}, and only {usable_memory} is usable. Every strategy in the next lessons is a way to spread that over more GPUs.</source>
        <translation>训练需要 {training_memory}，而可用的只有 {usable_memory}。后面课程中的每种策略，都是把这些显存分摊到更多 GPU 上的办法。</translation>
    </message>
    <message>
        <source>Copies work faster</source>
        <translation>多份副本算得更快</translation>
    </message>
    <message>
        <source>Copies save no memory</source>
        <translation>副本不省显存</translation>
    </message>
    <message>
        <source>ZeRO-1: share the optimizer</source>
        <translation>ZeRO-1：分摊优化器</translation>
    </message>
    <message>
        <source>Go from {gpus} GPUs to {then.gpus}. What will each hold in all?</source>
        <translation>从 {gpus} 块 GPU 增加到 {then.gpus} 块，每块总共保存多少？</translation>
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
        <translation>ZeRO-2：再加上梯度</translation>
    </message>
    <message>
        <source>ZeRO-3: and the weights</source>
        <translation>ZeRO-3：再加上权重</translation>
    </message>
    <message>
        <source>With everything sharded over {gpus} GPUs, how much does each hold?</source>
        <translation>把所有内容分片到 {gpus} 块 GPU 上，每块保存多少？</translation>
    </message>
    <message>
        <source>The price of stage 3</source>
        <translation>第 3 阶段的代价</translation>
    </message>
    <message>
        <source>Splitting a layer</source>
        <translation>切分一层</translation>
    </message>
    <message>
        <source>Cut one matrix over several GPUs, and get the same answer.</source>
        <translation>把一个矩阵切分到多块 GPU 上，结果不变。</translation>
    </message>
    <message>
        <source>A layer is a product</source>
        <translation>一层就是一次乘法</translation>
    </message>
    <message>
        <source>A model is a stack of layers, and most of a layer&apos;s work is multiplying a table of weights, the matrix W, by a list of inputs, x. Each row of W gives one number of the output Y. Multiply the row by x pair by pair, and add up.</source>
        <translation>模型由许多层堆叠而成，一层的主要工作是用一张权重表（矩阵 W）去乘一列输入 x。W 的每一行给出输出 Y 中的一个数：把这一行与 x 逐对相乘，再加起来。</translation>
    </message>
    <message>
        <source>Cut it by columns</source>
        <translation>按列切分</translation>
    </message>
    <message>
        <source>Tensor parallelism, or TP, cuts W into shards and gives each GPU one. Here each has {shard_width} columns, and the {shard_width} numbers of x that go with them. So it can work out only part of each row&apos;s sum, called a partial.</source>
        <translation>张量并行（TP）把 W 切成分片，每块 GPU 一片。这里每块 GPU 有 {shard_width} 列，以及 x 中与之对应的 {shard_width} 个数。所以它只能算出每行总和的一部分，称为部分和。</translation>
    </message>
    <message>
        <source>What is GPU 0&apos;s partial for the top row?</source>
        <translation>GPU 0 算出的第一行部分和是多少？</translation>
    </message>
    <message>
        <source>It uses only its own columns: {first_partial_sum}.</source>
        <translation>它只用自己的那几列：{first_partial_sum}。</translation>
    </message>
    <message>
        <source>Add the partials</source>
        <translation>把部分和加起来</translation>
    </message>
    <message>
        <source>What is the top number of Y?</source>
        <translation>Y 的第一个数是多少？</translation>
    </message>
    <message>
        <source>{first_partials} add up to {first_output}, just as on one GPU.</source>
        <translation>{first_partials} 相加得 {first_output}，与在一块 GPU 上算的一样。</translation>
    </message>
    <message>
        <source>Or cut it by rows</source>
        <translation>也可以按行切分</translation>
    </message>
    <message>
        <source>Which collective would that cut need?</source>
        <translation>这种切法需要哪种集合通信？</translation>
    </message>
    <message>
        <source>There is nothing left to add, so the slices of Y are only joined.</source>
        <translation>没有什么需要再相加，所以只需把 Y 的各个切片拼接起来。</translation>
    </message>
    <message>
        <source>Two cuts, one collective</source>
        <translation>两次切分，一次集合通信</translation>
    </message>
    <message>
        <source>Talking takes time</source>
        <translation>通信需要时间</translation>
    </message>
    <message>
        <source>Pipelines and their bubble</source>
        <translation>流水线及其气泡</translation>
    </message>
    <message>
        <source>Deal the layers out in stages, and pay for it in waiting.</source>
        <translation>把各层分成若干阶段，代价是等待。</translation>
    </message>
    <message>
        <source>When TP is not enough</source>
        <translation>当 TP 不够用时</translation>
    </message>
    <message>
        <source>An assembly line</source>
        <translation>一条装配线</translation>
    </message>
    <message>
        <source>Filling the line</source>
        <translation>填满流水线</translation>
    </message>
    <message>
        <source>Long runs hide the bubble</source>
        <translation>跑得越久，气泡占比越小</translation>
    </message>
    <message>
        <source>Reading a topology</source>
        <translation>读懂拓扑</translation>
    </message>
    <message>
        <source>Find the fast links in what a real machine prints.</source>
        <translation>从真实机器的输出中找出高速链路。</translation>
    </message>
    <message>
        <source>A map of the wires</source>
        <translation>一张连线图</translation>
    </message>
    <message>
        <source>A node is one computer with its GPUs, and its topology is how they are wired. The command nvidia-smi topo -m prints it as a matrix. Each cell names the path from the GPU of its row to the GPU of its column.</source>
        <translation>节点是一台计算机连同它的 GPU，拓扑就是它们的连接方式。命令 nvidia-smi topo -m 会把拓扑打印成矩阵。每个单元格标明从所在行的 GPU 到所在列的 GPU 的路径。</translation>
    </message>
    <message>
        <source>NV means fast</source>
        <translation>NV 表示快</translation>
    </message>
    <message>
        <source>A cell that starts with NV is NVLink, a direct link between GPUs, and its number counts the links. Here all {fast_group_size} GPUs meet in a switch and exchange data at {link_bandwidth}. GPUs that all have NVLink to one another form a group, and TP should stay inside one.</source>
        <translation>以 NV 开头的单元格是 NVLink，即 GPU 之间的直连链路，后面的数字是链路条数。这里 {fast_group_size} 块 GPU 都接到一个交换机上，以 {link_bandwidth} 交换数据。彼此都有 NVLink 相连的 GPU 构成一个组，TP 应限制在一个组内。</translation>
    </message>
    <message>
        <source>SYS means slow</source>
        <translation>SYS 表示慢</translation>
    </message>
    <message>
        <source>How many NVLink groups does this node have?</source>
        <translation>这个节点有几个 NVLink 组？</translation>
    </message>
    <message>
        <source>The NV cells form {fast_groups} blocks of {fast_group_size} GPUs. TP across both would make a step {slow_tp_factor} times as long.</source>
        <translation>NV 单元格构成 {fast_groups} 个方块，各含 {fast_group_size} 块 GPU。TP 若横跨两组，每步耗时将是原来的 {slow_tp_factor} 倍。</translation>
    </message>
    <message>
        <source>The group sets the TP</source>
        <translation>组的大小决定 TP</translation>
    </message>
    <message>
        <source>The largest useful TP is the size of a group, here {largest_tp}. Another node also has eight GPUs, but its NVLink only joins GPU 0 to 1, 2 to 3, 4 to 5 and 6 to 7. The rest goes over PCIe, the slower link that every card has.</source>
        <translation>实用的最大 TP 就是一个组的大小，这里是 {largest_tp}。另一个节点也有八块 GPU，但 NVLink 只连接 GPU 0 与 1、2 与 3、4 与 5、6 与 7。其余都走 PCIe，即每块卡都有的较慢链路。</translation>
    </message>
    <message>
        <source>What is the largest TP on that node?</source>
        <translation>那个节点上的最大 TP 是多少？</translation>
    </message>
    <message>
        <source>Its groups are pairs, so TP {then.largest_tp}. Counting the GPUs tells you little; the matrix does.</source>
        <translation>它的每个组只有两块 GPU，所以是 TP {then.largest_tp}。光数 GPU 说明不了什么，要看矩阵。</translation>
    </message>
    <message>
        <source>Leaving the node</source>
        <translation>走出节点</translation>
    </message>
    <message>
        <source>Nodes talk through network cards, or NICs. Their speed is quoted in gigabits per second, Gb/s, and 8 bits make a byte. This node&apos;s NICs add up to {node_gigabits} Gb/s.</source>
        <translation>节点之间通过网卡（NIC）通信。网卡速度以吉比特每秒（Gb/s）标示，8 比特为 1 字节。这个节点的网卡合计 {node_gigabits} Gb/s。</translation>
    </message>
    <message>
        <source>How many gigabytes a second is that?</source>
        <translation>这相当于每秒多少吉字节（GB）？</translation>
    </message>
    <message>
        <source>{node_gigabits} ÷ 8 is {node_bandwidth}, on paper and for all eight GPUs together. Over NVLink, each one reaches {link_bandwidth} in practice.</source>
        <translation>{node_gigabits} ÷ 8 得 {node_bandwidth}，这只是理论值，而且由八块 GPU 共用。通过 NVLink，每块 GPU 实际就能达到 {link_bandwidth}。</translation>
    </message>
    <message>
        <source>Sizing a real run</source>
        <translation>估算一次真实的训练</translation>
    </message>
    <message>
        <source>70B and 405B on 256 H100s, and a rule of thumb that runs out of memory.</source>
        <translation>在 256 块 H100 上训练 70B 和 405B，以及一条会耗尽显存的经验法则。</translation>
    </message>
    <message>
        <source>The rule of thumb</source>
        <translation>经验法则</translation>
    </message>
    <message>
        <source>70B needs TP</source>
        <translation>70B 需要 TP</translation>
    </message>
    <message>
        <source>The weights of {model} are {sized_whole}, too much for one GPU. So TP splits them over a group of {sized_tp}.</source>
        <translation>{model} 的权重有 {sized_whole}，一块 GPU 放不下。所以用 TP 把它切分到一组 {sized_tp} 块 GPU 上。</translation>
    </message>
    <message>
        <source>How many copies of the model will {gpus} GPUs hold?</source>
        <translation>{gpus} 块 GPU 能容纳多少份模型副本？</translation>
    </message>
    <message>
        <source>Each GPU holds {sized_per_gpu}, which fits, and {gpus} ÷ {sized_tp} = {sized_dp}. The layout is {sized_layout}.</source>
        <translation>每块 GPU 保存 {sized_per_gpu}，放得下，而 {gpus} ÷ {sized_tp} = {sized_dp}。并行方案是 {sized_layout}。</translation>
    </message>
    <message>
        <source>405B needs stages</source>
        <translation>405B 需要分阶段</translation>
    </message>
    <message>
        <source>The weights of {model} are {sized_whole}. Divide that by a TP of {sized_tp}, and compare it with {sized_limit}.</source>
        <translation>{model} 的权重有 {sized_whole}。把它除以 TP 的 {sized_tp}，再与 {sized_limit} 比较。</translation>
    </message>
    <message>
        <source>How few pipeline stages make the weights fit?</source>
        <translation>最少要几个流水线阶段才放得下权重？</translation>
    </message>
    <message>
        <source>With {sized_pp} stages a GPU holds {sized_per_gpu}. The rule says {sized_layout}.</source>
        <translation>分成 {sized_pp} 个阶段时，每块 GPU 保存 {sized_per_gpu}。按法则得出 {sized_layout}。</translation>
    </message>
    <message>
        <source>But will it train?</source>
        <translation>但能训练吗？</translation>
    </message>
    <message>
        <source>That layout counts only weights. Training adds gradients of the same size, and an optimizer state six times as large, which ZeRO-1 can shard over the {sized_dp} copies.</source>
        <translation>这个方案只算了权重。训练还要加上同样大小的梯度，以及六倍大小的优化器状态；后者可由 ZeRO-1 分片到 {sized_dp} 份副本上。</translation>
    </message>
    <message>
        <source>Does training fit in {sized_layout}?</source>
        <translation>用 {sized_layout} 训练，放得下吗？</translation>
    </message>
    <message>
        <source>It would put {sized_in_training} on each GPU of {sized_limit}, before any activations. The job would run out of memory in its first step.</source>
        <translation>还没算激活值，每块 {sized_limit} 的 GPU 上就要放 {sized_in_training}。作业第一步就会耗尽显存。</translation>
    </message>
    <message>
        <source>Count all of it</source>
        <translation>全部算进去</translation>
    </message>
    <message>
        <source>Let the search decide</source>
        <translation>让搜索来决定</translation>
    </message>
    <message>
        <source>A GPU is the chip that does the arithmetic, and this one has {gpu_memory} of its own memory, which its maker writes as 80GB. Training also stores activations, the numbers that flow through the model, so we plan with only {usable_share} of it. That leaves {usable_memory}, and {model} fits.</source>
        <translation>GPU 是负责运算的芯片，这一块自带 {gpu_memory} 显存，厂商把它写作 80GB。训练还要存放激活值，也就是流经模型的那些数，所以规划时只用其中的 {usable_share}。这样可用的是 {usable_memory}，{model} 放得下。</translation>
    </message>
    <message>
        <source>Only the optimizer&apos;s shard halves, to {then.optimizer_per_gpu}. The weights and gradients stay at {weights} each, so the total is {then.per_gpu}. This counts 16 bytes per parameter; at 18, four GPUs would be too full.</source>
        <translation>只有优化器的分片减半，变为 {then.optimizer_per_gpu}。权重和梯度仍各占 {weights}，所以合计 {then.per_gpu}。这里按每个参数 16 字节计；按 18 字节计，四块 GPU 就放不下了。</translation>
    </message>
    <message>
        <source>On the training basis the same steps count the whole state, and keep room for activations. That takes {sized_layout}, with {sized_per_gpu} on each GPU, and the activations fit with {sized_recompute}. The weights alone are only a lower bound.</source>
        <translation>以训练状态为依据时，同样的步骤会计入全部状态，并为激活值留出空间。这需要 {sized_layout}，每块 GPU 保存 {sized_per_gpu}，激活值采用{sized_recompute}后放得下。只看权重，得到的只是下限。</translation>
    </message>
    <message>
        <source>Rules of thumb leave out activations and time. Plan counts both, for each of {plan_layouts} layouts. It recommends {plan_layout}: a step takes {plan_step}. At 18 bytes per parameter, the fullest GPU needs {plan_peak} of the {plan_capacity} that the driver leaves free. Before you spend GPU hours, open your own config here.</source>
        <translation>经验法则忽略了激活值和时间。“规划”对 {plan_layouts} 个方案逐一计算这两项。它推荐 {plan_layout}：每步耗时 {plan_step}。按每个参数 18 字节计，占用最高的 GPU 需要驱动程序留下的 {plan_capacity} 中的 {plan_peak}。在花费 GPU 机时之前，先在这里打开你自己的配置吧。</translation>
    </message>
    <message>
        <source>Add the weight, its gradient and the optimizer&apos;s three numbers.</source>
        <translation>把权重、它的梯度和优化器的三个数加起来。</translation>
    </message>
    <message>
        <source>That is the optimizer alone.</source>
        <translation>这只是优化器的部分。</translation>
    </message>
    <message>
        <source>The optimizer keeps three numbers of 4 bytes, not one.</source>
        <translation>优化器保存三个 4 字节的数，而不是一个。</translation>
    </message>
    <message>
        <source>Multiply what {model} takes by seven.</source>
        <translation>把 {model} 所需的内存乘以七。</translation>
    </message>
    <message>
        <source>That is the weights alone.</source>
        <translation>这只是权重的部分。</translation>
    </message>
    <message>
        <source>Compare the training memory, not the weights, with what is usable.</source>
        <translation>拿训练内存而不是权重去和可用内存比较。</translation>
    </message>
    <message>
        <source>Activations and recompute</source>
        <translation>激活值与重计算</translation>
    </message>
    <message>
        <source>The memory that grows with the tokens, and how time buys it back.</source>
        <translation>随 token 数增长的内存，以及如何用时间换回它。</translation>
    </message>
    <message>
        <source>The forward pass leaves a trail</source>
        <translation>前向传播留下痕迹</translation>
    </message>
    <message>
        <source>Count them</source>
        <translation>数一数</translation>
    </message>
    <message>
        <source>For each token, every one of these {layers} layers keeps about {plan_token_activations}. That is some 34 bytes for each of the {width} numbers that stand for a token, which are called the model&apos;s width. A GiB is 1,024 × 1,024 KiB.</source>
        <translation>对每个 token，这 {layers} 层中的每一层约保存 {plan_token_activations}。一个 token 由 {width} 个数表示，这称为模型的宽度，每个数约合 34 字节。1 GiB 是 1,024 × 1,024 KiB。</translation>
    </message>
    <message>
        <source>How much do the activations of {then.plan_tokens} tokens take?</source>
        <translation>{then.plan_tokens} 个 token 的激活值占多少内存？</translation>
    </message>
    <message>
        <source>Multiply by the tokens and by the layers.</source>
        <translation>乘以 token 数，再乘以层数。</translation>
    </message>
    <message>
        <source>That is one layer&apos;s share.</source>
        <translation>这只是一层的量。</translation>
    </message>
    <message>
        <source>Several at once</source>
        <translation>一次多个</translation>
    </message>
    <message>
        <source>Does a micro-batch of four such sequences fit?</source>
        <translation>四个这样的序列组成的微批次放得下吗？</translation>
    </message>
    <message>
        <source>The activations alone take {then.plan_activations}, and everything {then.plan_peak}. Even a small model can run out of memory.</source>
        <translation>仅激活值就占 {then.plan_activations}，全部加起来是 {then.plan_peak}。小模型也会耗尽内存。</translation>
    </message>
    <message>
        <source>Take four times the activations, and add the training state.</source>
        <translation>把激活值乘以四，再加上训练状态。</translation>
    </message>
    <message>
        <source>Forget, and work it out again</source>
        <translation>先丢掉，再重算</translation>
    </message>
    <message>
        <source>With full recompute, a layer keeps only its input: 2 bytes for each number of the width, in place of 34. Just before its backward pass, the layer runs forward once more to get the rest back.</source>
        <translation>使用完全重计算时，每层只保存自己的输入：宽度中的每个数占 2 字节，而不是 34 字节。在反向传播之前，该层再做一次前向，把其余的数算回来。</translation>
    </message>
    <message>
        <source>About what is left of the {plan_activations}?</source>
        <translation>{plan_activations} 大约还剩多少？</translation>
    </message>
    <message>
        <source>Only {then.plan_activations} is kept, with the input of the model&apos;s last part. Now the micro-batch fits.</source>
        <translation>连同模型最后部分的输入，只需保存 {then.plan_activations}。现在这个微批次放得下了。</translation>
    </message>
    <message>
        <source>It is 2 bytes in place of 34.</source>
        <translation>是 2 字节，而不是 34 字节。</translation>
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
        <translation>代价是时间</translation>
    </message>
    <message>
        <source>A backward pass is twice the arithmetic of a forward pass, since it finds gradients for both a layer&apos;s weights and its input. So a forward pass costs 1 and a backward pass 2.</source>
        <translation>反向传播的计算量是前向传播的两倍，因为它要同时求一层的权重和输入的梯度。所以前向的代价是 1，反向是 2。</translation>
    </message>
    <message>
        <source>By how many percent does full recompute raise the arithmetic?</source>
        <translation>完全重计算使计算量增加百分之多少？</translation>
    </message>
    <message>
        <source>It costs 4 in place of 3, which is a third more. So recompute only when the activations do not fit.</source>
        <translation>代价从 3 变为 4，多了三分之一。所以只在激活值放不下时才重计算。</translation>
    </message>
    <message>
        <source>It adds one more forward pass.</source>
        <translation>它多做一次前向传播。</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>That is its share of the new total. Compare it with the old one.</source>
        <translation>这是它在新总量中的占比。应与原来的总量比较。</translation>
    </message>
    <message>
        <source>Collectives and their cost</source>
        <translation>集合通信及其代价</translation>
    </message>
    <message>
        <source>The few ways in which GPUs exchange numbers, and how long each takes.</source>
        <translation>GPU 交换数据的几种方式，以及各需多长时间。</translation>
    </message>
    <message>
        <source>GPUs have to talk</source>
        <translation>GPU 之间要通信</translation>
    </message>
    <message>
        <source>A GPU can compute only with numbers in its own memory. To work together, GPUs send numbers over links, and an exchange in which a whole group takes part is a collective. The simplest is this broadcast: every GPU ends up with the numbers of GPU 0.</source>
        <translation>GPU 只能用自己内存中的数来计算。为了协作，GPU 通过链路发送数据，整组 GPU 都参与的交换称为集合通信。最简单的就是这里的广播：每块 GPU 最后都得到 GPU 0 的数。</translation>
    </message>
    <message>
        <source>Add up, round a ring</source>
        <translation>沿着环相加</translation>
    </message>
    <message>
        <source>How many numbers will each GPU have sent by the end?</source>
        <translation>到最后每块 GPU 发送了多少个数？</translation>
    </message>
    <message>
        <source>Three rounds of 2 numbers are {run_sent}. Each GPU is left with one finished chunk of the sum.</source>
        <translation>三轮，每轮 2 个数，共 {run_sent} 个。每块 GPU 最后留下总和中完成的一块。</translation>
    </message>
    <message>
        <source>A chunk starts on one GPU, and has to visit the three others.</source>
        <translation>一块从一块 GPU 出发，还要经过另外三块。</translation>
    </message>
    <message>
        <source>The last GPU keeps the chunk, so there is one round fewer.</source>
        <translation>最后一块 GPU 留下这一块，所以少一轮。</translation>
    </message>
    <message>
        <source>Hand the pieces round</source>
        <translation>把各块传遍</translation>
    </message>
    <message>
        <source>An all-gather is the other half. Each GPU starts with one chunk, and the chunks go round the ring as copies until everyone has them all. It sends just as much as a reduce-scatter. Page Up and Page Down step through the rounds.</source>
        <translation>All-Gather 是另一半。每块 GPU 起初只有一块，各块的副本沿环传递，直到每块 GPU 都拥有全部。它的发送量与 Reduce-Scatter 相同。Page Up 和 Page Down 可逐轮查看。</translation>
    </message>
    <message>
        <source>Both make an all-reduce</source>
        <translation>二者合成 All-Reduce</translation>
    </message>
    <message>
        <source>An all-reduce gives every GPU the whole sum. It is a reduce-scatter, which has just ended here, and then an all-gather. Now take eight GPUs with {then.run_numbers} numbers each, so that a chunk is one number.</source>
        <translation>All-Reduce 让每块 GPU 都得到完整的总和。它先做 Reduce-Scatter（图中刚刚结束），再做 All-Gather。现在换成八块 GPU，每块有 {then.run_numbers} 个数，于是每一块只有一个数。</translation>
    </message>
    <message>
        <source>How many numbers does each of the eight send in an all-reduce?</source>
        <translation>在一次 All-Reduce 中，八块 GPU 各发送多少个数？</translation>
    </message>
    <message>
        <source>2 × 7 rounds of one number are {then.run_sent}. With n GPUs, each sends 2 × (n − 1) ÷ n of its data, which is always less than twice.</source>
        <translation>2 × 7 轮，每轮一个数，共 {then.run_sent} 个。n 块 GPU 时，每块发送自己数据的 2 × (n − 1) ÷ n，总是不到两倍。</translation>
    </message>
    <message>
        <source>Each half takes one round fewer than there are GPUs.</source>
        <translation>每一半的轮数都比 GPU 数少一。</translation>
    </message>
    <message>
        <source>That is only one of the two halves.</source>
        <translation>这只是两半中的一半。</translation>
    </message>
    <message>
        <source>What it costs</source>
        <translation>它的代价</translation>
    </message>
    <message>
        <source>Eight GPUs all-reduce 4 GB at 200 GB/s. How many milliseconds does that take?</source>
        <translation>八块 GPU 以 200 GB/s 对 4 GB 做 All-Reduce，需要多少毫秒？</translation>
    </message>
    <message>
        <source>Each sends 7 GB, and 7 ÷ 200 seconds are 35 ms.</source>
        <translation>每块发送 7 GB，7 ÷ 200 秒即 35 ms。</translation>
    </message>
    <message>
        <source>Each sends 2 × 7/8 of the 4 GB.</source>
        <translation>每块发送 4 GB 的 2 × 7/8。</translation>
    </message>
    <message>
        <source>That sends the 4 GB only once.</source>
        <translation>这样 4 GB 只发送了一遍。</translation>
    </message>
    <message>
        <source>Close. A GPU sends 7/8 of the data twice, not all of it.</source>
        <translation>接近了。GPU 发送两次的是数据的 7/8，而不是全部。</translation>
    </message>
    <message>
        <source>A chunk for everyone</source>
        <translation>每块 GPU 一块</translation>
    </message>
    <message>
        <source>Data parallelism and overlap</source>
        <translation>数据并行与重叠</translation>
    </message>
    <message>
        <source>Copies of the model share the data, and hide their traffic behind compute.</source>
        <translation>模型的多个副本分担数据，并用计算掩盖通信。</translation>
    </message>
    <message>
        <source>The gradients differ</source>
        <translation>梯度各不相同</translation>
    </message>
    <message>
        <source>Which collective do they need?</source>
        <translation>它们需要哪种集合通信？</translation>
    </message>
    <message>
        <source>Now all four have the same gradients for layer 2.</source>
        <translation>现在四块 GPU 的第 2 层梯度相同了。</translation>
    </message>
    <message>
        <source>Every GPU needs the whole sum.</source>
        <translation>每块 GPU 都需要完整的总和。</translation>
    </message>
    <message>
        <source>Broadcast</source>
        <translation>广播</translation>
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
        <translation>它只是拼接各块，并不相加。</translation>
    </message>
    <message>
        <source>Waiting for the link</source>
        <translation>等待链路</translation>
    </message>
    <message>
        <source>Each all-reduce and each layer&apos;s backward pass takes 1. How long is the step with overlap?</source>
        <translation>每次 All-Reduce 和每层的反向传播各耗时 1。有重叠时整步耗时多少？</translation>
    </message>
    <message>
        <source>Layer 2&apos;s all-reduce hides behind layer 1&apos;s backward pass, which leaves {then.run_time}. With many layers, nearly all of the traffic can hide.</source>
        <translation>第 2 层的 All-Reduce 被第 1 层的反向传播掩盖，剩下 {then.run_time}。层数很多时，几乎所有通信都能被掩盖。</translation>
    </message>
    <message>
        <source>Only an all-reduce that has a backward pass after it can hide.</source>
        <translation>只有后面还有反向传播的 All-Reduce 才能被掩盖。</translation>
    </message>
    <message>
        <source>The last all-reduce has nothing to hide behind.</source>
        <translation>最后一次 All-Reduce 没有可以掩盖它的计算。</translation>
    </message>
    <message>
        <source>Pile the gradients up</source>
        <translation>累积梯度</translation>
    </message>
    <message>
        <source>A GPU can run several micro-batches one after another and add their gradients to one pile, which is called gradient accumulation. It holds the activations of only one at a time. With one micro-batch, each GPU has sent {run_sent} numbers.</source>
        <translation>GPU 可以依次运行多个微批次，并把它们的梯度加在一起，这称为梯度累积。它每次只保存一个微批次的激活值。只有一个微批次时，每块 GPU 发送了 {run_sent} 个数。</translation>
    </message>
    <message>
        <source>How much does it send with four micro-batches?</source>
        <translation>有四个微批次时它发送多少？</translation>
    </message>
    <message>
        <source>Only the finished pile is summed, so it is still {then.run_sent} numbers. The traffic depends on the model, and the compute on the tokens.</source>
        <translation>只对累积完的梯度求和，所以仍是 {then.run_sent} 个数。通信量取决于模型，计算量取决于 token 数。</translation>
    </message>
    <message>
        <source>The replicas have to agree only before the update.</source>
        <translation>各副本只需在更新之前达成一致。</translation>
    </message>
    <message>
        <source>Just as much</source>
        <translation>一样多</translation>
    </message>
    <message>
        <source>Twice as much</source>
        <translation>两倍</translation>
    </message>
    <message>
        <source>Four times as much</source>
        <translation>四倍</translation>
    </message>
    <message>
        <source>The batch that hides the traffic</source>
        <translation>能掩盖通信的批量</translation>
    </message>
    <message>
        <source>A GPU does 300,000 billion FLOPs a second and sends 15 GB/s. With how many tokens do both take equally long?</source>
        <translation>一块 GPU 每秒完成 300 万亿个 FLOP，发送速率为 15 GB/s。多少个 token 时二者耗时相同？</translation>
    </message>
    <message>
        <source>ZeRO and FSDP</source>
        <translation>ZeRO 与 FSDP</translation>
    </message>
    <message>
        <source>How replicas stop keeping the same thing many times.</source>
        <translation>各副本如何不再重复保存同样的东西。</translation>
    </message>
    <message>
        <source>After a step of data parallelism, all four GPUs hold the same {run_kept} numbers: {run_numbers} weights, their gradients, and in this toy one number of optimizer state for each. They have all made the same update, too. So DP alone cannot help a model that is too large.</source>
        <translation>数据并行的一步结束后，四块 GPU 保存着同样的 {run_kept} 个数：{run_numbers} 个权重、它们的梯度，以及在这个玩具模型中每个权重一个的优化器状态。它们做的更新也完全相同。所以单靠 DP 帮不了过大的模型。</translation>
    </message>
    <message>
        <source>ZeRO lets the replicas deal out what they would all keep, one piece or shard to each. In its stage 1, a GPU updates only a quarter of the weights, so it needs only that quarter of the optimizer state. A reduce-scatter brings it the summed gradients, and an all-gather hands the new weights round.</source>
        <translation>ZeRO 让各副本把原本人人都要保存的东西分开，每个副本保存一片，即一个分片。在第 1 阶段，每块 GPU 只更新四分之一的权重，所以只需要这四分之一的优化器状态。Reduce-Scatter 给它送来求和后的梯度，All-Gather 再把新权重传遍各处。</translation>
    </message>
    <message>
        <source>How many numbers does a GPU keep under ZeRO-1?</source>
        <translation>在 ZeRO-1 下每块 GPU 保存多少个数？</translation>
    </message>
    <message>
        <source>32 weights, 32 gradients and 8 of optimizer state are {then.run_kept}. The two collectives are the halves of an all-reduce, so nothing more is sent.</source>
        <translation>32 个权重、32 个梯度和 8 个优化器状态，共 {then.run_kept} 个。这两次集合通信正是 All-Reduce 的两半，所以通信量没有增加。</translation>
    </message>
    <message>
        <source>Only one of the three parts of {run_numbers} is cut in four.</source>
        <translation>三个各有 {run_numbers} 个数的部分中，只有一个被切成四份。</translation>
    </message>
    <message>
        <source>That shares out everything. The weights and gradients stay whole.</source>
        <translation>那是把所有东西都分开了。权重和梯度仍是完整的。</translation>
    </message>
    <message>
        <source>Layer 2&apos;s gradients have just been reduce-scattered. Each GPU has the sum of its own row, and the other rows are of no more use to it. Stage 2 frees them at once, so a GPU keeps only {run_kept} numbers between steps.</source>
        <translation>第 2 层的梯度刚做完 Reduce-Scatter。每块 GPU 得到自己那一行的和，其他行对它已无用处。第 2 阶段立即释放它们，所以在两步之间每块 GPU 只保存 {run_kept} 个数。</translation>
    </message>
    <message>
        <source>How many times DP&apos;s traffic does ZeRO-3 send?</source>
        <translation>ZeRO-3 的通信量是 DP 的多少倍？</translation>
    </message>
    <message>
        <source>That holds for stages 1 and 2, which gather the weights only once.</source>
        <translation>第 1 和第 2 阶段才是这样，它们只收集一次权重。</translation>
    </message>
    <message>
        <source>At real size</source>
        <translation>真实规模</translation>
    </message>
    <message>
        <source>Training {model} takes {training_memory}, too much for one GPU. Most of that is the optimizer&apos;s state, so stage 1 already helps a great deal: a GPU keeps {optimizer_per_gpu} of the {optimizer}.</source>
        <translation>训练 {model} 需要 {training_memory}，一块 GPU 放不下。其中大部分是优化器状态，所以第 1 阶段就很有帮助：每块 GPU 只保存 {optimizer} 中的 {optimizer_per_gpu}。</translation>
    </message>
    <message>
        <source>In the diagram, only the optimizer&apos;s part is cut into shards.</source>
        <translation>图中只有优化器那部分被切成分片。</translation>
    </message>
    <message>
        <source>Everything sharded</source>
        <translation>全部分片</translation>
    </message>
    <message>
        <source>Each GPU gets an equal share of the whole.</source>
        <translation>每块 GPU 分得总量中相等的一份。</translation>
    </message>
    <message>
        <source>Multiply the first two numbers of the row by the first two of x, and add.</source>
        <translation>把该行的前两个数分别乘以 x 的前两个数，再相加。</translation>
    </message>
    <message>
        <source>That is the whole row. GPU 0 has only half of it.</source>
        <translation>这是整行的结果。GPU 0 只有一半。</translation>
    </message>
    <message>
        <source>No GPU has the answer yet. An all-reduce adds up the partials and gives every GPU the sums. The partials of the top row are {first_partials}.</source>
        <translation>还没有哪块 GPU 得到答案。All-Reduce 把部分和加起来，并把总和交给每块 GPU。第一行的部分和是 {first_partials}。</translation>
    </message>
    <message>
        <source>Add the partials, and mind their signs.</source>
        <translation>把部分和相加，注意正负号。</translation>
    </message>
    <message>
        <source>Suppose that each GPU had whole rows of W instead, and all of x. The numbers that it computed would be finished, but it would have only some of them.</source>
        <translation>假设每块 GPU 改为拥有 W 的若干整行和完整的 x。它算出的数都是最终结果，但只有其中一部分。</translation>
    </message>
    <message>
        <source>Is anything left to add up?</source>
        <translation>还有什么需要相加吗？</translation>
    </message>
    <message>
        <source>For how many all-reduces does a micro-batch wait, forward and back through 80 layers?</source>
        <translation>一个微批次前向再反向通过 80 层，要等待多少次 All-Reduce？</translation>
    </message>
    <message>
        <source>2 pairs × 2 directions × 80 layers are 320. More GPUs compute less each, but talk more.</source>
        <translation>2 对 × 2 个方向 × 80 层，共 320 次。GPU 越多，每块算得越少，但通信越多。</translation>
    </message>
    <message>
        <source>Count the pairs of a layer, and both directions.</source>
        <translation>数一数每层有几对，再算上两个方向。</translation>
    </message>
    <message>
        <source>That is only one direction, or only one pair.</source>
        <translation>这只算了一个方向，或者只算了一对。</translation>
    </message>
    <message>
        <source>Sequence parallelism</source>
        <translation>序列并行</translation>
    </message>
    <message>
        <source>How much do those two send, compared with the all-reduce?</source>
        <translation>与 All-Reduce 相比，这两次通信发送多少？</translation>
    </message>
    <message>
        <source>What is an all-reduce made of?</source>
        <translation>All-Reduce 是由什么组成的？</translation>
    </message>
    <message>
        <source>Half as much</source>
        <translation>一半</translation>
    </message>
    <message>
        <source>Pipeline parallelism, or PP, deals the layers out in runs called stages. A stage only hands its output to the next, which is little enough to send over a slow link. Here one micro-batch goes forward down four stages, taking 1 on each, and back up, taking 2. Only one stage works at a time.</source>
        <translation>流水线并行（PP）把各层分成若干连续的段，称为阶段。每个阶段只把输出交给下一个阶段，数据量小到可以走慢速链路。图中一个微批次向下前向通过四个阶段，每个耗时 1，再向上反向返回，每个耗时 2。同一时刻只有一个阶段在工作。</translation>
    </message>
    <message>
        <source>At what time is the last backward pass over?</source>
        <translation>最后一次反向传播在什么时刻结束？</translation>
    </message>
    <message>
        <source>12 + 3 × 3 is {run_time}. With p stages and m micro-batches it is 3 × (m + p − 1).</source>
        <translation>12 + 3 × 3 是 {run_time}。p 个阶段、m 个微批次时是 3 × (m + p − 1)。</translation>
    </message>
    <message>
        <source>One micro-batch alone took 12. Each further one adds a forward and a backward pass.</source>
        <translation>单独一个微批次耗时 12。每多一个，就多一次前向和一次反向。</translation>
    </message>
    <message>
        <source>That runs them one after another. Here they overlap.</source>
        <translation>那是一个接一个地运行。这里它们是重叠的。</translation>
    </message>
    <message>
        <source>What share of the time is the bubble with 12 micro-batches?</source>
        <translation>有 12 个微批次时，气泡占多大比例的时间？</translation>
    </message>
    <message>
        <source>9 in {then.run_time} is {then.run_bubble}. In general it is (p − 1) ÷ (m + p − 1), so a pipeline needs many more micro-batches than it has stages.</source>
        <translation>{then.run_time} 中的 9 是 {then.run_bubble}。一般为 (p − 1) ÷ (m + p − 1)，所以流水线需要的微批次远多于阶段数。</translation>
    </message>
    <message>
        <source>A stage now works for 12 × 3, and is still idle for 9.</source>
        <translation>现在每个阶段工作 12 × 3，空闲仍是 9。</translation>
    </message>
    <message>
        <source>One forward, one backward</source>
        <translation>一次前向，一次反向</translation>
    </message>
    <message>
        <source>What does 1F1B save?</source>
        <translation>1F1B 节省了什么？</translation>
    </message>
    <message>
        <source>Both take {run_time}. But under 1F1B the first stage holds only four micro-batches, however many there are.</source>
        <translation>二者都耗时 {run_time}。但在 1F1B 下，无论有多少微批次，第一个阶段只保存四个。</translation>
    </message>
    <message>
        <source>Filling and draining take just as long in both.</source>
        <translation>两种调度的填充和排空耗时相同。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者都省</translation>
    </message>
    <message>
        <source>Smaller bubbles</source>
        <translation>更小的气泡</translation>
    </message>
    <message>
        <source>Back to {model}. Its {layers} layers are dealt out in {pp} stages, each on {tp} GPUs, so one copy of the model takes {replica_gpus}. Each copy gets {micro_batches} micro-batches in a step, which keeps the bubble to {bubble}. The activations fit only with {recompute}.</source>
        <translation>回到 {model}。它的 {layers} 层分成 {pp} 个阶段，每个阶段用 {tp} 块 GPU，所以一份模型副本占 {replica_gpus} 块。每份副本每步得到 {micro_batches} 个微批次，使气泡只有 {bubble}。激活值只有在{recompute}下才放得下。</translation>
    </message>
    <message>
        <source>Long sequences</source>
        <translation>长序列</translation>
    </message>
    <message>
        <source>Cut one sequence across GPUs, and pass its keys round a ring.</source>
        <translation>把一个序列切分到多块 GPU，让它的键沿环传递。</translation>
    </message>
    <message>
        <source>Every token looks back</source>
        <translation>每个 token 都回头看</translation>
    </message>
    <message>
        <source>A very long sequence has too many activations for one GPU. Context parallelism, or CP, gives each GPU a piece of it. That is easy but for attention, where each token&apos;s query is scored against the key of every token up to itself. A causal mask hides the later ones. So far each GPU has scored only its own keys.</source>
        <translation>很长的序列的激活值一块 GPU 放不下。上下文并行（CP）给每块 GPU 序列中的一段。这很容易，只有注意力例外：每个 token 的查询要与直到它自己为止的每个 token 的键打分。因果掩码遮住更靠后的 token。目前每块 GPU 只对自己的键打了分。</translation>
    </message>
    <message>
        <source>Keys and values go round</source>
        <translation>键和值沿环传递</translation>
    </message>
    <message>
        <source>In ring attention the queries stay where they are, and the keys travel round the GPUs, together with each token&apos;s value. In the next round, GPU 0 gets the keys of G and H.</source>
        <translation>在环形注意力中，查询留在原处，键连同每个 token 的值沿各 GPU 传递。下一轮，GPU 0 会得到 G 和 H 的键。</translation>
    </message>
    <message>
        <source>How many scores will GPU 0 compute in that round?</source>
        <translation>GPU 0 在那一轮要计算多少个分数？</translation>
    </message>
    <message>
        <source>All four pairs are masked, so GPU 0 is idle while the others work.</source>
        <translation>四对都被掩码遮住，所以其他 GPU 工作时 GPU 0 空闲。</translation>
    </message>
    <message>
        <source>GPU 0 has the queries of A and B. May they look at G and H?</source>
        <translation>GPU 0 有 A 和 B 的查询。它们可以看 G 和 H 吗？</translation>
    </message>
    <message>
        <source>That leaves out the mask.</source>
        <translation>这没有考虑掩码。</translation>
    </message>
    <message>
        <source>Running sums</source>
        <translation>累计和</translation>
    </message>
    <message>
        <source>Zigzag evens it out</source>
        <translation>之字形使负载均衡</translation>
    </message>
    <message>
        <source>GPU 0 has computed {run_fewest_scores} scores and GPU 3 has computed {run_most_scores}, and everyone waits for the busiest. The zigzag order pairs an early piece with a late one: GPU 0 gets A and H, GPU 1 gets B and G, and so on.</source>
        <translation>GPU 0 计算了 {run_fewest_scores} 个分数，GPU 3 计算了 {run_most_scores} 个，大家都在等最忙的那块。之字形顺序把靠前的一段和靠后的一段配对：GPU 0 得到 A 和 H，GPU 1 得到 B 和 G，依此类推。</translation>
    </message>
    <message>
        <source>How many scores does the busiest GPU compute then?</source>
        <translation>那时最忙的 GPU 计算多少个分数？</translation>
    </message>
    <message>
        <source>A has 1 and H has 8, B has 2 and G has 7. Every GPU has {then.run_most_scores}, and none is ever idle.</source>
        <translation>A 有 1 个，H 有 8 个；B 有 2 个，G 有 7 个。每块 GPU 都是 {then.run_most_scores} 个，没有一块空闲。</translation>
    </message>
    <message>
        <source>Count the scores in the rows of A and of H.</source>
        <translation>数一数 A 行和 H 行中的分数。</translation>
    </message>
    <message>
        <source>When the traffic hides</source>
        <translation>通信何时被掩盖</translation>
    </message>
    <message>
        <source>Twice the tokens send twice as much. How many times as many scores do they take?</source>
        <translation>token 数加倍，发送量也加倍。分数的个数变为多少倍？</translation>
    </message>
    <message>
        <source>Both the queries and the keys double.</source>
        <translation>查询和键都加倍。</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Send each token to the few weights that it needs, and wait for the busiest.</source>
        <translation>把每个 token 送到它需要的少数权重那里，再等待最忙的专家。</translation>
    </message>
    <message>
        <source>Many MLPs, and a router</source>
        <translation>多个 MLP 和一个路由器</translation>
    </message>
    <message>
        <source>The tokens travel</source>
        <translation>token 出发了</translation>
    </message>
    <message>
        <source>In expert parallelism, or EP, each GPU holds only some of the experts. Their weights stay put, and the tokens go to them. So each GPU has different tokens for each of the others.</source>
        <translation>在专家并行（EP）中，每块 GPU 只保存部分专家。专家的权重不动，token 前往专家那里。所以每块 GPU 要给其他每块 GPU 发送不同的 token。</translation>
    </message>
    <message>
        <source>How many tokens will the busiest expert get?</source>
        <translation>最忙的专家会得到多少个 token？</translation>
    </message>
    <message>
        <source>It gets {run_most_load} of the 8, twice its share. The collective that takes them there is an all-to-all.</source>
        <translation>它得到 8 个中的 {run_most_load} 个，是应得份额的两倍。把它们送过去的集合通信是 All-to-All。</translation>
    </message>
    <message>
        <source>Count the marked scores in each expert&apos;s column.</source>
        <translation>数一数每个专家那一列中被标出的分数。</translation>
    </message>
    <message>
        <source>That would be an even share. This router has a favourite.</source>
        <translation>那是平均份额。这个路由器有偏爱的专家。</translation>
    </message>
    <message>
        <source>The busiest sets the pace</source>
        <translation>最忙者决定节奏</translation>
    </message>
    <message>
        <source>A GPU works on one token in each turn. The results go home in a second all-to-all, which cannot start until every GPU is done.</source>
        <translation>每块 GPU 每拍处理一个 token。结果通过第二次 All-to-All 送回，而它要等每块 GPU 都完成才能开始。</translation>
    </message>
    <message>
        <source>While the experts compute, what share of the four GPUs&apos; time is spent waiting?</source>
        <translation>专家计算期间，四块 GPU 的时间中有多大比例在等待？</translation>
    </message>
    <message>
        <source>4 GPUs × {run_turns} turns are 16, and only 8 of those have a token.</source>
        <translation>4 块 GPU × {run_turns} 拍是 16，其中只有 8 个有 token。</translation>
    </message>
    <message>
        <source>All four are there for as many turns as the busiest takes, and there are 8 tokens to work on.</source>
        <translation>四块 GPU 都要待满最忙者所需的拍数，而总共只有 8 个 token 要处理。</translation>
    </message>
    <message>
        <source>An even router</source>
        <translation>均匀的路由器</translation>
    </message>
    <message>
        <source>With a router that spreads the same tokens evenly, the experts take only {run_turns} turns and nobody waits. A router is learned, so training adds a penalty for an uneven load, or caps the tokens that an expert takes.</source>
        <translation>若路由器把同样的 token 均匀分配，专家只需 {run_turns} 拍，没有谁在等待。路由器是学出来的，所以训练时会惩罚不均匀的负载，或限制一个专家接收的 token 数。</translation>
    </message>
    <message>
        <source>Two experts for each token</source>
        <translation>每个 token 两个专家</translation>
    </message>
    <message>
        <source>A GPU has 1,024 tokens of 8 KiB, and 3/4 of their top-2 visits are to other GPUs. How many MiB does it send there?</source>
        <translation>一块 GPU 有 1,024 个各 8 KiB 的 token，它们的 top-2 访问中有 3/4 去往其他 GPU。它要发出多少 MiB？</translation>
    </message>
    <message>
        <source>8 MiB × 2 visits × 3/4 is 12 MiB. As much comes back, and the backward pass sends both again.</source>
        <translation>8 MiB × 2 次访问 × 3/4 是 12 MiB。送回的同样多，反向传播还要把二者再发送一遍。</translation>
    </message>
    <message>
        <source>1,024 KiB are 1 MiB, and each token is sent once for each visit.</source>
        <translation>1,024 KiB 是 1 MiB，每次访问都要发送一次该 token。</translation>
    </message>
    <message>
        <source>That is the size of a group. How many are there?</source>
        <translation>这是一个组的大小。一共有几个组？</translation>
    </message>
    <message>
        <source>All the GPUs of a TP group need NVLink to one another.</source>
        <translation>TP 组中的所有 GPU 之间都需要 NVLink。</translation>
    </message>
    <message>
        <source>A byte is 8 bits.</source>
        <translation>1 字节是 8 比特。</translation>
    </message>
    <message>
        <source>That is still in gigabits.</source>
        <translation>这仍然是吉比特。</translation>
    </message>
    <message>
        <source>One copy takes one TP group.</source>
        <translation>一份副本占一个 TP 组。</translation>
    </message>
    <message>
        <source>TP alone leaves a little too much on each GPU. Each stage takes an equal part of that.</source>
        <translation>只用 TP 时每块 GPU 上略多了一些。每个阶段分得其中相等的一份。</translation>
    </message>
    <message>
        <source>The weights and the gradients are not shared out. Double the weights on a GPU.</source>
        <translation>权重和梯度没有被分开。把一块 GPU 上的权重加倍。</translation>
    </message>
    <message>
        <source>{model} needs stage 2, and in the diagram only the weights are still copied. At {then.model}, even that copy is too much beside the shards, so it takes stage 3. Training {then.model} takes {then.training_memory} in all.</source>
        <translation>{model} 需要第 2 阶段，图中只有权重仍是复制的。到了 {then.model}，连这份副本加上分片也放不下，所以要用第 3 阶段。训练 {then.model} 一共需要 {then.training_memory}。</translation>
    </message>
    <message>
        <source>{then.training_memory} ÷ {gpus} = {then.per_gpu}. Nothing is kept twice, and with {then.recompute} the activations fit beside it.</source>
        <translation>{then.training_memory} ÷ {gpus} = {then.per_gpu}。没有任何东西保存两份，配合{then.recompute}，激活值也放得下。</translation>
    </message>
    <message>
        <source>Fine-tuning with LoRA and QLoRA</source>
        <translation>用 LoRA 和 QLoRA 微调</translation>
    </message>
    <message>
        <source>What stays in memory when most of the weights are frozen.</source>
        <translation>大部分权重冻结后，显存里还剩下什么。</translation>
    </message>
    <message>
        <source>Too large for one card</source>
        <translation>一块卡放不下</translation>
    </message>
    <message>
        <source>Freeze, and add a little</source>
        <translation>先冻结，再加一点</translation>
    </message>
    <message>
        <source>LoRA freezes the model, and trains an adapter beside each matrix. An adapter is two thin matrices. One narrows the input to a few numbers, and the other widens them again. How many there are is the adapter&apos;s rank.</source>
        <translation>LoRA 冻结模型，并在每个矩阵旁训练一个适配器。适配器是两个细长的矩阵：一个把输入收窄成少数几个数，其个数称为适配器的秩；另一个再把它们展宽。</translation>
    </message>
    <message>
        <source>A matrix is 4,096 by 4,096. How many weights does its adapter of rank 16 have?</source>
        <translation>一个矩阵的大小是 4,096 × 4,096。它的适配器秩为 16，有多少个权重？</translation>
    </message>
    <message>
        <source>2 × 4,096 × 16 = 131,072, which is less than 1% of the matrix.</source>
        <translation>2 × 4,096 × 16 = 131,072，不到该矩阵的 1%。</translation>
    </message>
    <message>
        <source>Each of the two matrices is 4,096 by 16.</source>
        <translation>两个矩阵的大小都是 4,096 × 16。</translation>
    </message>
    <message>
        <source>That is one of the two matrices.</source>
        <translation>这只是两个矩阵中的一个。</translation>
    </message>
    <message>
        <source>What is left</source>
        <translation>还剩下什么</translation>
    </message>
    <message>
        <source>All the adapters together have {then.plan_trained} weights. Only a weight that is trained needs a gradient and an optimizer state. A frozen one is still used in every pass.</source>
        <translation>所有适配器合计有 {then.plan_trained} 个权重。只有参与训练的权重才需要梯度和优化器状态。冻结的权重在每次传播中仍会用到。</translation>
    </message>
    <message>
        <source>With LoRA, which part stays about as large as it is?</source>
        <translation>使用 LoRA 后，哪一部分的大小基本不变？</translation>
    </message>
    <message>
        <source>The weights stay, and the rest all but vanishes. The training state falls to {then.plan_state}.</source>
        <translation>权重不变，其余部分几乎消失。训练状态降到 {then.plan_state}。</translation>
    </message>
    <message>
        <source>Which of them does the forward pass need?</source>
        <translation>前向传播需要其中哪一个？</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>Four bits are enough</source>
        <translation>4 位就够了</translation>
    </message>
    <message>
        <source>Frozen weights never take a small update, so they can be rounded coarsely. QLoRA stores the frozen matrices in 4 bits in place of 16, and widens each one just before it is used.</source>
        <translation>冻结的权重不必接受细微的更新，所以可以粗略地舍入。QLoRA 用 4 位而不是 16 位保存冻结的矩阵，每个矩阵在用到之前才还原位宽。</translation>
    </message>
    <message>
        <source>About what is left of the {plan_weights} of weights?</source>
        <translation>{plan_weights} 的权重大约还剩多少？</translation>
    </message>
    <message>
        <source>It is 4 bits in place of 16.</source>
        <translation>位数从 16 位变成了 4 位。</translation>
    </message>
    <message>
        <source>13 GiB</source>
        <translation>13 GiB</translation>
    </message>
    <message>
        <source>6.5 GiB</source>
        <translation>6.5 GiB</translation>
    </message>
    <message>
        <source>{then.plan_weights}</source>
        <translation>{then.plan_weights}</translation>
    </message>
    <message>
        <source>Activations stay</source>
        <translation>激活值还在</translation>
    </message>
    <message>
        <source>The backward pass still runs through every layer to reach its adapters. So without recompute, this model keeps about 4 GiB of activations for each 1,024 tokens.</source>
        <translation>反向传播仍要经过每一层，才能到达该层的适配器。所以不做重计算时，这个模型每 1,024 个 token 要保存约 4 GiB 激活值。</translation>
    </message>
    <message>
        <source>Does a sequence of {then.plan_tokens} tokens fit with QLoRA and no recompute?</source>
        <translation>使用 QLoRA 且不做重计算，{then.plan_tokens} 个 token 的序列放得下吗？</translation>
    </message>
    <message>
        <source>The activations alone take {then.plan_activations}. Adapters shrink the training state, and recompute shrinks the activations, so fine-tuning usually needs both.</source>
        <translation>仅激活值就占 {then.plan_activations}。适配器缩小训练状态，重计算缩小激活值，所以微调通常两者都需要。</translation>
    </message>
    <message>
        <source>Work out the activations, and compare them with the card.</source>
        <translation>算出激活值的大小，再与这块卡的容量比较。</translation>
    </message>
    <message>
        <source>In an all-to-all nothing is added or copied. Each GPU has a different chunk for every other, so rows become columns. You will need it for experts.</source>
        <translation>All-to-All 既不相加也不复制。每块 GPU 给其他每块 GPU 各准备了不同的一块，于是行变成了列。讲专家时会用到它。</translation>
    </message>
    <message>
        <source>DP&apos;s all-reduce is two halves. Each all-gather and each reduce-scatter is one.</source>
        <translation>DP 的 All-Reduce 是两半。每次 All-Gather 或 Reduce-Scatter 各算一半。</translation>
    </message>
    <message>
        <source>In a reduce-scatter, each GPU cuts its {run_numbers} numbers into four chunks. In every round it passes one chunk to the next GPU of a ring, which adds its own. The figure shows the first round. A chunk is finished once it has the numbers of all four GPUs in it.</source>
        <translation>在 Reduce-Scatter 中，每块 GPU 把自己的 {run_numbers} 个数切成四块。每一轮它把一块传给环上的下一块 GPU，后者加上自己的那一块。图中是第一轮。一块里加进了全部四块 GPU 的数，它就完成了。</translation>
    </message>
    <message>
        <source>The backward pass has just gone through layer 2. Each GPU has different gradients for it, from its own sample. To stay copies, all replicas have to make the same update, from the sum of those gradients.</source>
        <translation>反向传播刚刚通过第 2 层。每块 GPU 用自己的样本算出了不同的梯度。为了保持一致，所有副本必须用这些梯度之和做同样的更新。</translation>
    </message>
    <message>
        <source>Stage 3, which PyTorch calls FSDP, shards the weights as well. Here the GPUs borrow layer 1 with an all-gather. They use it and free it, and borrow it again for the backward pass. The gradients still take one reduce-scatter.</source>
        <translation>第 3 阶段（PyTorch 称为 FSDP）把权重也分片。图中各 GPU 正通过 All-Gather 借来第 1 层。用完就释放，反向传播时再借一次。梯度仍需一次 Reduce-Scatter。</translation>
    </message>
    <message>
        <source>With four micro-batches, a stage starts the next as soon as it has passed one on. This order is called GPipe: all the forward passes, and then all the backward passes. Here the line is filling. It drains in the same way.</source>
        <translation>有四个微批次时，一个阶段交出一个就立即开始下一个。这种顺序称为 GPipe：先做完所有前向，再做所有反向。图中流水线正在填充，排空的过程也一样。</translation>
    </message>
    <message>
        <source>The time in which a stage stands idle is the bubble. Each stage works for 12 and is idle for 9. More micro-batches add work, but no idle time.</source>
        <translation>阶段空闲的时间称为气泡。每个阶段工作 12，空闲 9。增加微批次只增加工作，不增加空闲时间。</translation>
    </message>
    <message>
        <source>Some models have many MLPs in a layer, called experts, and each token visits only one or a few. So they have many parameters for little arithmetic. A small matrix, the router, scores every token for every expert, and the highest score wins. The figure has a row of scores for each token.</source>
        <translation>有些模型的一层中有许多 MLP，称为专家，每个 token 只访问其中一个或几个。因此它们参数很多，计算却很少。一个叫路由器的小矩阵给每个 token 对每个专家打分，分数最高者胜出。图中每个 token 有一行分数。</translation>
    </message>
    <message>
        <source>This node has two CPUs, or sockets, with half of the GPUs on each. SYS marks a path that has to cross between them, at about {slow_bandwidth}. The row of GPU 0 tells whom it reaches by NVLink.</source>
        <translation>这个节点有两个 CPU（也称插槽），各连接一半的 GPU。SYS 表示路径必须跨越两个 CPU，速度约为 {slow_bandwidth}。GPU 0 这一行说明了它能通过 NVLink 到达哪些 GPU。</translation>
    </message>
    <message>
        <source>GPUs that all have NV cells to each other form a group.</source>
        <translation>彼此之间都是 NV 单元格的 GPU 构成一组。</translation>
    </message>
    <message>
        <source>The two fours cancel. Divide the FLOPs a second by the bytes a second. If the number of GPUs is given, multiply by (n − 1) ÷ n.</source>
        <translation>两个 4 相互抵消。用每秒 FLOP 数除以每秒字节数。如果给出了 GPU 数量，再乘以 (n − 1) ÷ n。</translation>
    </message>
    <message>
        <source>Real layers have an MLP. This one is two matrices with a ReLU between them, which turns negative numbers into 0. Most models today have a smoother function there, and a third matrix, the gate, which is cut like the first. Cut the first by rows and the second by columns, and each GPU&apos;s slice is just the input that its next shard needs. The pair takes a single all-reduce.</source>
        <translation>真实的层里有一个 MLP。这里的是两个矩阵，中间夹一个把负数变成 0 的 ReLU。如今多数模型在这里用更平滑的函数，还有第三个矩阵（门控），切法与第一个相同。第一个按行切，第二个按列切，那么每块 GPU 得到的切片恰好是它下一个分片所需的输入。这一对矩阵只需一次 All-Reduce。</translation>
    </message>
    <message>
        <source>A real layer has two such pairs, one for attention and one for the MLP, and the backward pass needs an all-reduce for each pair too. The next layer cannot start without the sum, so this traffic is hard to hide: a framework has to cut each product into pieces, and send one while it computes the next. The bars show it for one real layer: TP needs the fastest links there are.</source>
        <translation>真实的一层有两对这样的矩阵，一对用于注意力，一对用于 MLP，反向传播时每对也需要一次 All-Reduce。没有总和，下一层就无法开始，所以这些通信很难掩盖：框架必须把每个乘积切成小块，一边发送一块，一边计算下一块。条形图显示了真实一层的情况：TP 需要最快的链路。</translation>
    </message>
    <message>
        <source>Between the pairs, every GPU of a TP group keeps the same activations. They are most of the {plan_activations} that each keeps here. Sequence parallelism gives each GPU only its share of the tokens there. It replaces each all-reduce by a reduce-scatter before that part and an all-gather after it.</source>
        <translation>在两对矩阵之间，TP 组的每块 GPU 都保存着相同的激活值，这里每块 GPU 保存的 {plan_activations} 中大部分是这些。序列并行让每块 GPU 在这一部分只保存自己那份 token。它把每次 All-Reduce 换成这部分之前的 Reduce-Scatter 和之后的 All-Gather。</translation>
    </message>
    <message>
        <source>TP, which cuts up every layer, works well only among the {fast_group_size} GPUs that share fast links. The weights of {model} are {weights}. Even split {fast_group_size} ways, they are more than the usable {usable_memory}. ZeRO-3 would fit, and on this fast network it would even be quicker. But it sends all the weights for every micro-batch, so it slows down on a weaker network or with fewer tokens on each GPU. A pipeline sends far less, and pays with idle time.</source>
        <translation>TP 要切分每一层，只有在高速链路互连的 {fast_group_size} 块 GPU 之间才效果好。{model} 的权重有 {weights}。即使分成 {fast_group_size} 份，仍超过可用的 {usable_memory}。ZeRO-3 放得下，在这样快的网络上甚至更快。但它每个微批次都要发送全部权重，所以网络较弱或每块 GPU 的 token 较少时就会变慢。流水线发送的少得多，代价是空闲时间。</translation>
    </message>
    <message>
        <source>A model is a long list of numbers that it learns, called parameters or weights; {model} means one billion of them. Each takes 2 bytes, so these weights fill {weights}. A GB is a billion bytes, and a GiB is 1.074 billion.</source>
        <translation>模型是一长串学出来的数，称为参数或权重；{model} 表示有十亿个。每个占 2 字节，所以这些权重共占 {weights}。1 GB 是十亿字节，1 GiB 是 10.74 亿字节。</translation>
    </message>
    <message>
        <source>Inside a transformer layer</source>
        <translation>Transformer 层的内部</translation>
    </message>
    <message>
        <source>Attention, the MLP and the stream between them: where the weights are.</source>
        <translation>注意力、MLP 和它们之间的残差流：权重都在哪里。</translation>
    </message>
    <message>
        <source>Tokens flow down a stream</source>
        <translation>token 沿残差流而下</translation>
    </message>
    <message>
        <source>A language model is a transformer: a stack of layers that are all built alike. {model} has {layers}. It reads a sequence of tokens, which are words or pieces of them, and each token is a row of {width} numbers, the model&apos;s width. These rows flow down the residual stream. Each part of a layer reads them, and adds its result to them.</source>
        <translation>语言模型是一个 Transformer：由结构相同的层堆叠而成。{model} 有 {layers} 层。它读入一个 token 序列（token 是词或词的片段），每个 token 是一行 {width} 个数，这就是模型的宽度。这些行沿残差流向下流动。层的每个部分读取它们，并把自己的结果加到它们上面。</translation>
    </message>
    <message>
        <source>Queries, keys and values</source>
        <translation>查询、键和值</translation>
    </message>
    <message>
        <source>A layer&apos;s first part is attention, in which tokens look at one another. A norm scales each row to a standard size. Then three matrices, which are tables of weights, turn each token into a query, a key and a value. The query says what the token looks for, the key says what it offers, and the value is what it passes on.</source>
        <translation>层的第一部分是注意力，token 在其中相互查看。归一化先把每一行缩放到标准大小。然后三个矩阵（即权重表）把每个 token 变成一个查询、一个键和一个值。查询表示 token 在找什么，键表示它能提供什么，值是它传递出去的内容。</translation>
    </message>
    <message>
        <source>Heads and softmax</source>
        <translation>注意力头与 softmax</translation>
    </message>
    <message>
        <source>The 64 heads divide a query of 8,192 numbers. How many does each head get?</source>
        <translation>64 个头平分一个有 8,192 个数的查询。每个头得到多少个？</translation>
    </message>
    <message>
        <source>Each head works with 128 numbers, and needs nothing from the others. That will make attention easy to split.</source>
        <translation>每个头处理 128 个数，不需要其他头的任何东西。因此注意力很容易切分。</translation>
    </message>
    <message>
        <source>Divide the width by the heads. You can type 8192/64.</source>
        <translation>用宽度除以头数。可以直接输入 8192/64。</translation>
    </message>
    <message>
        <source>The MLP</source>
        <translation>MLP</translation>
    </message>
    <message>
        <source>The second part is the MLP, which works on each token alone. Two matrices, gate and up, widen a token from 8,192 numbers to 28,672. An activation function bends the gate&apos;s numbers and multiplies them with the others. A third matrix, down, narrows the result again. Older models have no gate.</source>
        <translation>第二部分是 MLP，它单独处理每个 token。门控和升维两个矩阵把 token 从 8,192 个数加宽到 28,672 个。激活函数对门控的数做非线性变换，再与另一组数相乘。第三个矩阵（降维）再把结果变窄。较早的模型没有门控。</translation>
    </message>
    <message>
        <source>How many weights do the three matrices have together?</source>
        <translation>这三个矩阵一共有多少个权重？</translation>
    </message>
    <message>
        <source>3 × 8,192 × 28,672 is 705 million, of the layer&apos;s {run_parameters}. So most of a model is in its MLPs.</source>
        <translation>3 × 8,192 × 28,672 是 7.05 亿，而整层有 {run_parameters}。所以模型的大部分都在 MLP 里。</translation>
    </message>
    <message>
        <source>Each has 8,192 × 28,672 weights. You can type the product.</source>
        <translation>每个有 8,192 × 28,672 个权重。可以直接输入乘式。</translation>
    </message>
    <message>
        <source>That is one of the three.</source>
        <translation>这只是三个中的一个。</translation>
    </message>
    <message>
        <source>The way back</source>
        <translation>回程</translation>
    </message>
    <message>
        <source>How many times the forward pass&apos;s arithmetic does the backward pass take?</source>
        <translation>反向传播的计算量是前向传播的几倍？</translation>
    </message>
    <message>
        <source>Two products against one. For the weights&apos; gradient, a matrix needs its input again, so the forward pass has to keep that.</source>
        <translation>两次乘积对一次。求权重的梯度时，矩阵还要用到它的输入，所以前向传播必须把输入保存下来。</translation>
    </message>
    <message>
        <source>Count the products of one matrix.</source>
        <translation>数一数一个矩阵要做几次乘积。</translation>
    </message>
    <message>
        <source>Where they are kept</source>
        <translation>它们保存在哪里</translation>
    </message>
    <message>
        <source>How many MiB does it keep with full recompute?</source>
        <translation>使用完全重计算时，它保存多少 MiB？</translation>
    </message>
    <message>
        <source>Only the first norm&apos;s input is left, which is {then.run_layer_kept}.</source>
        <translation>只剩下第一个归一化的输入，即 {then.run_layer_kept}。</translation>
    </message>
    <message>
        <source>Only the input stays: 4,096 tokens × 8,192 numbers × 2 bytes.</source>
        <translation>只保留输入：4,096 个 token × 8,192 个数 × 2 字节。</translation>
    </message>
    <message>
        <source>How long training takes</source>
        <translation>训练要多久</translation>
    </message>
    <message>
        <source>Count the FLOPs, and find what a GPU really gets done.</source>
        <translation>数出 FLOP，再看 GPU 实际能完成多少。</translation>
    </message>
    <message>
        <source>Six FLOPs for each weight</source>
        <translation>每个权重六个 FLOP</translation>
    </message>
    <message>
        <source>A FLOP is one step of arithmetic. In a matrix product, every weight is multiplied with one number of a token, and the result is added to a sum. That is 2 FLOPs for each weight and token. The backward pass has two such products for each one of the forward pass.</source>
        <translation>一个 FLOP 是一次运算。在矩阵乘积中，每个权重与 token 的一个数相乘，结果再加到一个和上。即每个权重、每个 token 2 个 FLOP。前向传播每做一次这样的乘积，反向传播要做两次。</translation>
    </message>
    <message>
        <source>How many FLOPs does training take for each weight and token?</source>
        <translation>训练时每个权重、每个 token 需要多少 FLOP？</translation>
    </message>
    <message>
        <source>Add the forward pass and the backward pass.</source>
        <translation>把前向传播和反向传播加起来。</translation>
    </message>
    <message>
        <source>That is the backward pass alone.</source>
        <translation>这只是反向传播。</translation>
    </message>
    <message>
        <source>From FLOPs to days</source>
        <translation>从 FLOP 到天数</translation>
    </message>
    <message>
        <source>Divide the FLOPs of a run by those that its GPUs do in a second. Take 8 billion parameters and 1,000 billion tokens. Let each of 256 GPUs do 400 TFLOPS, which is 400,000 billion FLOPs a second. A day has 86,400 seconds.</source>
        <translation>用整次训练的 FLOP 数除以全部 GPU 每秒完成的 FLOP 数。设有 80 亿参数和 1 万亿 token。256 块 GPU 每块达到 400 TFLOPS，即每秒 400 万亿个 FLOP。一天有 86,400 秒。</translation>
    </message>
    <message>
        <source>How many days does the run take?</source>
        <translation>这次训练需要多少天？</translation>
    </message>
    <message>
        <source>That is 469,000 seconds, or 5.4 days.</source>
        <translation>即 469,000 秒，也就是 5.4 天。</translation>
    </message>
    <message>
        <source>Type 6*8e9*1e12/(256*400e12)/86400, in which 8e9 means 8 billion.</source>
        <translation>输入 6*8e9*1e12/(256*400e12)/86400，其中 8e9 表示 80 亿。</translation>
    </message>
    <message>
        <source>MFU</source>
        <translation>MFU</translation>
    </message>
    <message>
        <source>What MFU is 400 TFLOPS on this GPU?</source>
        <translation>在这块 GPU 上，400 TFLOPS 相当于多少 MFU？</translation>
    </message>
    <message>
        <source>400 ÷ 989 is 40%, which is a good figure for a large run. Llama 3 405B reached 38% to 43%.</source>
        <translation>400 ÷ 989 是 40%，对大规模训练来说是不错的数字。Llama 3 405B 达到了 38% 到 43%。</translation>
    </message>
    <message>
        <source>Divide by the peak.</source>
        <translation>除以峰值。</translation>
    </message>
    <message>
        <source>What limits an operation</source>
        <translation>是什么限制了一个运算</translation>
    </message>
    <message>
        <source>A GPU has to fetch numbers from its memory before it can compute with them. This one reads 3,350 GB a second, so at its peak it could do about 300 FLOPs for each byte. An operation that does fewer waits for memory. A norm reads each number, does a few FLOPs with it, and writes it back.</source>
        <translation>GPU 必须先从显存取出数，才能用它们计算。这块 GPU 每秒读取 3,350 GB，所以在峰值下每个字节可以做约 300 个 FLOP。做得更少的运算就要等待显存。归一化读入每个数，做几个 FLOP，再写回去。</translation>
    </message>
    <message>
        <source>What limits a norm?</source>
        <translation>是什么限制了归一化？</translation>
    </message>
    <message>
        <source>Norms, additions and activation functions all wait for memory. They have few FLOPs and yet take time, which lowers the MFU.</source>
        <translation>归一化、加法和激活函数都在等待显存。它们的 FLOP 很少却要花时间，这会拉低 MFU。</translation>
    </message>
    <message>
        <source>Compare a few FLOPs for each number with 300 for each byte.</source>
        <translation>把每个数几个 FLOP 与每字节 300 个比较一下。</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>Products need many tokens</source>
        <translation>乘积需要很多 token</translation>
    </message>
    <message>
        <source>From about how many tokens is a large product limited by arithmetic here?</source>
        <translation>在这里，大约从多少个 token 起，大型乘积受运算限制？</translation>
    </message>
    <message>
        <source>About 300 tokens give the 300 FLOPs for each byte. That is why training runs thousands of tokens at once.</source>
        <translation>约 300 个 token 就能达到每字节 300 个 FLOP。所以训练时一次处理数千个 token。</translation>
    </message>
    <message>
        <source>Each token adds one FLOP for each byte of weights.</source>
        <translation>每多一个 token，每字节权重就多一个 FLOP。</translation>
    </message>
    <message>
        <source>For each parameter, an all-reduce among many GPUs sends nearly 4 bytes: a 2-byte gradient, twice. Among n GPUs it is (n − 1) ÷ n of that. The backward pass takes 4 FLOPs for each parameter and token. With enough tokens the arithmetic lasts longer than the sending, whatever the model&apos;s size. The card gives that number for real GPUs.</source>
        <translation>对每个参数，许多 GPU 之间的 All-Reduce 发送接近 4 字节：2 字节的梯度发送两次。n 块 GPU 时是它的 (n − 1) ÷ n。反向传播对每个参数和每个 token 需要 4 个 FLOP。token 足够多时，无论模型多大，计算都比发送耗时更长。卡片给出了真实 GPU 上的这个数。</translation>
    </message>
    <message>
        <source>Latency and buckets</source>
        <translation>延迟与分桶</translation>
    </message>
    <message>
        <source>Every round of a ring also has a fixed delay, its latency, however little it sends. A model has hundreds of small gradients, so frameworks pack them into buckets, and all-reduce each bucket when it is full. PyTorch&apos;s are 25 MiB. Larger buckets pay the latency less often, but start later. Whatever the backward pass does not cover is waited for: at least the all-reduce&apos;s time less the backward pass&apos;s.</source>
        <translation>环的每一轮还有固定的耗时，即延迟，无论发送得多么少。模型有数百个小梯度，所以框架把它们装进桶里，每装满一桶就做一次 All-Reduce。PyTorch 的桶是 25 MiB。桶越大，付出延迟的次数越少，但开始得越晚。反向传播掩盖不了的部分就要等待：至少是 All-Reduce 的时间减去反向传播的时间。</translation>
    </message>
    <message>
        <source>An all-reduce among 64 GPUs has 126 rounds of 5 microseconds of latency. How many milliseconds is that for 1,000 separate gradients?</source>
        <translation>64 块 GPU 的 All-Reduce 有 126 轮，每轮延迟 5 微秒。1,000 个单独的梯度共是多少毫秒？</translation>
    </message>
    <message>
        <source>Multiply all three. A millisecond is 1,000 microseconds.</source>
        <translation>把三个数相乘。1 毫秒是 1,000 微秒。</translation>
    </message>
    <message>
        <source>Two all-gathers and a reduce-scatter are three halves against two. Among n GPUs, each half sends (n − 1) ÷ n of 2 bytes for each parameter. In return a GPU keeps only {run_kept} numbers, and {run_peak} at its peak.</source>
        <translation>两次 All-Gather 加一次 Reduce-Scatter 是三半，DP 是两半。n 块 GPU 时，每一半对每个参数发送 2 字节的 (n − 1) ÷ n。换来的是每块 GPU 只保存 {run_kept} 个数，峰值为 {run_peak} 个。</translation>
    </message>
    <message>
        <source>The same cuts in a real layer</source>
        <translation>真实的层里同样的切法</translation>
    </message>
    <message>
        <source>How many MiB does a GPU send in the all-reduce that comes next?</source>
        <translation>在接下来的 All-Reduce 中，一块 GPU 发送多少 MiB？</translation>
    </message>
    <message>
        <source>2 × 7/8 × 64 MiB is 112 MiB. The MLP is cut in the same way, so a layer has four of these, forward and back.</source>
        <translation>2 × 7/8 × 64 MiB 是 112 MiB。MLP 的切法相同，所以一层的前向加反向共有四次。</translation>
    </message>
    <message>
        <source>An all-reduce among n GPUs sends 2 × (n − 1) ÷ n of the data.</source>
        <translation>n 块 GPU 的 All-Reduce 发送数据量的 2 × (n − 1) ÷ n。</translation>
    </message>
    <message>
        <source>Thinner arrows</source>
        <translation>更细的箭头</translation>
    </message>
    <message>
        <source>With sequence parallelism, how many of the 4,096 tokens does a GPU hold in the stream?</source>
        <translation>使用序列并行时，一块 GPU 在残差流中保存 4,096 个 token 中的多少个？</translation>
    </message>
    <message>
        <source>Each has {then.run_tokens}, and the layer keeps only {then.run_layer_kept}.</source>
        <translation>每块有 {then.run_tokens} 个，这一层只保存 {then.run_layer_kept}。</translation>
    </message>
    <message>
        <source>The eight GPUs share them out.</source>
        <translation>八块 GPU 平分它们。</translation>
    </message>
    <message>
        <source>When TP stops paying</source>
        <translation>TP 何时不再划算</translation>
    </message>
    <message>
        <source>The work takes {then.run_work}, and the traffic {then.run_traffic}. TP pays while its traffic is small beside the work, which usually ends with the computer&apos;s fast links.</source>
        <translation>计算耗时 {then.run_work}，通信耗时 {then.run_traffic}。只要通信相对于计算很小，TP 就划算，而这通常以计算机内部的高速链路为界。</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作量</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>通信量</translation>
    </message>
    <message>
        <source>A GPU passes keys and values on while it scores them. In a round it sends a key and a value for each token of one piece, so the traffic grows with the tokens on a GPU. The scores grow with both its queries and the keys that visit it. The card gives the length from which the traffic hides.</source>
        <translation>GPU 一边对键打分，一边把键和值传下去。在一轮中，它为一段里的每个 token 发送一个键和一个值，所以通信量随每块 GPU 的 token 数增长。分数的个数则同时随它的查询和到访的键增长。卡片给出了通信能被掩盖的最短长度。</translation>
    </message>
    <message>
        <source>All the techniques side by side</source>
        <translation>各种技术并排看</translation>
    </message>
    <message>
        <source>What each one cuts, what it sends, and how they combine.</source>
        <translation>每种技术切分什么、发送什么，以及如何组合。</translation>
    </message>
    <message>
        <source>Three cuts at once</source>
        <translation>同时切三刀</translation>
    </message>
    <message>
        <source>How many GPUs does TP 8 × PP 4 × DP 16 take?</source>
        <translation>TP 8 × PP 4 × DP 16 需要多少块 GPU？</translation>
    </message>
    <message>
        <source>8 × 4 × 16 is 512.</source>
        <translation>8 × 4 × 16 是 512。</translation>
    </message>
    <message>
        <source>Each replica has four stages, and each stage has eight GPUs.</source>
        <translation>每个副本有四个阶段，每个阶段有八块 GPU。</translation>
    </message>
    <message>
        <source>The degrees multiply.</source>
        <translation>各并行度是相乘的。</translation>
    </message>
    <message>
        <source>Who talks, and how often</source>
        <translation>谁在通信，多久一次</translation>
    </message>
    <message>
        <source>TP sends activations in every layer, for every micro-batch, and compute waits for them. PP sends them only from one stage to the next. DP sends gradients once in a step, and can hide most of that behind the backward pass.</source>
        <translation>TP 在每一层、对每个微批次都发送激活值，计算要等待它们。PP 只在相邻阶段之间发送。DP 每步发送一次梯度，而且大部分可以掩盖在反向传播之后。</translation>
    </message>
    <message>
        <source>Which groups should get the fast links inside a computer?</source>
        <translation>计算机内部的高速链路应该给哪种组？</translation>
    </message>
    <message>
        <source>TP stays inside a computer, while PP and DP can cross the network.</source>
        <translation>TP 留在一台计算机内，而 PP 和 DP 可以跨网络。</translation>
    </message>
    <message>
        <source>Which of them waits most often?</source>
        <translation>哪一种等待得最频繁？</translation>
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
        <translation>加入 ZeRO</translation>
    </message>
    <message>
        <source>TP and PP have left each GPU a quarter of the model. With gradients and optimizer state, that is {run_kept} numbers. The two replicas still keep the same, so ZeRO can share that out between them.</source>
        <translation>TP 和 PP 让每块 GPU 只剩模型的四分之一。加上梯度和优化器状态，共 {run_kept} 个数。两个副本保存的内容仍然相同，所以 ZeRO 可以让它们分担。</translation>
    </message>
    <message>
        <source>How many numbers does a GPU keep with ZeRO-1?</source>
        <translation>使用 ZeRO-1 时，一块 GPU 保存多少个数？</translation>
    </message>
    <message>
        <source>A third of the numbers is optimizer state, and only that is halved.</source>
        <translation>其中三分之一是优化器状态，只有这部分减半。</translation>
    </message>
    <message>
        <source>Tokens and experts</source>
        <translation>token 与专家</translation>
    </message>
    <message>
        <source>Two more cuts serve special needs. CP cuts a sequence&apos;s tokens and sends keys and values round a ring. EP deals out the experts, and sends the tokens to them. Neither helps with the other&apos;s problem: CP leaves every GPU all of its weights, and EP leaves it just as many tokens.</source>
        <translation>还有两种切法用于特殊需要。CP 切分一个序列的 token，并让键和值沿环传递。EP 把专家分到各 GPU，再把 token 送过去。二者互不能替代：CP 不减少 GPU 的权重，EP 不减少它的 token。</translation>
    </message>
    <message>
        <source>The weights fit, but one sequence&apos;s activations do not. Which cut helps?</source>
        <translation>权重放得下，但一个序列的激活值放不下。哪种切法有用？</translation>
    </message>
    <message>
        <source>CP shares out the tokens. Recompute, and TP with sequence parallelism, shrink the activations too.</source>
        <translation>CP 分担 token。重计算以及带序列并行的 TP 也能减少激活值。</translation>
    </message>
    <message>
        <source>Activations grow with the tokens on a GPU.</source>
        <translation>激活值随一块 GPU 上的 token 数增长。</translation>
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
        <translation>可以尝试的顺序</translation>
    </message>
    <message>
        <source>2 for the weight, 2 for its gradient and 3 × 4 for the optimizer&apos;s state. That makes {training_memory} here, eight times the weights. Together they are the training state.</source>
        <translation>权重占 2 字节，梯度占 2 字节，优化器状态占 3 × 4 字节。这里合计 {training_memory}，是权重的八倍。它们合称训练状态。</translation>
    </message>
    <message>
        <source>Training memory grows in step with the parameters, here at 16 bytes each. For {model} it is {training_memory}. Some programs keep each gradient in 4 bytes, because adding up many small gradients in 2 bytes loses them to rounding. That makes 18, or 20 if the 2-byte gradient stays too.</source>
        <translation>训练显存与参数量成正比，这里是每个参数 16 字节。{model} 需要 {training_memory}。有些程序用 4 字节保存每个梯度，因为用 2 字节累加许多小梯度会因舍入而丢失它们。那就是 18 字节；如果 2 字节的梯度也保留，则是 20 字节。</translation>
    </message>
    <message>
        <source>A token&apos;s query is scored against its own key and those of all earlier tokens. A softmax turns the scores into shares that add up to 1, and the token takes that mix of the values. This happens in 64 attention heads at once, each with its own part of the query. To save memory, every 8 heads here share one key and one value. A last matrix, the output projection, mixes the heads&apos; results.</source>
        <translation>一个 token 的查询要与它自己的键以及之前所有 token 的键打分。softmax 把分数变成总和为 1 的份额，token 按这些份额混合各个值。这在 64 个注意力头中同时进行，每个头使用查询的一部分。为节省显存，这里每 8 个头共用一个键和一个值。最后一个矩阵（输出投影）混合各个头的结果。</translation>
    </message>
    <message>
        <source>That was the forward pass. To learn, the model then runs a backward pass, in which gradients flow through the same boxes in reverse. Each matrix has to pass a gradient on to the box before it, and also to find the gradient of its own weights. Each of those takes a multiplication of two matrices, or product, as large as the forward one.</source>
        <translation>以上是前向传播。为了学习，模型接着做反向传播，梯度沿相反方向流过同样的方框。每个矩阵既要把梯度传给前一个方框，又要求出自己权重的梯度。这两件事各需一次矩阵相乘（乘积），大小与前向的那次相同。</translation>
    </message>
    <message>
        <source>A model passes a sequence of tokens forward through its layers. The backward pass then works out the gradients, and needs the numbers that went into every layer. These activations take {plan_activations} here, for {plan_tokens} tokens. The bar counts 4 bytes for a gradient. It also has the logits, which score every possible next token, and headroom for what frameworks, the programs that train, keep besides.</source>
        <translation>模型让一个 token 序列向前通过各层。随后反向传播计算梯度，这需要进入每一层的那些数。这里 {plan_tokens} 个 token 的激活值占 {plan_activations}。图中每个梯度按 4 字节计。图中还有 logits（对每个可能的下一个 token 的打分），以及为框架（执行训练的程序）额外保存的内容留出的余量。</translation>
    </message>
    <message>
        <source>In this layer of {model}, a tag on a box says what it keeps for {run_tokens} tokens. The MLP keeps the most, since its rows are the widest. Attention keeps little, because the usual method, flash attention, never stores its scores. In all the layer keeps {run_layer_kept}, and a MiB is 1,024 KiB.</source>
        <translation>在 {model} 的这一层中，方框上的标签表示它为 {run_tokens} 个 token 保存多少。MLP 保存得最多，因为它的行最宽。注意力保存得很少，因为常用的方法 Flash Attention 从不存储分数。整层共保存 {run_layer_kept}；1 MiB 是 1,024 KiB。</translation>
    </message>
    <message>
        <source>No run reaches a GPU&apos;s peak speed, which is 989 TFLOPS for this one. Time also goes on memory, on talking to other GPUs and on waiting. The share of the peak that goes into the model&apos;s own FLOPs is the model FLOPs utilisation, or MFU. Plan estimates {plan_mfu} for this job. Under its More settings you can enter an MFU of your own, to check an exercise.</source>
        <translation>没有哪次训练能达到 GPU 的峰值速度，这块 GPU 的峰值是 989 TFLOPS。时间还花在显存、与其他 GPU 通信和等待上。峰值中用于模型自身 FLOP 的比例称为模型 FLOP 利用率（MFU）。“规划”对这个作业的估计是 {plan_mfu}。在它的“更多设置”里可以输入自己的 MFU 来核对习题。</translation>
    </message>
    <message>
        <source>A matrix product reads each weight once, in 2 bytes, and does 2 FLOPs with it for every token. With few tokens it waits for memory too. With many, it is limited by arithmetic, which is where a GPU should be. Once GPUs work together, the link between them is a third limit. Simulate&apos;s Transformer topic names the limit of every step.</source>
        <translation>矩阵乘积把每个权重（2 字节）读一次，并对每个 token 用它做 2 个 FLOP。token 少时，它同样要等待显存。token 多时，它受运算限制，这才是 GPU 应有的状态。多块 GPU 协作时，它们之间的链路是第三种限制。“模拟”中的 Transformer 主题会指出每一步受什么限制。</translation>
    </message>
    <message>
        <source>A collective takes as long as one GPU needs to send its share, since all of them send at once. So divide those bytes by the link&apos;s bandwidth, the bytes that it carries in a second. The card shows why links matter: NVLink, the fast link inside a computer, beats the network between computers many times over.</source>
        <translation>所有 GPU 同时发送，所以集合通信的耗时就是一块 GPU 发完自己那份所需的时间。用这些字节数除以链路带宽（每秒传送的字节数）即可。卡片说明了链路为何重要：计算机内部的高速链路 NVLink 比计算机之间的网络快许多倍。</translation>
    </message>
    <message>
        <source>In data parallelism, or DP, every GPU holds a whole copy of the model, called a replica. Here four replicas of a toy with {run_numbers} weights each take a sample, one training example, of their own. So they get through four times the data, and the forward pass sends nothing.</source>
        <translation>在数据并行（DP）中，每块 GPU 保存模型的一份完整副本。这里一个有 {run_numbers} 个权重的玩具模型的四个副本各取一个样本（一条训练数据）。于是它们能处理四倍的数据，而且前向传播不发送任何东西。</translation>
    </message>
    <message>
        <source>The two lanes show a GPU&apos;s compute and its link over time. While a layer&apos;s gradients travel, compute waits, and the training step, which ends with one update, takes {run_time}. Yet layer 1&apos;s backward pass does not need the sum for layer 2. Running the two at once is called overlap.</source>
        <translation>两条泳道显示一块 GPU 的计算和链路随时间的变化。一层的梯度传输时，计算在等待，整个训练步（以一次更新结束）耗时 {run_time}。然而第 1 层的反向传播并不需要第 2 层的梯度之和。让二者同时进行称为重叠。</translation>
    </message>
    <message>
        <source>300,000 ÷ 15 is 20,000 tokens, and four replicas would need 3/4 of that. They have to be in one micro-batch, since only a step&apos;s last backward pass can hide the sum. With fewer, more replicas mostly add waiting.</source>
        <translation>300,000 ÷ 15 即 20,000 个 token，四个副本则需要它的 3/4。它们必须在同一个微批次里，因为只有一步中最后一次反向传播能掩盖求和。少于这个数时，增加副本主要只会增加等待。</translation>
    </message>
    <message>
        <source>1,000 × 126 × 5 microseconds are 630 ms, before any data has moved. In 20 very large buckets it would be 13 ms.</source>
        <translation>1,000 × 126 × 5 微秒是 630 ms，这还没有传任何数据。若装进 20 个很大的桶，则只有 13 ms。</translation>
    </message>
    <message>
        <source>Borrowed weights have to travel for every few examples. Between these {gpus} GPUs, which sit in one computer, that is cheap: they wait {overhead} of the time, which is called overhead. Between computers it depends on the network, and a slow one costs far more. So Decide takes the lowest stage that fits.</source>
        <translation>每处理几个样本，借用的权重就得传输一次。这 {gpus} 块 GPU 在同一台计算机里，代价很小：它们有 {overhead} 的时间在等待，这称为开销。跨计算机时要看网络，网络慢则代价大得多。所以“决策”选用放得下的最低阶段。</translation>
    </message>
    <message>
        <source>They are the two halves of an all-reduce. So the activations drop to {then.plan_activations}. Going back, Megatron-LM gathers each pair&apos;s input once more, and hides that behind compute.</source>
        <translation>它们正是 All-Reduce 的两半。所以激活值降到 {then.plan_activations}。反向时，Megatron-LM 会把每一对的输入再收集一次，并把它掩盖在计算之后。</translation>
    </message>
    <message>
        <source>Here is attention in {model}, at TP 8. Papers write a matrix as inputs × outputs, which is the Tensor screen&apos;s W turned on its side. So the cut that Tensor calls Rows is called column-parallel: Q, K and V are cut by heads, and need no sum. Tensor&apos;s Columns is row-parallel: the output projection gives partial sums. Each has 4,096 tokens × 8,192 numbers × 2 bytes, which is 64 MiB.</source>
        <translation>这是 {model} 在 TP 8 下的注意力。论文把矩阵写成“输入 × 输出”，相当于把“张量”页面的 W 转置。所以“张量”页面所说的按行切分叫作列并行：Q、K、V 按头切分，不需要求和。“张量”页面的按列切分则是行并行：输出投影得到的是部分和。每份有 4,096 个 token × 8,192 个数 × 2 字节，即 64 MiB。</translation>
    </message>
    <message>
        <source>At TP 8, this layer&apos;s forward pass works for {run_work} and sends for {run_traffic}. Twice the GPUs halve the work, but the tensors that they add up stay as large. And most computers have only eight GPUs, so a larger group has to use the network.</source>
        <translation>TP 8 时，这一层的前向传播计算 {run_work}，发送 {run_traffic}。GPU 加倍会让计算量减半，但要相加的张量还是那么大。而且多数计算机只有八块 GPU，更大的组就必须走网络。</translation>
    </message>
    <message>
        <source>That compares it with the work, as some books do. Here, compare it with the whole time.</source>
        <translation>这是与工作时间相比，有些书就是这样算的。这里应与总时间相比。</translation>
    </message>
    <message>
        <source>A stage keeps a micro-batch&apos;s activations until its backward pass, so GPipe holds those of all eight. The other schedule, 1F1B, starts each backward pass as early as it can, and once the line is full it takes a new micro-batch only after it has finished an old one.</source>
        <translation>一个阶段要把微批次的激活值保存到其反向传播，所以 GPipe 要保存全部八个。另一种调度 1F1B 尽早开始每次反向传播，并且在流水线填满后，做完一个旧的微批次才接收一个新的。</translation>
    </message>
    <message>
        <source>Two schedules do save time. Zero-bubble puts off the weights&apos; gradients, which no other stage waits for, and fills the gaps with them: it takes {run_time} in place of 33. This version leaves a third of the bubble, as removing it all takes more memory. Interleaving gives each stage two smaller chunks of layers, which halves the bubble, but sends more and holds more.</source>
        <translation>有两种调度确实能省时间。零气泡把没有其他阶段等待的权重梯度推后，用它们填补空隙：耗时 {run_time}，而不是 33。这个版本留下三分之一的气泡，因为全部消除需要更多显存。交错调度给每个阶段两个较小的层块，使气泡减半，但发送和保存的都更多。</translation>
    </message>
    <message>
        <source>A token&apos;s output is the average of the values that it looks at, weighted by their scores. So a GPU never needs all the keys at once. In each round it adds score times value to a numerator, and the score to a denominator, and it divides at the end. The figure follows the sums of token F. This weighting is a softmax. Here a score already includes its first half: it is 2 to the power of query times key, to keep the numbers whole; a real model uses e in place of 2.</source>
        <translation>一个 token 的输出是它所看的那些值按分数加权的平均。所以 GPU 从不需要同时拥有全部的键。每一轮它把分数乘以值加到分子上，把分数加到分母上，最后相除。图中跟踪的是 token F 的累计和。这种加权就是 softmax。这里的分数已经包含了它的前一半：即 2 的“查询乘键”次方，以保持整数；真实模型用 e 代替 2。</translation>
    </message>
    <message>
        <source>2 × 2 is 4, give or take the mask. Compute outgrows traffic, so CP suits long sequences and not short ones.</source>
        <translation>2 × 2 是 4（不计掩码的影响）。计算比通信增长得快，所以 CP 适合长序列，不适合短序列。</translation>
    </message>
    <message>
        <source>With top-2 routing, a token visits its two best experts, and here its output is the sum of their results. A real layer first weights each result by the router&apos;s score. Two visits double both the arithmetic and the traffic. In a real model a token is thousands of numbers, of 2 bytes each.</source>
        <translation>使用 top-2 路由时，一个 token 访问它最好的两个专家，这里的输出是二者结果之和。真实的层会先按路由器的分数给每个结果加权。访问两个专家使计算量和通信量都加倍。在真实模型中，一个 token 是数千个数，每个 2 字节。</translation>
    </message>
    <message>
        <source>The techniques cut different things, so they combine. TP cuts each layer&apos;s matrices, PP cuts the stack of layers, and DP cuts the batch, the samples of one step. Here each is 2, and every GPU is in one group of each kind.</source>
        <translation>这些技术切分的东西不同，所以可以组合。TP 切分每层的矩阵，PP 切分层的堆叠，DP 切分批次（一步的全部样本）。这里三者都是 2，每块 GPU 在每种组里各属于一个。</translation>
    </message>
    <message>
        <source>16 weights, 16 gradients and 8 of optimizer state are {then.run_kept}. Pipelines often use ZeRO-1, as ZeRO-2 and ZeRO-3 can send again for every micro-batch.</source>
        <translation>16 个权重、16 个梯度和 8 个优化器状态，共 {then.run_kept} 个。流水线常用 ZeRO-1，因为 ZeRO-2 和 ZeRO-3 可能对每个微批次都再发送一次。</translation>
    </message>
    <message>
        <source>Use the least that fits. Start with DP, and add ZeRO. Then add TP, up to the GPUs of one computer, and then PP or ZeRO-3 across computers. Add CP for long sequences, and EP if the model has experts. Llama 3 405B was trained with TP 8 × PP 16 × DP 128. For its longest sequences, CP 16 took the place of most of that DP. Plan tries all the combinations for you.</source>
        <translation>用放得下的最简方案。先用 DP，再加 ZeRO。然后加 TP，最多到一台计算机的 GPU 数，再跨计算机使用 PP 或 ZeRO-3。长序列加 CP，模型有专家则加 EP。Llama 3 405B 用 TP 8 × PP 16 × DP 128 训练。对最长的序列，CP 16 取代了其中大部分 DP。“规划”会替你尝试所有组合。</translation>
    </message>
    <message>
        <source>A common shortcut sizes a job by its weights, at 2 bytes per parameter, and counts in GB, which are a little smaller than GiB. Try one GPU, then TP over an NVLink group, then add pipeline stages until they fit; the GPUs left over make DP copies. We have {gpus} GPUs in groups of {fast_group_size}. Each holds {gpu_memory}, but the shortcut goes by its label, {sized_limit}.</source>
        <translation>一种常见的捷径是按权重估算作业规模，每个参数 2 字节，单位用比 GiB 略小的 GB。先试一块 GPU，再试在一个 NVLink 组内做 TP，然后增加流水线阶段，直到放得下；剩下的 GPU 用作 DP 副本。我们有 {gpus} 块 GPU，每 {fast_group_size} 块一组。每块实有 {gpu_memory}，但这种捷径按标称的 {sized_limit} 计。</translation>
    </message>
    <message>
        <source>Fine-tuning goes on training a finished model on data of your own. If every weight may change, that takes the same memory as training from scratch: a training state of {plan_state} for this {model} model, on a card with {plan_capacity}.</source>
        <translation>微调是用你自己的数据继续训练一个已训练好的模型。如果每个权重都可以改变，所需显存就与从头训练相同：这个 {model} 模型的训练状态有 {plan_state}，而这块卡只有 {plan_capacity}。</translation>
    </message>
    <message>
        <source>They take {then.plan_weights}. That is a little more than a quarter, because each block of 64 weights needs a scale, and the adapters and the model&apos;s first and last matrices keep their 16 bits.</source>
        <translation>它们占 {then.plan_weights}。这比四分之一略多，因为每 64 个权重需要一个缩放系数，而且适配器以及模型的第一个和最后一个矩阵仍是 16 位。</translation>
    </message>
    <message>
        <source>2 forward and 4 back. So N parameters and D tokens take about 6 × N × D FLOPs. Attention&apos;s scores add to that, most of all for long sequences.</source>
        <translation>前向 2 个，反向 4 个。所以 N 个参数、D 个 token 约需 6 × N × D 个 FLOP。注意力的分数还要另算，长序列时尤其多。</translation>
    </message>
    <message>
        <source>days</source>
        <translation>天</translation>
    </message>
    <message>
        <source>At TP 32, which takes longer?</source>
        <translation>TP 32 时哪个耗时更长？</translation>
    </message>
    <message>
        <source>The work falls to about a quarter, and the traffic takes slower links.</source>
        <translation>计算量降到约四分之一，而通信要走更慢的链路。</translation>
    </message>
    <message>
        <source>Outside the parts that TP cuts, all eight GPUs hold the whole stream, and repeat the same norms. The layer keeps {run_layer_kept} on each. Sequence parallelism saves (n − 1) ÷ n of what n GPUs repeat there.</source>
        <translation>在 TP 切分的部分之外，八块 GPU 都保存整个残差流，并重复相同的归一化。这一层在每块 GPU 上保存 {run_layer_kept}。序列并行能省下 n 块 GPU 在那里所重复内容的 (n − 1) ÷ n。</translation>
    </message>
    <message>
        <source>Serving a model</source>
        <translation>部署一个模型</translation>
    </message>
    <message>
        <source>Prefill, decoding, the KV cache and batching.</source>
        <translation>预填充、解码、KV 缓存与批处理。</translation>
    </message>
    <message>
        <source>First the prompt</source>
        <translation>先处理提示词</translation>
    </message>
    <message>
        <source>To serve a model is to have it answer. There is no backward pass, so there are no gradients and no optimizer. First, all the tokens of the prompt go through the model together. This is the prefill, and the user waits for it: here for {run_prefill}.</source>
        <translation>部署模型就是让它来回答。这里没有反向传播，所以也没有梯度和优化器。首先，提示词的所有 token 一起通过模型。这就是预填充，用户要等它完成：这里是 {run_prefill}。</translation>
    </message>
    <message>
        <source>The KV cache</source>
        <translation>KV 缓存</translation>
    </message>
    <message>
        <source>Each new token attends to all those before it. Their keys and values never change, so the model keeps them in the KV cache: a key and a value for each token in each layer.</source>
        <translation>每个新 token 都要关注它之前的所有 token。它们的键和值不会改变，所以模型把它们存在 KV 缓存中：每一层的每个 token 各有一个键和一个值。</translation>
    </message>
    <message>
        <source>A key has 1,024 numbers of 2 bytes, and so has a value. How many KiB does one token take in all {layers} layers?</source>
        <translation>一个键有 1,024 个 2 字节的数，一个值也一样。一个 token 在全部 {layers} 层中占多少 KiB？</translation>
    </message>
    <message>
        <source>2 × 1,024 × 2 bytes × 80 layers is 320 KiB. TP shares that out by heads, so each of these GPUs keeps {run_first_cache} for this prompt.</source>
        <translation>2 × 1,024 × 2 字节 × 80 层是 320 KiB。TP 按头来分摊，所以每个 GPU 为这段提示词保留 {run_first_cache}。</translation>
    </message>
    <message>
        <source>Count a key and a value in each layer. A KiB is 1,024 bytes.</source>
        <translation>每层算一个键和一个值。1 KiB 是 1,024 字节。</translation>
    </message>
    <message>
        <source>That is the keys alone.</source>
        <translation>这只是键。</translation>
    </message>
    <message>
        <source>That is one layer.</source>
        <translation>这只是一层。</translation>
    </message>
    <message>
        <source>Then one token at a time</source>
        <translation>然后每次一个 token</translation>
    </message>
    <message>
        <source>The answer is written by decoding: a whole forward pass for each single token. Each pass reads every weight from the GPU&apos;s memory once, and multiplies by it only once.</source>
        <translation>回答是靠解码写出的：每一个 token 都要一次完整的前向传播。每次前向把每个权重从显存读出一次，却只用它乘一次。</translation>
    </message>
    <message>
        <source>What takes longer in such a pass?</source>
        <translation>在这样的一次前向中，什么更耗时？</translation>
    </message>
    <message>
        <source>Reading takes {then.run_reading}, and the arithmetic {then.run_arithmetic}. So one user gets at most the memory&apos;s bandwidth, divided by the bytes of the weights, in tokens a second.</source>
        <translation>读取需要 {then.run_reading}，运算需要 {then.run_arithmetic}。所以一位用户每秒最多得到的 token 数，是显存带宽除以权重的字节数。</translation>
    </message>
    <message>
        <source>This GPU can do about 300 FLOPs in the time that it takes to read one byte.</source>
        <translation>这个 GPU 在读取一个字节的时间里大约能做 300 次浮点运算。</translation>
    </message>
    <message>
        <source>The arithmetic</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>Reading the weights</source>
        <translation>读取权重</translation>
    </message>
    <message>
        <source>Many users in one pass</source>
        <translation>一次前向服务多位用户</translation>
    </message>
    <message>
        <source>The arithmetic is nearly idle, so a server puts the newest token of many users into the same pass. This is batching. With one user, this copy writes {run_in_all} tokens a second.</source>
        <translation>运算几乎闲着，所以服务器把许多用户最新的 token 放进同一次前向。这就是批处理。只有一位用户时，这个副本每秒写出 {run_in_all} 个 token。</translation>
    </message>
    <message>
        <source>What happens to the time of a pass with 32 users?</source>
        <translation>有 32 位用户时，一次前向的耗时会怎样？</translation>
    </message>
    <message>
        <source>The weights are still read only once, and only the caches add to that. Together the users now get {then.run_in_all} tokens a second.</source>
        <translation>权重仍然只读一次，增加的只有缓存。用户们现在每秒共得到 {then.run_in_all} 个 token。</translation>
    </message>
    <message>
        <source>The users share the weights, but each has a cache of their own.</source>
        <translation>用户共用权重，但各有自己的缓存。</translation>
    </message>
    <message>
        <source>It stays exactly the same</source>
        <translation>完全不变</translation>
    </message>
    <message>
        <source>It grows by less than half</source>
        <translation>增加不到一半</translation>
    </message>
    <message>
        <source>It is 32 times as long</source>
        <translation>变为 32 倍</translation>
    </message>
    <message>
        <source>The cache sets the limit</source>
        <translation>缓存决定上限</translation>
    </message>
    <message>
        <source>Each user&apos;s cache grows with each token, and it has to fit beside the weights. Here it has reached {run_cache} on each GPU. So memory limits how many users a server holds, and each of them makes every pass a little slower.</source>
        <translation>每位用户的缓存随每个 token 增长，而且必须和权重一起放得下。这里每个 GPU 上已达到 {run_cache}。所以显存限制了服务器能容纳的用户数，而每位用户都让每次前向稍慢一些。</translation>
    </message>
    <message>
        <source>Plan a server</source>
        <translation>规划一台服务器</translation>
    </message>
    <message>
        <source>On Plan, the job Serve works this out for any model. More TP makes each pass quicker and leaves more room for the cache, while more copies need less traffic. The plot shows the price of batching: as users join, the speed in all rises, and each user&apos;s falls.</source>
        <translation>在“规划”中，“推理”任务能为任何模型算出这些。更大的 TP 让每次前向更快，也给缓存留出更多空间；更多副本则通信更少。图中是批处理的代价：用户增多时，总速度上升，每位用户的速度下降。</translation>
    </message>
    <message>
        <source>{plan_token_activations} × {then.plan_tokens} tokens × {layers} layers, and a little for the model&apos;s last part, make {then.plan_activations}. Unlike the training state, activations grow with the tokens.</source>
        <translation>{plan_token_activations} × {then.plan_tokens} 个 token × {layers} 层，再加上模型最后一部分的少量激活值，共 {then.plan_activations}。与训练状态不同，激活值随 token 数增长。</translation>
    </message>
    <message>
        <source>The sequences that go through together are a micro-batch, and each of them leaves its own activations. Now that we count them, we no longer set 30% aside, and all of this GPU&apos;s {plan_capacity} can be used.</source>
        <translation>一起通过模型的序列构成一个微批次，每条序列都留下自己的激活值。既然已经把激活值算进来，就不必再预留 30%，这块 GPU 的 {plan_capacity} 都可以用。</translation>
    </message>
</context>
<context>
    <name>LinkMatrix</name>
    <message>
        <source>Link matrix</source>
        <translation>链路矩阵</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Drop to open the workspace</source>
        <translation>松开即可打开工作区</translation>
    </message>
    <message>
        <source>The welcome is hidden. F1 opens the help.</source>
        <translation>欢迎语已隐藏。按 F1 打开帮助。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
</context>
<context>
    <name>MarkingPage</name>
    <message>
        <source>No hand-in counts yet.</source>
        <translation>还没有有效的答卷。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln 道题</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Add hand-ins…</source>
        <translation>添加答卷…</translation>
    </message>
    <message>
        <source>Save feedback…</source>
        <translation>保存反馈…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>保存为 CSV…</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>答卷</translation>
    </message>
    <message>
        <source>Open your copy…</source>
        <translation>打开教师版…</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>未计入</translation>
    </message>
    <message>
        <source>Questions, most missed first</source>
        <translation>题目，错得最多的在前</translation>
    </message>
    <message>
        <source>Made the commonest slip</source>
        <translation>犯了最常见的错误</translation>
    </message>
    <message>
        <source>Missed it another way</source>
        <translation>其他错误</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Slips in question %1</source>
        <translation>第 %1 题的错误</translation>
    </message>
</context>
<context>
    <name>MarksOverview</name>
    <message>
        <source>%1: %2 %3. %4. %5</source>
        <translation>%1：%2 %3。%4。%5</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>Counted: %L1</source>
        <translation>已计入：%L1</translation>
    </message>
    <message numerus="yes">
        <source>file(s)</source>
        <translation>
            <numerusform>个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>Median score</source>
        <translation>得分中位数</translation>
    </message>
    <message>
        <source>Full marks: %L1</source>
        <translation>满分：%L1</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>分，共 %1 分</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>未计入</translation>
    </message>
    <message>
        <source>Each has its reason</source>
        <translation>各有原因</translation>
    </message>
    <message>
        <source>Every file counts</source>
        <translation>所有文件都已计入</translation>
    </message>
    <message>
        <source>List all (%L1)…</source>
        <translation>列出全部（%L1）…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln student(s) scored %1.</source>
        <translation>
            <numerusform>%Ln 名学生得 %1 分。</numerusform>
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
余量</translation>
    </message>
</context>
<context>
    <name>MemoryCurve</name>
    <message>
        <source>Memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>GPU 0 holds %L1 numbers.</source>
        <translation>GPU 0 持有 %L1 个数。</translation>
    </message>
    <message>
        <source>Its peak is %L1.</source>
        <translation>峰值为 %L1。</translation>
    </message>
    <message>
        <source>The line marks the %L1 of a GPU without ZeRO.</source>
        <translation>横线表示不用 ZeRO 时一个 GPU 的 %L1 个。</translation>
    </message>
    <message>
        <source>Right goes to each change.</source>
        <translation>向右键逐个查看每次变化。</translation>
    </message>
    <message>
        <source>Memory over time</source>
        <translation>显存随时间的变化</translation>
    </message>
</context>
<context>
    <name>MemoryGrid</name>
    <message>
        <source>The limit is %1.</source>
        <translation>上限为 %1。</translation>
    </message>
    <message>
        <source>Memory per GPU for each TP and PP</source>
        <translation>各种 TP 和 PP 下每块 GPU 的显存</translation>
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
        <translation>%1，过大</translation>
    </message>
</context>
<context>
    <name>MemoryPanel</name>
    <message>
        <source>Training memory</source>
        <translation>训练显存</translation>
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
        <translation>显存</translation>
    </message>
    <message>
        <source>Usable (%1)</source>
        <translation>可用（%1）</translation>
    </message>
    <message>
        <source>The rest is kept for activations, the numbers that flow through the model.</source>
        <translation>其余留给激活值，即流经模型的数值。</translation>
    </message>
</context>
<context>
    <name>MemoryParts</name>
    <message>
        <source>Memory of a GPU</source>
        <translation>一块 GPU 的内存</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>%1: %2 GiB</source>
        <translation>%1：%2 GiB</translation>
    </message>
    <message>
        <source>Capacity %1</source>
        <translation>容量 %1</translation>
    </message>
</context>
<context>
    <name>MemoryRows</name>
    <message>
        <source>What fills the GPU</source>
        <translation>显存的构成</translation>
    </message>
    <message>
        <source>at its peak</source>
        <translation>峰值时</translation>
    </message>
    <message>
        <source>Capacity %1</source>
        <translation>容量 %1</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>%1: %2 GiB, %3</source>
        <translation>%1：%2 GiB，%3</translation>
    </message>
    <message>
        <source>The arrows explore it, and Enter opens the formulas.</source>
        <translation>可用方向键浏览，按 Enter 打开公式。</translation>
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
        <translation>一块 GPU：%1</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>还要 %L1 块</translation>
    </message>
</context>
<context>
    <name>MenuSheet</name>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Ctrl+Comma</source>
        <translation>Ctrl+逗号</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
</context>
<context>
    <name>Misses</name>
    <message>
        <source>Too large: %1</source>
        <translation>放不下：%1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
</context>
<context>
    <name>ModelSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>Open config.json…</source>
        <translation>打开 config.json…</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation>正在下载…</translation>
    </message>
    <message>
        <source>Download from %1</source>
        <translation>从 %1 下载</translation>
    </message>
    <message>
        <source>Such as 30B or Qwen/Qwen3-8B. You can also drop a config.json on the window.</source>
        <translation>例如 30B 或 Qwen/Qwen3-8B。也可以把 config.json 拖到窗口上。</translation>
    </message>
    <message>
        <source>Size, preset, Hub name or path</source>
        <translation>大小、预设、Hub 名称或路径</translation>
    </message>
</context>
<context>
    <name>NeedBar</name>
    <message>
        <source>Memory at its peak: %1 of %2 GiB. %3</source>
        <translation>内存峰值：%1 GiB，共 %2 GiB。%3</translation>
    </message>
    <message>
        <source>%1: %2 GiB</source>
        <translation>%1：%2 GiB</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>Memory at its peak</source>
        <translation>内存峰值</translation>
    </message>
    <message>
        <source>Capacity %1</source>
        <translation>容量 %1</translation>
    </message>
</context>
<context>
    <name>NetworkFigure</name>
    <message>
        <source>Switches above the leaves: %L1</source>
        <translation>叶交换机上层的交换机数：%L1</translation>
    </message>
    <message>
        <source>Leaf switches: %L1. %2.</source>
        <translation>叶交换机数：%L1。%2。</translation>
    </message>
    <message>
        <source>Diagram of the network</source>
        <translation>网络示意图</translation>
    </message>
    <message>
        <source>%L1 to 1</source>
        <translation>%L1 比 1</translation>
    </message>
    <message>
        <source>oversubscription %1</source>
        <translation>超额订阅 %1</translation>
    </message>
</context>
<context>
    <name>NetworkSlide</name>
    <message>
        <source>The network</source>
        <translation>网络</translation>
    </message>
</context>
<context>
    <name>NoLayout</name>
    <message>
        <source>It would fit with any of these, the cheapest first:</source>
        <translation>采用以下任意一项就放得下，代价最小的在前：</translation>
    </message>
</context>
<context>
    <name>NodeGraph</name>
    <message>
        <source>Graph of the node</source>
        <translation>节点结构图</translation>
    </message>
    <message>
        <source>NIC</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>fast links, for TP</source>
        <translation>高速链路，用于 TP</translation>
    </message>
    <message>
        <source>PCIe</source>
        <translation>PCIe</translation>
    </message>
    <message>
        <source>dashed: the slow link between CPUs (SYS)</source>
        <translation>虚线：CPU 之间的慢速链路（SYS）</translation>
    </message>
</context>
<context>
    <name>NotesDrawer</name>
    <message>
        <source>This slide has no notes.</source>
        <translation>这张幻灯片没有备注。</translation>
    </message>
</context>
<context>
    <name>OffersResults</name>
    <message>
        <source>Answer</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>The comparison is still running.</source>
        <translation>比较仍在进行。</translation>
    </message>
    <message>
        <source>Plan this job</source>
        <translation>规划此任务</translation>
    </message>
</context>
<context>
    <name>OffersSheet</name>
    <message>
        <source>Types to compare</source>
        <translation>要比较的类型</translation>
    </message>
</context>
<context>
    <name>OffersTable</name>
    <message>
        <source>The best of each type</source>
        <translation>每种类型的最佳方案</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>最少</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>单价</translation>
    </message>
    <message>
        <source>Type your own price for one GPU-hour, in any currency. “Fewest” is the smallest count that fits.</source>
        <translation>请输入您的每 GPU 小时价格，货币不限。“最少”是放得下的最小数量。</translation>
    </message>
    <message>
        <source>Tokens, each</source>
        <translation>每人 token</translation>
    </message>
</context>
<context>
    <name>Option</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>已选</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选项</translation>
    </message>
</context>
<context>
    <name>OptionGroup</name>
    <message>
        <source>Answers</source>
        <translation>备选答案</translation>
    </message>
</context>
<context>
    <name>OrderSheet</name>
    <message>
        <source>Why rows come first</source>
        <translation>为什么先按行切</translation>
    </message>
    <message>
        <source>Cut by rows, each GPU ends with whole numbers of W x and can apply the ReLU alone. Cut by columns, as below, it has only partial sums. The ReLU of a sum is not the sum of the ReLUs, so the GPUs would need an all-reduce before it, and another collective at the end.</source>
        <translation>按行切分时，每块 GPU 得到的是 W x 中完整的数，可以独立应用 ReLU。像下面这样按列切分时，它只有部分和。和的 ReLU 不等于 ReLU 的和，所以各 GPU 在 ReLU 之前需要一次 All-Reduce，最后还需要一次集合通信。</translation>
    </message>
</context>
<context>
    <name>Outline</name>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Slides. Alt+Up and Alt+Down move one.</source>
        <translation>幻灯片。Alt+上箭头和 Alt+下箭头可移动一张。</translation>
    </message>
</context>
<context>
    <name>OverwriteSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>文件已被更改</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Another window or program has changed %1 since you opened or saved it. Replacing it loses those changes.</source>
        <translation>自你打开或保存以来，%1 已被其他窗口或程序更改。替换它会丢失那些更改。</translation>
    </message>
</context>
<context>
    <name>OwnQuestionForm</name>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The right option</source>
        <translation>正确选项</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Margin, in percent</source>
        <translation>容差（百分比）</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>解题过程</translation>
    </message>
    <message>
        <source>Only the feedback shows it</source>
        <translation>只在反馈中显示</translation>
    </message>
    <message>
        <source>Options, one on each line, or none for a number</source>
        <translation>选项，每行一个；填数字的题则留空</translation>
    </message>
    <message>
        <source>Students are told the margin. Without one, only the exact number counts.</source>
        <translation>学生会看到允许的误差。不设误差时，只有精确的数值才算对。</translation>
    </message>
</context>
<context>
    <name>OwnRunCard</name>
    <message>
        <source>Answer</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Calibrate…</source>
        <translation>校准…</translation>
    </message>
    <message>
        <source>Plan this job</source>
        <translation>规划此任务</translation>
    </message>
    <message>
        <source>Searches every layout for this model, these GPUs and this job.</source>
        <translation>为此模型、这些 GPU 和此任务搜索所有并行方案。</translation>
    </message>
</context>
<context>
    <name>OwnRunSettingsSheet</name>
    <message>
        <source>More settings of your run</source>
        <translation>您的运行的更多设置</translation>
    </message>
</context>
<context>
    <name>OwnRunSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Open your run</source>
        <translation>打开您的运行</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Read the paste</source>
        <translation>读取粘贴内容</translation>
    </message>
    <message>
        <source>Paste something first.</source>
        <translation>请先粘贴内容。</translation>
    </message>
    <message>
        <source>Give what you have, together or one by one: a config, a command or script, a log, or PyTorch&apos;s out-of-memory message. You can also drop files on Plan. Nothing is run or changed, and only the values that were read are kept.</source>
        <translation>有什么就给什么，一起或逐个均可：配置、命令或脚本、日志，或 PyTorch 的内存不足消息。也可以把文件拖到“规划”页上。不会运行或更改任何内容，只保留读出的值。</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Or paste one of them here.</source>
        <translation>或把其中之一粘贴到这里。</translation>
    </message>
</context>
<context>
    <name>PageBar</name>
    <message>
        <source>Add to your run…</source>
        <translation>添加到您的运行…</translation>
    </message>
    <message>
        <source>Open your run…</source>
        <translation>打开您的运行…</translation>
    </message>
    <message>
        <source>Reads your configs, scripts and logs, and says why it failed.</source>
        <translation>读取您的配置、脚本和日志，并说明失败原因。</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>结束比较</translation>
    </message>
    <message>
        <source>Compare GPUs</source>
        <translation>比较 GPU</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Show your run</source>
        <translation>显示您的运行</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close your run</source>
        <translation>关闭您的运行</translation>
    </message>
</context>
<context>
    <name>PassFigure</name>
    <message>
        <source>The pass</source>
        <translation>前向传播</translation>
    </message>
</context>
<context>
    <name>PassFooter</name>
    <message>
        <source>Blue is positive and grey negative. Pick a cell for its number and its sum.</source>
        <translation>蓝色为正，灰色为负。选择单元格可查看其数值和算式。</translation>
    </message>
    <message>
        <source>The pass plays once you have answered.</source>
        <translation>作答后即播放前向传播。</translation>
    </message>
    <message>
        <source>Pick a cell to see its sum, or to change it.</source>
        <translation>选择单元格可查看其算式或修改它。</translation>
    </message>
    <message>
        <source>Why this order?</source>
        <translation>为什么是这个顺序？</translation>
    </message>
    <message>
        <source>Open the all-reduce</source>
        <translation>展开 All-Reduce</translation>
    </message>
    <message>
        <source>GPU labels</source>
        <translation>GPU 标签</translation>
    </message>
    <message>
        <source>Pick a cell to see its sum, or to change it. Click a GPU&apos;s name, or press Ctrl+G, to watch that GPU alone.</source>
        <translation>选择单元格可查看其求和或修改它。点击 GPU 名称或按 Ctrl+G 可单独观察该 GPU。</translation>
    </message>
    <message>
        <source>Subtract 1</source>
        <translation>减 1</translation>
    </message>
    <message>
        <source>Add 1</source>
        <translation>加 1</translation>
    </message>
</context>
<context>
    <name>PassPage</name>
    <message>
        <source>Answer the question first.</source>
        <translation>请先回答问题。</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>图示</translation>
    </message>
</context>
<context>
    <name>PassSlide</name>
    <message>
        <source>W cut by columns</source>
        <translation>W 按列切分</translation>
    </message>
    <message>
        <source>W cut by rows</source>
        <translation>W 按行切分</translation>
    </message>
    <message>
        <source>An MLP pair</source>
        <translation>MLP 矩阵对</translation>
    </message>
</context>
<context>
    <name>PassWiring</name>
    <message>
        <source>multiply</source>
        <translation>相乘</translation>
    </message>
</context>
<context>
    <name>PasteBox</name>
    <message>
        <source>Empty line</source>
        <translation>空行</translation>
    </message>
</context>
<context>
    <name>PictureSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>添加图片</translation>
    </message>
    <message>
        <source>Choose the file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Describe the picture first.</source>
        <translation>请先描述图片。</translation>
    </message>
    <message>
        <source>It is read to those who cannot see the picture. The file has to be a PNG or JPEG of up to 4 MiB, and is stored in the workspace.</source>
        <translation>这段话会读给看不到图片的人。文件须为不超过 4 MiB 的 PNG 或 JPEG，并保存在工作区中。</translation>
    </message>
    <message>
        <source>What the picture shows</source>
        <translation>图片的内容</translation>
    </message>
</context>
<context>
    <name>PinsSheet</name>
    <message>
        <source>Pin settings</source>
        <translation>固定设置</translation>
    </message>
    <message>
        <source>Unpin all</source>
        <translation>全部取消固定</translation>
    </message>
    <message>
        <source>A pinned setting is held fixed, and the search tries every value of the others.</source>
        <translation>固定的设置保持不变，搜索会尝试其余设置的所有取值。</translation>
    </message>
</context>
<context>
    <name>PipelineFigure</name>
    <message>
        <source>Forward</source>
        <translation>前向</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>Weight gradient</source>
        <translation>权重梯度</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>气泡</translation>
    </message>
    <message>
        <source>Micro-batch %1</source>
        <translation>微批次 %1</translation>
    </message>
    <message>
        <source>Forward, chunk 2</source>
        <translation>前向，块 2</translation>
    </message>
    <message>
        <source>Backward, chunk 2</source>
        <translation>反向，块 2</translation>
    </message>
</context>
<context>
    <name>PipelineTrack</name>
    <message>
        <source>Stage %1</source>
        <translation>阶段 %1</translation>
    </message>
    <message>
        <source>Activations held</source>
        <translation>持有的激活值</translation>
    </message>
    <message>
        <source>Down moves through the stages, and Right through their passes.</source>
        <translation>下方向键切换阶段，右方向键逐个查看其计算。</translation>
    </message>
    <message>
        <source>Activations of up to %L1 micro-batches</source>
        <translation>最多 %L1 个微批次的激活值</translation>
    </message>
    <message>
        <source>Holds up to %L1</source>
        <translation>最多保存 %L1 个</translation>
    </message>
</context>
<context>
    <name>PlanScreen</name>
    <message>
        <source>Plan. %1</source>
        <translation>规划。%1</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>More settings…</source>
        <translation>更多设置…</translation>
    </message>
    <message>
        <source>Pin settings…</source>
        <translation>固定设置…</translation>
    </message>
    <message>
        <source>Nothing is pinned, so every layout is searched.</source>
        <translation>未固定任何设置，因此会搜索所有并行方案。</translation>
    </message>
    <message>
        <source>Drop your run&apos;s files, or a model&apos;s config.json</source>
        <translation>拖入运行的文件，或模型的 config.json</translation>
    </message>
</context>
<context>
    <name>PlanSlideFrame</name>
    <message>
        <source>Searching the layouts…</source>
        <translation>正在搜索并行方案…</translation>
    </message>
</context>
<context>
    <name>PlayButtons</name>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
</context>
<context>
    <name>PracticeCard</name>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>A self-check asks fresh questions. In a puzzle, you put a training step together yourself.</source>
        <translation>自测会出新的题目。在谜题中，你要亲手搭出一个训练步骤。</translation>
    </message>
    <message>
        <source>Self-check…</source>
        <translation>自测…</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一道谜题</translation>
    </message>
    <message>
        <source>Scores…</source>
        <translation>成绩…</translation>
    </message>
</context>
<context>
    <name>PreferencesSheet</name>
    <message>
        <source>The preferences cannot be saved, so they hold only until you quit.</source>
        <translation>无法保存首选项，因此这些设置只在退出前有效。</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>投影仪</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Space, Enter and R</source>
        <translation>空格、Enter 和 R</translation>
    </message>
    <message>
        <source>Single-key shortcuts</source>
        <translation>单键快捷键</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Display to present on</source>
        <translation>用于演示的显示器</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Ctrl+Plus and Ctrl+Minus</source>
        <translation>Ctrl+加号和 Ctrl+减号</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>简短</translation>
    </message>
    <message>
        <source>Explained</source>
        <translation>带解释</translation>
    </message>
    <message>
        <source>With numbers</source>
        <translation>带数字</translation>
    </message>
    <message>
        <source>F8 repeats the reason</source>
        <translation>F8 重复原因</translation>
    </message>
    <message>
        <source>Spoken steps</source>
        <translation>步骤朗读</translation>
    </message>
    <message>
        <source>The other one</source>
        <translation>另一台</translation>
    </message>
</context>
<context>
    <name>PresenterView</name>
    <message>
        <source>Presenter&apos;s view</source>
        <translation>演示者视图</translation>
    </message>
    <message>
        <source>The projector is blank</source>
        <translation>投影已黑屏</translation>
    </message>
    <message>
        <source>Nothing follows</source>
        <translation>后面没有了</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>This slide has no notes.</source>
        <translation>这张幻灯片没有备注。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Space: next · Left: back · G: go to · L: pointer · Z: zoom · B: blank · P: pause · T: short path · D: swap displays · Esc: end</source>
        <translation>空格：下一步 · 左：后退 · G：转到 · L：指针 · Z：放大 · B：黑屏 · P：暂停 · T：短路线 · D：交换显示器 · Esc：结束</translation>
    </message>
</context>
<context>
    <name>ProblemNotice</name>
    <message>
        <source>Dismiss the message</source>
        <translation>关闭此消息</translation>
    </message>
</context>
<context>
    <name>ProgramEditor</name>
    <message>
        <source>Your program, with a card on each line</source>
        <translation>你的程序，每行一张卡片</translation>
    </message>
    <message>
        <source>Line %1. The words are English, and # starts a comment.</source>
        <translation>第 %1 行。单词用英语，# 开始一条注释。</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>%1% done</source>
        <translation>已完成 %1%</translation>
    </message>
</context>
<context>
    <name>PuzzleBrief</name>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Previous puzzle</source>
        <translation>上一道谜题</translation>
    </message>
    <message>
        <source>This is the first.</source>
        <translation>这是第一个。</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一道谜题</translation>
    </message>
    <message>
        <source>This is the last.</source>
        <translation>这是最后一个。</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>全部谜题</translation>
    </message>
    <message>
        <source>Back to the homework</source>
        <translation>返回作业</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Order a step on one GPU</source>
        <translation>在一块 GPU 上排好一步</translation>
    </message>
    <message>
        <source>One GPU trains a model of two layers. Every card that it needs is here, but in the wrong order. Put them in an order that works.</source>
        <translation>一块 GPU 训练一个两层的模型。需要的卡片都在这里，但顺序不对。请排成可行的顺序。</translation>
    </message>
    <message>
        <source>Each card needs something that another card makes. The sentence about the run names the first card that lacks something.</source>
        <translation>每张卡片都需要另一张卡片产生的东西。关于运行的那句话会指出第一张缺东西的卡片。</translation>
    </message>
    <message>
        <source>The samples go forward through layer 1 and then layer 2. The comparison gives the errors, which go back the other way.</source>
        <translation>样本先前向经过第 1 层，再经过第 2 层。比较得到误差，误差沿相反方向返回。</translation>
    </message>
    <message>
        <source>An update has nothing to learn from until the layer&apos;s backward pass has given its gradients.</source>
        <translation>在该层的反向传播给出梯度之前，更新学不到任何东西。</translation>
    </message>
    <message>
        <source>The same under a memory cap</source>
        <translation>在显存上限下做同样的事</translation>
    </message>
    <message>
        <source>Four layers keep their four inputs for the backward pass, and each input is 4 numbers. This GPU has room for only three of them. Throw one away, and get it back in time.</source>
        <translation>四层各自为反向传播保存输入，每个输入 4 个数。这块 GPU 只放得下三个。请丢掉一个，并及时把它找回来。</translation>
    </message>
    <message>
        <source>The activations of layer 1 are the input of layer 2. Once layer 2 has run forward, nothing needs them until layer 2 runs backward.</source>
        <translation>第 1 层的激活值是第 2 层的输入。第 2 层前向之后，直到它反向之前都用不到它们。</translation>
    </message>
    <message>
        <source>Free the activations of layer 1 straight after the forward pass of layer 2.</source>
        <translation>在第 2 层前向之后，立刻释放第 1 层的激活值。</translation>
    </message>
    <message>
        <source>Recompute layer 1 just before the backward pass of layer 2. By then the later layers have made room.</source>
        <translation>在第 2 层反向之前重计算第 1 层。那时后面的层已经腾出了空间。</translation>
    </message>
    <message>
        <source>Keep the replicas together</source>
        <translation>让各副本保持一致</translation>
    </message>
    <message>
        <source>Four GPUs hold the same model, and each learns from a different sample. Write a step that leaves them all with the new weights that one GPU would get from all four samples.</source>
        <translation>四块 GPU 保存同一个模型，各自从不同的样本学习。请写出一步，使它们最后都得到一块 GPU 从全部四个样本学到的新权重。</translation>
    </message>
    <message>
        <source>Each GPU&apos;s gradients come from its own sample alone. One GPU would use the sum over all four.</source>
        <translation>每块 GPU 的梯度只来自它自己的样本。单块 GPU 会使用四个样本的总和。</translation>
    </message>
    <message>
        <source>An all-reduce gives every GPU that sum. Each layer needs one.</source>
        <translation>All-Reduce 把这个总和交给每块 GPU。每一层都需要一次。</translation>
    </message>
    <message>
        <source>A layer&apos;s all-reduce goes after its backward pass, and before its update.</source>
        <translation>一层的 All-Reduce 放在它的反向之后、更新之前。</translation>
    </message>
    <message>
        <source>Finish sooner</source>
        <translation>更快完成</translation>
    </message>
    <message>
        <source>This step is right, but the GPUs stand idle while their links are busy. A GPU can go on computing during a transfer, until it reaches a card that needs the result. Change the order to save time. For a layer, forward takes 0.5, backward 1, the update 0.25 and the all-reduce 1.</source>
        <translation>这一步是对的，但链路忙碌时 GPU 在空等。传输期间 GPU 可以继续计算，直到遇到需要其结果的卡片。请调整顺序以节省时间。每层前向用时 0.5，反向 1，更新 0.25，All-Reduce 1。</translation>
    </message>
    <message>
        <source>A transfer cannot start before the cards above it have been computed. Which gradients are ready first?</source>
        <translation>前面的卡片算完之后，传输才能开始。哪些梯度最先就绪？</translation>
    </message>
    <message>
        <source>All-reduce the gradients of layer 2 before the backward pass of layer 1, so that the two run at once.</source>
        <translation>把第 2 层梯度的 All-Reduce 放在第 1 层反向之前，让两者同时进行。</translation>
    </message>
    <message>
        <source>The last all-reduce can hide something too: update layer 2 while the gradients of layer 1 are on their way.</source>
        <translation>最后一次 All-Reduce 也能掩盖一些工作：在第 1 层的梯度传输时更新第 2 层。</translation>
    </message>
    <message>
        <source>All-reduce from sends alone</source>
        <translation>只用发送实现 All-Reduce</translation>
    </message>
    <message>
        <source>There is no all-reduce here. The gradients are cut into chunks 0 to 3, and with each card every GPU r sends one chunk to GPU r + 1, round a ring. Chunk r − 1 on GPU 0 is chunk 3. Give every GPU the sum of every chunk, in six sends.</source>
        <translation>这里没有 All-Reduce。梯度被切成块 0 到 3，每张卡片让每块 GPU r 沿环向 GPU r + 1 发送一块。GPU 0 上的块 r − 1 就是块 3。请用六次发送，让每块 GPU 得到每一块的总和。</translation>
    </message>
    <message>
        <source>Follow one chunk. GPU 0 sends chunk 0, which is its chunk r. GPU 1 adds it, and to GPU 1 that same chunk is r − 1.</source>
        <translation>跟踪一个块。GPU 0 发送块 0，也就是它的块 r。GPU 1 把它加上，而对 GPU 1 来说，同一块是 r − 1。</translation>
    </message>
    <message>
        <source>Three sends that add take a chunk past all four GPUs: chunk r, then r − 1, then r − 2.</source>
        <translation>三次相加的发送让一个块经过全部四块 GPU：块 r，然后 r − 1，再 r − 2。</translation>
    </message>
    <message>
        <source>Each GPU now has one finished sum, which is its chunk r − 3. Pass it on with three sends that copy. After r − 3 comes r again.</source>
        <translation>现在每块 GPU 有一个算完的总和，即它的块 r − 3。用三次复制的发送把它传下去。r − 3 之后又是 r。</translation>
    </message>
    <message>
        <source>Drop the optimizer&apos;s copies</source>
        <translation>去掉优化器状态的副本</translation>
    </message>
    <message>
        <source>Each GPU now keeps the optimizer state of one row of each layer, so it can update only that row. This is ZeRO-1. All four still have to end with all the new weights, and may send no more than before.</source>
        <translation>现在每块 GPU 只保存每层一行的优化器状态，因此只能更新这一行。这就是 ZeRO-1。四块 GPU 最后仍须拥有全部新权重，且发送量不得超过之前。</translation>
    </message>
    <message>
        <source>After the update, each GPU has one new row and three old ones. It has to get the others from their owners.</source>
        <translation>更新之后，每块 GPU 有一行新的和三行旧的。它必须从各自的所有者那里取得其他行。</translation>
    </message>
    <message>
        <source>An all-gather of the weights after each update does that, but now the traffic is too high.</source>
        <translation>每次更新后对权重做 All-Gather 就能做到，但这样通信量太大。</translation>
    </message>
    <message>
        <source>A GPU needs the summed gradients of its own row only. A reduce-scatter gives just that, for half the traffic of an all-reduce.</source>
        <translation>GPU 只需要自己那一行的梯度总和。Reduce-Scatter 正好给出它，通信量是 All-Reduce 的一半。</translation>
    </message>
    <message>
        <source>Drop the gradients&apos; copies</source>
        <translation>去掉梯度的副本</translation>
    </message>
    <message>
        <source>Each GPU now starts with only its own row of the gradients as well. This is ZeRO-2. A backward pass still makes all four rows of its layer&apos;s gradients, and there is room for one such layer at a time.</source>
        <translation>现在每块 GPU 开始时也只有自己那一行梯度。这就是 ZeRO-2。反向传播仍会产生该层全部四行梯度，而空间一次只够放一层。</translation>
    </message>
    <message>
        <source>Once a layer&apos;s gradients are reduce-scattered, three of the four rows are of no more use to a GPU.</source>
        <translation>一层的梯度做完 Reduce-Scatter 后，四行中有三行对 GPU 就没用了。</translation>
    </message>
    <message>
        <source>Free the gradients of layer 2 after their reduce-scatter, and before the backward pass of layer 1.</source>
        <translation>在 Reduce-Scatter 之后、第 1 层反向之前，释放第 2 层的梯度。</translation>
    </message>
    <message>
        <source>A model that no GPU can hold</source>
        <translation>任何一块 GPU 都放不下的模型</translation>
    </message>
    <message>
        <source>Each GPU now holds one row of everything, weights included: 24 numbers. This is ZeRO-3. A pass needs all rows of its layer&apos;s weights, and a backward pass makes all rows of its gradients. Each of those takes 12 numbers more. End the step with no borrowed weights.</source>
        <translation>现在每块 GPU 每样只保存一行，权重也不例外：共 24 个数。这就是 ZeRO-3。一次传播需要该层权重的所有行，反向传播还会产生梯度的所有行，各多占 12 个数。这一步结束时不能留有借来的权重。</translation>
    </message>
    <message>
        <source>All-gather a layer&apos;s weights before a forward or backward pass that needs them.</source>
        <translation>在需要某层权重的前向或反向之前，先对它做 All-Gather。</translation>
    </message>
    <message>
        <source>A backward pass has room for its own layer&apos;s weights and gradients, and nothing else. Free the weights of layer 1 after its forward pass, and gather them again later.</source>
        <translation>反向传播的空间只够放本层的权重和梯度。在第 1 层前向之后释放它的权重，稍后再收集。</translation>
    </message>
    <message>
        <source>Free the weights of each layer after its backward pass. Layer 2 is needed again straight after its forward pass, so keep it until then.</source>
        <translation>每层反向之后释放它的权重。第 2 层前向之后马上又要用到，所以保留到那时。</translation>
    </message>
    <message>
        <source>The same, sooner</source>
        <translation>同样的事，更快完成</translation>
    </message>
    <message>
        <source>This ZeRO-3 step is right, but every transfer keeps the GPUs waiting. Fetch weights ahead and send gradients behind, without needing more memory. A link does one transfer at a time, in the order of the cards.</source>
        <translation>这个 ZeRO-3 步骤是对的，但每次传输都让 GPU 等待。请提前取权重、随后发梯度，且不多用显存。链路一次只做一个传输，顺序与卡片相同。</translation>
    </message>
    <message>
        <source>Going forward there are no gradients yet, so there is room for both layers&apos; weights.</source>
        <translation>前向时还没有梯度，所以放得下两层的权重。</translation>
    </message>
    <message>
        <source>Gather the weights of layer 2 before the forward pass of layer 1.</source>
        <translation>在第 1 层前向之前收集第 2 层的权重。</translation>
    </message>
    <message>
        <source>Going back, the next pass waits for its weights, but not for the gradients. Gather the weights of layer 1 before the reduce-scatter of layer 2.</source>
        <translation>反向时，下一次传播要等它的权重，但不必等梯度。在第 2 层的 Reduce-Scatter 之前收集第 1 层的权重。</translation>
    </message>
    <message>
        <source>Cut a pair of layers</source>
        <translation>切分一对层</translation>
    </message>
    <message>
        <source>Two GPUs share each layer. Each has half the rows of layers 1 and 3, and half the columns of layers 2 and 4. Some passes therefore give only a part of every sum. Add up just those, with three all-reduces.</source>
        <translation>两块 GPU 分担每一层。每块有第 1、3 层一半的行，以及第 2、4 层一半的列。因此有些传播只给出每个和的一部分。请用三次 All-Reduce，只把这些加起来。</translation>
    </message>
    <message>
        <source>Half the rows give half of the activations, finished. That is just the half that the next layer&apos;s columns take.</source>
        <translation>一半的行给出一半已算完的激活值。这正是下一层的列所需要的那一半。</translation>
    </message>
    <message>
        <source>Half the columns give a part of every activation. All-reduce the activations of layers 2 and 4.</source>
        <translation>一半的列给出每个激活值的一部分。对第 2 层和第 4 层的激活值做 All-Reduce。</translation>
    </message>
    <message>
        <source>Going back it is the other way round: layer 3 gives a part of every error. So does layer 1, but no layer here takes its errors.</source>
        <translation>反向时正好相反：第 3 层给出每个误差的一部分。第 1 层也是，但这里没有哪一层要用它的误差。</translation>
    </message>
    <message>
        <source>Order a pipeline&apos;s passes</source>
        <translation>排好流水线的各次传播</translation>
    </message>
    <message>
        <source>Three stages have a layer each, and each pass sends its result on by itself. A stage keeps 4 numbers for each micro-batch until its backward pass, and has room for three. Reorder the passes without losing time.</source>
        <translation>三个阶段各有一层，每次传播会自动把结果发出去。每个阶段为每个微批次保存 4 个数直到其反向，而空间只够三个。请重排各次传播，且不多花时间。</translation>
    </message>
    <message>
        <source>A stage has to finish the backward pass of micro-batch 1 before it starts a fourth forward pass.</source>
        <translation>一个阶段必须先完成微批次 1 的反向，才能开始第四次前向。</translation>
    </message>
    <message>
        <source>The last stage can go backward straight after each forward pass.</source>
        <translation>最后一个阶段可以在每次前向之后立刻反向。</translation>
    </message>
    <message>
        <source>Start stage 1 with three forward passes, stage 2 with two and stage 3 with one. Then take turns: one backward, one forward. This is 1F1B.</source>
        <translation>阶段 1 先做三次前向，阶段 2 两次，阶段 3 一次。然后轮流：一次反向，一次前向。这就是 1F1B。</translation>
    </message>
    <message>
        <source>Fill the pipeline&apos;s gaps</source>
        <translation>填补流水线的空隙</translation>
    </message>
    <message>
        <source>Each backward pass is now two cards. The stage before waits only for the input&apos;s half, so the weights&apos; half can be put off to a time when the GPU would stand idle. Until then, the activations have to stay.</source>
        <translation>现在每次反向是两张卡片。前一阶段只等输入的那一半，所以权重的那一半可以推迟到 GPU 空闲的时候。在那之前，激活值必须保留。</translation>
    </message>
    <message>
        <source>The last stage works without a break, so the step ends when its last errors have gone all the way back. Get them sent sooner.</source>
        <translation>最后一个阶段不停地工作，所以它最后的误差一路传回时这一步才结束。让它们早点发出。</translation>
    </message>
    <message>
        <source>Find the bug: a job that hangs</source>
        <translation>找错：卡住的作业</translation>
    </message>
    <message>
        <source>Each of these two stages has a program that looks right by itself. Together they never finish, and a real job would report nothing until it timed out. Find out who waits for whom, and mend it.</source>
        <translation>这两个阶段的程序单独看都没问题。合在一起却永远完不成，真实的作业在超时之前什么也不会报告。请找出谁在等谁，并修好它。</translation>
    </message>
    <message>
        <source>Stage 2 wants both micro-batches before it sends any errors. What does stage 1 want before it sends the second?</source>
        <translation>阶段 2 要拿到两个微批次才发送误差。阶段 1 在发送第二个之前要等什么？</translation>
    </message>
    <message>
        <source>Let stage 1 run forward and send both micro-batches before its first backward pass.</source>
        <translation>让阶段 1 在第一次反向之前，先前向并发送两个微批次。</translation>
    </message>
    <message>
        <source>Find the bug: a quiet one</source>
        <translation>找错：悄无声息的错误</translation>
    </message>
    <message>
        <source>Two replicas add up the gradients of two micro-batches before they update. Nothing crashes, and the replicas agree to the last digit. Yet the model learns something else than it would on one GPU.</source>
        <translation>两个副本在更新之前累加两个微批次的梯度。没有崩溃，两个副本每一位都一致。但模型学到的与在一块 GPU 上不同。</translation>
    </message>
    <message>
        <source>A backward pass adds to the gradients that are already there. What is there after the first micro-batch?</source>
        <translation>反向传播会加到已有的梯度上。第一个微批次之后，那里有什么？</translation>
    </message>
    <message>
        <source>The second all-reduce adds the first one&apos;s sum to itself. All-reduce only once, after the last micro-batch.</source>
        <translation>第二次 All-Reduce 把第一次的总和又加到了它自己上。只在最后一个微批次之后做一次。</translation>
    </message>
    <message>
        <source>On stage 3, do the weights&apos; half of micro-batch 1 just before the fourth forward pass, and the other three at the end.</source>
        <translation>在阶段 3，把微批次 1 的权重那一半放在第四次前向之前，其余三个放到最后。</translation>
    </message>
    <message>
        <source>On stage 2, put each weights&apos; half after the next micro-batch&apos;s input half.</source>
        <translation>在阶段 2，把每个权重的那一半放到下一个微批次的输入那一半之后。</translation>
    </message>
</context>
<context>
    <name>PuzzlesSheet</name>
    <message>
        <source>All puzzles</source>
        <translation>全部谜题</translation>
    </message>
    <message>
        <source>Start this one over</source>
        <translation>重新开始这道题</translation>
    </message>
    <message>
        <source>Open a puzzle…</source>
        <translation>打开谜题…</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>Not asked</source>
        <translation>未提问</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Next question</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Your answer, in %1</source>
        <translation>你的答案，单位为 %1</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>A number, or arithmetic</source>
        <translation>一个数或算式</translation>
    </message>
</context>
<context>
    <name>QuizPanel</name>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>See the results</source>
        <translation>查看结果</translation>
    </message>
</context>
<context>
    <name>RankedCard</name>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Cancel the search</source>
        <translation>取消搜索</translation>
    </message>
    <message>
        <source>fastest first</source>
        <translation>由快到慢</translation>
    </message>
    <message>
        <source>Variations…</source>
        <translation>变体…</translation>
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
        <translation>%1。按右方向键逐列朗读，按 Enter 列出变体</translation>
    </message>
</context>
<context>
    <name>RanksFigure</name>
    <message>
        <source>Diagram of the layout</source>
        <translation>并行方案示意图</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>阶段 %1</translation>
    </message>
    <message>
        <source>stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Replica %L1</source>
        <translation>副本 %L1</translation>
    </message>
    <message>
        <source>%1 replicas like these.</source>
        <translation>%1同样的副本。</translation>
    </message>
    <message>
        <source>%1 stages like these.</source>
        <translation>%1同样的阶段。</translation>
    </message>
    <message>
        <source>GPUs %L1–%L2</source>
        <translation>GPU %L1–%L2</translation>
    </message>
</context>
<context>
    <name>ReadCard</name>
    <message>
        <source>What was read</source>
        <translation>读到的内容</translation>
    </message>
    <message>
        <source>No setting was read.</source>
        <translation>没有读到任何设置。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>%1: %2. From: %3.</source>
        <translation>%1：%2。来源：%3。</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>显示全部 %1 项</translation>
    </message>
</context>
<context>
    <name>RealSizeCard</name>
    <message>
        <source>At real size</source>
        <translation>真实规模</translation>
    </message>
</context>
<context>
    <name>RecordsCard</name>
    <message>
        <source>Results and rounds</source>
        <translation>成绩和轮次</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Open the latest</source>
        <translation>打开最近一项</translation>
    </message>
    <message>
        <source>List all (%L1)…</source>
        <translation>列出全部（%L1）…</translation>
    </message>
</context>
<context>
    <name>RecordsSheet</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Your results and unfinished rounds stay on this computer until you discard them.</source>
        <translation>你的成绩和未完成的轮次会保留在本机，直到你丢弃为止。</translation>
    </message>
    <message>
        <source>Results and rounds</source>
        <translation>成绩和轮次</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Dismiss the message</source>
        <translation>关闭此消息</translation>
    </message>
</context>
<context>
    <name>ReplicaFigure</name>
    <message>
        <source>Diagram of the replicas</source>
        <translation>副本示意图</translation>
    </message>
    <message>
        <source>%1 like these.</source>
        <translation>%1与此相同。</translation>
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
        <translation>超出 %1 的部分，留给激活值</translation>
    </message>
    <message>
        <source>Kept back</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>replicas average their gradients</source>
        <translation>各副本对梯度求平均</translation>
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
        <translation>三个问题引出五种策略之一。可以直接评估，也可以自己逐步推演。</translation>
    </message>
    <message>
        <source>Each &quot;no&quot; rules out the simpler strategies.</source>
        <translation>每回答一次“否”，就排除更简单的策略。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Nothing to evaluate yet</source>
        <translation>还没有可评估的内容</translation>
    </message>
    <message>
        <source>Open in Plan</source>
        <translation>在“规划”中打开</translation>
    </message>
</context>
<context>
    <name>ResultsView</name>
    <message>
        <source>Results</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Your first answers</source>
        <translation>你的首次作答</translation>
    </message>
    <message>
        <source>Your name, for the file to hand in</source>
        <translation>你的姓名（写入要提交的文件）</translation>
    </message>
    <message>
        <source>Save the result…</source>
        <translation>保存成绩…</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Back to the lessons</source>
        <translation>返回课程列表</translation>
    </message>
    <message>
        <source>Puzzle: %1</source>
        <translation>谜题：%1</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>下一轮</translation>
    </message>
</context>
<context>
    <name>RingCard</name>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>This is the start.</source>
        <translation>这已是起点。</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back to the pass</source>
        <translation>返回前向传播</translation>
    </message>
    <message>
        <source>The ring has finished.</source>
        <translation>环已结束。</translation>
    </message>
</context>
<context>
    <name>RingFigure</name>
    <message>
        <source>The all-reduce as a ring</source>
        <translation>环形 All-Reduce</translation>
    </message>
    <message>
        <source>Bytes sent</source>
        <translation>已发送字节</translation>
    </message>
    <message>
        <source>Just received</source>
        <translation>刚收到</translation>
    </message>
    <message>
        <source>Finished: the sum of all partials</source>
        <translation>已完成：所有部分和的总和</translation>
    </message>
</context>
<context>
    <name>RoundHeading</name>
    <message numerus="yes">
        <source>%1. %Ln right so far.</source>
        <translation>
            <numerusform>%1。目前答对 %Ln 题。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouterTable</name>
    <message>
        <source>each token&apos;s score for each expert</source>
        <translation>每个 token 对每个专家的分数</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Expert %1</source>
        <translation>专家 %1</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>A row for each token. Right goes through its scores.</source>
        <translation>每个 token 一行。向右键浏览它的分数。</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token 数</translation>
    </message>
</context>
<context>
    <name>RowList</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>RunCard</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>图示</translation>
    </message>
    <message>
        <source>The answer shows here once you have given yours.</source>
        <translation>作答后，答案会显示在这里。</translation>
    </message>
    <message>
        <source>Reshuffle</source>
        <translation>换一组数</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前向</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Model…</source>
        <translation>模型…</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Hide the code</source>
        <translation>隐藏代码</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>显示代码</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一道谜题</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Change this run</source>
        <translation>修改这次运行</translation>
    </message>
</context>
<context>
    <name>RunFigure</name>
    <message>
        <source>This is hidden until you have answered.</source>
        <translation>作答之前，此处不显示。</translation>
    </message>
</context>
<context>
    <name>RunTransport</name>
    <message>
        <source>Playback</source>
        <translation>播放控制</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>The run has not started.</source>
        <translation>运行尚未开始。</translation>
    </message>
    <message>
        <source>The run is over.</source>
        <translation>运行已结束。</translation>
    </message>
</context>
<context>
    <name>RunningSums</name>
    <message>
        <source>its running sums</source>
        <translation>它的累计和</translation>
    </message>
    <message>
        <source>Token %1</source>
        <translation>Token %1</translation>
    </message>
    <message>
        <source>Numerator</source>
        <translation>分子</translation>
    </message>
    <message>
        <source>Num.</source>
        <translation>分子</translation>
    </message>
    <message>
        <source>Denominator</source>
        <translation>分母</translation>
    </message>
    <message>
        <source>Denom.</source>
        <translation>分母</translation>
    </message>
</context>
<context>
    <name>RunsSheet</name>
    <message>
        <source>Measured runs</source>
        <translation>实测运行</translation>
    </message>
    <message>
        <source>Kinds of job</source>
        <translation>作业类型</translation>
    </message>
    <message>
        <source>Each error in time comes from estimates that were made without the run&apos;s own model, and the likely range holds four runs in five. The errors in memory had no such test, so expect more on other models. For a job that no runs back, the range is an assumed 30% either way. The manual&apos;s page “How it was checked” names the sources.</source>
        <translation>每项时间误差都来自不使用该次运行所属模型拟合出的估算，五分之四的运行落在可能范围之内。显存误差没有经过这样的检验，所以用于其他模型时可能更大。对于没有实测支持的作业，范围假定为上下各 30%。手册中的“How it was checked”一页列出了数据来源。</translation>
    </message>
</context>
<context>
    <name>SampleRows</name>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
</context>
<context>
    <name>ScalingFigure</name>
    <message>
        <source>Time and cost by GPU count</source>
        <translation>各 GPU 数量下的时间与成本</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Time to finish</source>
        <translation>完成用时</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
</context>
<context>
    <name>ScenarioFields</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>GPU count</source>
        <translation>GPU 数量</translation>
    </message>
    <message>
        <source>GPU type: %1</source>
        <translation>GPU 型号：%1</translation>
    </message>
</context>
<context>
    <name>ScoreGrid</name>
    <message>
        <source>2 to the power of query × key</source>
        <translation>2 的（查询 × 键）次方</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>键</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>A row for each token: its running sums, and then its score against each key.</source>
        <translation>每个 token 一行：先是它的累计和，再是它对每个键的分数。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>To come</source>
        <translation>尚未计算</translation>
    </message>
    <message>
        <source>Hatched: masked</source>
        <translation>斜线：被掩码</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
</context>
<context>
    <name>ScoresSheet</name>
    <message>
        <source>Your scores</source>
        <translation>你的成绩</translation>
    </message>
    <message>
        <source>Clear progress…</source>
        <translation>清除进度…</translation>
    </message>
</context>
<context>
    <name>SelfCheckSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Self-check</source>
        <translation>自测</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Save as a sheet…</source>
        <translation>保存为练习卷…</translation>
    </message>
    <message>
        <source>Save the answer key…</source>
        <translation>保存参考答案…</translation>
    </message>
    <message>
        <source>Fresh exercises on one topic, or one from each. A class with the same topic and round gets the same ones.</source>
        <translation>某个主题的新练习，或每个主题各一题。主题和轮次相同时，全班得到同样的题目。</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>新的一轮</translation>
    </message>
</context>
<context>
    <name>ServerCommandSheet</name>
    <message>
        <source>The command for your server</source>
        <translation>服务器的启动命令</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>ServingCard</name>
    <message>
        <source>Answer</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Get the command…</source>
        <translation>获取命令…</translation>
    </message>
</context>
<context>
    <name>ServingResults</name>
    <message>
        <source>the quickest answer first</source>
        <translation>回答最快的在前</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>What fills the GPU</source>
        <translation>显存的构成</translation>
    </message>
    <message>
        <source>More users, slower answers</source>
        <translation>用户越多，回答越慢</translation>
    </message>
    <message>
        <source>Trade-off</source>
        <translation>权衡</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
</context>
<context>
    <name>SetAsideSheet</name>
    <message>
        <source>Bring it back</source>
        <translation>取回</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>Work that made way for a slide, a lesson or another workspace stays here until you discard it.</source>
        <translation>为幻灯片、课程或其他工作区让位的工作会留在这里，直到你丢弃它。</translation>
    </message>
</context>
<context>
    <name>SettingPage</name>
    <message>
        <source>Save your own copy first, since marking needs it.</source>
        <translation>请先保存教师版，批改时需要它。</translation>
    </message>
    <message>
        <source>Add a question.</source>
        <translation>请添加一道题。</translation>
    </message>
    <message>
        <source>Your copy is saved.</source>
        <translation>教师版已保存。</translation>
    </message>
    <message>
        <source>Set homework</source>
        <translation>布置作业</translation>
    </message>
    <message>
        <source>Save your copy…</source>
        <translation>保存教师版…</translation>
    </message>
    <message>
        <source>Save the students&apos; copy…</source>
        <translation>保存学生版…</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Hand-ins go by it</source>
        <translation>答卷以此为准</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Add exercises…</source>
        <translation>添加练习…</translation>
    </message>
    <message>
        <source>Add a puzzle…</source>
        <translation>添加谜题…</translation>
    </message>
    <message>
        <source>Write a question</source>
        <translation>自己出题</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>No questions yet</source>
        <translation>还没有题目</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>This is the first.</source>
        <translation>这是第一个。</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>This is the last.</source>
        <translation>这是最后一个。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Exercises give each student numbers of their own. Puzzles and your own questions are the same for all. Each counts for one point.</source>
        <translation>练习会给每名学生不同的数字。谜题和你自己出的题对所有人都一样。每题一分。</translation>
    </message>
    <message>
        <source>Save a page for one student…</source>
        <translation>为一名学生保存网页…</translation>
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
        <translation>ZeRO 分片示意图</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>完整复制</translation>
    </message>
    <message>
        <source>each GPU keeps one slice in %L1</source>
        <translation>每块 GPU 保存 %L1 个切片中的一个</translation>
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
        <translation>%1与此相同。</translation>
    </message>
    <message>
        <source>GPU %L1</source>
        <translation>GPU %L1</translation>
    </message>
    <message>
        <source>Per GPU</source>
        <translation>每块 GPU</translation>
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
        <translation>粘贴的内容</translation>
    </message>
    <message>
        <source>For %1 on %2. Add your optimizer and scheduler.</source>
        <translation>适用于 %1，使用 %2。请补上优化器和学习率调度器。</translation>
    </message>
    <message>
        <source>Recompute is set in code: turn on the model&apos;s gradient checkpointing.</source>
        <translation>重计算在代码中设置：请开启模型的梯度检查点（gradient checkpointing）。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The model is only a size, so its shape is a typical one. Open its config.json.</source>
        <translation>此模型只给出了规模，所以采用的是典型结构。请打开它的 config.json。</translation>
    </message>
    <message>
        <source>GPU type</source>
        <translation>GPU 型号</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>GPUs on NVLink</source>
        <translation>NVLink 互连的 GPU 数</translation>
    </message>
    <message>
        <source>GPUs per node</source>
        <translation>每节点 GPU 数</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Link matrix</source>
        <translation>链路矩阵</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Your answer:</source>
        <translation>你的答案：</translation>
    </message>
    <message>
        <source>Answer: %1.</source>
        <translation>答案：%1。</translation>
    </message>
    <message>
        <source>Answer %1: %2.</source>
        <translation>答案 %1：%2。</translation>
    </message>
    <message>
        <source>Answer key to self-check %1</source>
        <translation>自测 %1 的参考答案</translation>
    </message>
    <message>
        <source>Self-check %1</source>
        <translation>自测 %1</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this translation&apos;s language</comment>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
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
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>edit %1</source>
        <translation>第 %1 项编辑</translation>
    </message>
    <message>
        <source>file %1</source>
        <translation>文件 %1</translation>
    </message>
    <message>
        <source>cluster %1</source>
        <translation>集群 %1</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%1 乘 %2</translation>
    </message>
    <message>
        <source>, plus </source>
        <translation>，加 </translation>
    </message>
    <message>
        <source>GPU %1, row %2</source>
        <translation>GPU %1，第 %2 行</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Partials</source>
        <translation>部分和</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1, on GPU %2</source>
        <translation>%1，位于 GPU %2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>It is the larger of 0 and %1.</source>
        <translation>它是 0 和 %1 中的较大者。</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>它等于 %1。</translation>
    </message>
    <message>
        <source>It is %1: one partial from each GPU.</source>
        <translation>它等于 %1：每块 GPU 各提供一个部分和。</translation>
    </message>
    <message>
        <source>Unsharded, it is %1.</source>
        <translation>不分片时，它等于 %1。</translation>
    </message>
    <message>
        <source>a port of %1 Gb/s</source>
        <translation>一个 %1 Gb/s 的端口</translation>
    </message>
    <message>
        <source>No two GPUs have a fast link between them.</source>
        <translation>任意两块 GPU 之间都没有高速链路。</translation>
    </message>
    <message>
        <source>GPUs %1</source>
        <translation>GPU %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 joins %Ln group(s): %2.</source>
        <translation>
            <numerusform>%1 连成 %Ln 个组：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>At most %1 all have a link to one another, such as GPUs %2.</source>
        <translation>两两直连的 GPU 最多有 %1 块，例如 GPU %2。</translation>
    </message>
    <message>
        <source>The largest TP that stays on fast links is %1.</source>
        <translation>只走高速链路的最大 TP 为 %1。</translation>
    </message>
    <message>
        <source>Some GPUs reach one another only across the CPU sockets.</source>
        <translation>有些 GPU 之间只能跨 CPU 插槽通信。</translation>
    </message>
    <message>
        <source>TP across them would run at about %1, against %2 inside a group.</source>
        <translation>跨插槽做 TP 的带宽约为 %1，而组内为 %2。</translation>
    </message>
    <message>
        <source>No port is active.</source>
        <translation>没有处于活动状态的端口。</translation>
    </message>
    <message numerus="yes">
        <source>A node trains over %Ln port(s) of %1 Gb/s: %2 Gb/s, or %3 one way.</source>
        <translation>
            <numerusform>每个节点通过 %Ln 个 %1 Gb/s 的端口训练：共 %2 Gb/s，即单向 %3。</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out, as slower or not InfiniBand: %1.</source>
        <translation>因速度较慢或不是 InfiniBand 而未计入：%1。</translation>
    </message>
    <message>
        <source>Not active: %1.</source>
        <translation>未处于活动状态：%1。</translation>
    </message>
    <message numerus="yes">
        <source>The cluster has %Ln node(s).</source>
        <translation>
            <numerusform>集群有 %Ln 个节点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fabric has %Ln host adapter(s).</source>
        <translation>
            <numerusform>网络中有 %Ln 个主机适配器。</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaf switches, which the nodes plug into: %1 of %2.</source>
        <translation>连接主机的交换机（叶交换机）：%2 台中有 %1 台。</translation>
    </message>
    <message>
        <source>No leaf is oversubscribed.</source>
        <translation>所有叶交换机都没有带宽收敛。</translation>
    </message>
    <message>
        <source>The most oversubscribed leaf, %1, has %2 times as much bandwidth to its hosts as upward.</source>
        <translation>收敛比最高的叶交换机是 %1，它连向主机的带宽是上行带宽的 %2 倍。</translation>
    </message>
    <message>
        <source>Some GPU rows are missing. They are assumed to be like the rows given.</source>
        <translation>缺少部分 GPU 行。假定它们与已给出的行类似。</translation>
    </message>
    <message>
        <source>Some NIC rows are missing. The GPU rows are enough for a layout.</source>
        <translation>缺少部分网卡行。仅凭 GPU 行已足以确定方案。</translation>
    </message>
    <message>
        <source>Some NIC cells differ from their mirror image. The first of each pair is used.</source>
        <translation>部分网卡单元格与其对称位置不一致。每一对都采用第一个。</translation>
    </message>
    <message>
        <source>There is more than one matrix. The first is used.</source>
        <translation>矩阵不止一个。采用第一个。</translation>
    </message>
    <message>
        <source>The XML names no NVLink or XGMI between GPUs, which does not mean that there is none. Add the output of nvidia-smi topo -m to find out.</source>
        <translation>XML 中没有列出 GPU 之间的 NVLink 或 XGMI，但这不代表没有。可用 nvidia-smi topo -m 查看。</translation>
    </message>
    <message>
        <source>The XML does not say which of its devices are GPUs. Add the output of nvidia-smi topo -m to find out.</source>
        <translation>XML 没有说明哪些设备是 GPU。可用 nvidia-smi topo -m 查看。</translation>
    </message>
    <message>
        <source>The ports&apos; state is unknown, so all are assumed to be active. Add the output of ibstat to find out.</source>
        <translation>端口状态未知，因此假定全部处于活动状态。可用 ibstat 查看。</translation>
    </message>
    <message>
        <source>Some ports are listed more than once. Each counts once.</source>
        <translation>有些端口被重复列出。每个只计一次。</translation>
    </message>
    <message>
        <source>ip link gives no speeds. Add the output of ibstat for them.</source>
        <translation>ip link 不提供速率。ibstat 会提供。</translation>
    </message>
    <message>
        <source>The two ends of some cables give different speeds. The lower is used.</source>
        <translation>有些线缆两端的速率不一致。采用较低的一个。</translation>
    </message>
    <message>
        <source>Some cables lead to devices that have no record, so the fabric may be cut off.</source>
        <translation>有些线缆连向没有记录的设备，网络信息可能不完整。</translation>
    </message>
    <message>
        <source>There is more than one description of the network. The first is used.</source>
        <translation>网络描述不止一份。采用第一份。</translation>
    </message>
    <message>
        <source>The GPUs are of different types. All are assumed to be like the first.</source>
        <translation>GPU 的型号不一致。假定全部与第一块相同。</translation>
    </message>
    <message>
        <source>The GPU list and the topology count the GPUs differently. The topology is used.</source>
        <translation>GPU 列表与拓扑中的 GPU 数量不一致。以拓扑为准。</translation>
    </message>
    <message>
        <source>Every path is PHB, as in a virtual machine, which hides the real ones.</source>
        <translation>所有路径都是 PHB，这常见于虚拟机，真实路径被隐藏了。</translation>
    </message>
    <message>
        <source>Four GPUs on NV18 may be one tray of a larger NVLink domain, such as the 72 of a GB200 rack.</source>
        <translation>以 NV18 互连的四块 GPU 可能只是更大 NVLink 域中的一个托盘，例如含 72 块 GPU 的 GB200 机柜。</translation>
    </message>
    <message>
        <source>The groups differ in size. Layouts assume that every TP group gets the largest.</source>
        <translation>各组大小不一。方案假定每个 TP 组都能用上最大的组。</translation>
    </message>
    <message>
        <source>The links are too tangled to search fully, so a larger group of fully linked GPUs may exist.</source>
        <translation>链路过于复杂，无法穷尽搜索，因此可能存在更大的全互连组。</translation>
    </message>
    <message>
        <source>A node has %1 × %2.</source>
        <translation>每个节点有 %1 × %2。</translation>
    </message>
    <message>
        <source>A node has %1.</source>
        <translation>每个节点有 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Each node has %Ln network card(s), or NICs.</source>
        <translation>
            <numerusform>每个节点有 %Ln 张网卡（NIC）。</numerusform>
        </translation>
    </message>
    <message>
        <source>These GPUs have no NIC on their own CPU socket: %1.</source>
        <translation>这些 GPU 到任何网卡都要跨插槽：%1。</translation>
    </message>
    <message>
        <source>this is not a lesson, which has &quot;format&quot;: &quot;shardwise-lesson&quot;.</source>
        <translation>这不是课程文件，课程文件应含有 &quot;format&quot;: &quot;shardwise-lesson&quot;。</translation>
    </message>
    <message>
        <source>this is not a Shardwise workspace.</source>
        <translation>这不是 Shardwise 工作区。</translation>
    </message>
    <message>
        <source>it has format version %1, and this Shardwise reads up to %2. Open it with a newer Shardwise.</source>
        <translation>它的格式版本为 %1，而当前 Shardwise 最高支持 %2。请用更新的 Shardwise 打开。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or empty.</source>
        <translation>“%1”缺失或为空。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text, in double quotes.</source>
        <translation>“%1”必须是文本，用双引号括起。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list, in square brackets.</source>
        <translation>“%1”必须是列表，用方括号括起。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object, in curly braces.</source>
        <translation>“%1”必须是对象，用花括号括起。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have at most %2 entries.</source>
        <translation>“%1”最多只能有 %2 项。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have at most %2 characters.</source>
        <translation>“%1”最多只能有 %2 个字符。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key here. The keys are %2.</source>
        <translation>“%1”不是此处可用的键。可用的键有 %2。</translation>
    </message>
    <message>
        <source>there is no fact called &quot;%1&quot;. The manual&apos;s page on writing lessons lists them.</source>
        <translation>没有名为“%1”的事实项。手册中关于编写课程的页面列出了所有事实项。</translation>
    </message>
    <message>
        <source>the fact &quot;%1&quot; has no value here. Check that the model fits, and that a cluster is set if it is about one.</source>
        <translation>事实项“%1”在此处没有值。请确认模型放得下；若它与集群有关，还请确认已设置集群。</translation>
    </message>
    <message>
        <source>the answer &quot;%1&quot; is not a number, so the question needs &quot;options&quot;.</source>
        <translation>答案“%1”不是数字，所以该问题需要 &quot;options&quot;。</translation>
    </message>
    <message>
        <source>exactly one option must be the answer, &quot;%1&quot;, but %2 are.</source>
        <translation>必须恰有一个选项是答案“%1”，但现在有 %2 个。</translation>
    </message>
    <message>
        <source>it cannot be written (%1).</source>
        <translation>无法写入（%1）。</translation>
    </message>
    <message>
        <source>there is no such file or folder.</source>
        <translation>没有这个文件或文件夹。</translation>
    </message>
    <message>
        <source>this folder has no config.json.</source>
        <translation>此文件夹中没有 config.json。</translation>
    </message>
    <message>
        <source>it is empty.</source>
        <translation>内容为空。</translation>
    </message>
    <message>
        <source>it cannot be read (%1).</source>
        <translation>无法读取（%1）。</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB.</source>
        <translation>大小超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>this is a weights file. Open the config.json beside it.</source>
        <translation>这是权重文件。请打开同一目录下的 config.json。</translation>
    </message>
    <message>
        <source>this is an index of weights files. Open the config.json beside it.</source>
        <translation>这是权重文件的索引。请打开同一目录下的 config.json。</translation>
    </message>
    <message>
        <source>this describes a fine-tuning adapter. Open the base model&apos;s config.json.</source>
        <translation>这描述的是微调适配器。请打开基座模型的 config.json。</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer to a large file, such as weights. Open the config.json beside it.</source>
        <translation>这是指向权重等大文件的 Git LFS 指针。请打开同一目录下的 config.json。</translation>
    </message>
    <message>
        <source>this is a web page. Download the raw file instead.</source>
        <translation>这是网页。请改为下载原始文件。</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON (%2).</source>
        <translation>第 %1 行不是有效的 JSON（%2）。</translation>
    </message>
    <message>
        <source>it should be one JSON object, in curly braces.</source>
        <translation>内容应为一个 JSON 对象，用花括号括起。</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing or null. A model&apos;s config.json needs it.</source>
        <translation>键“%1”缺失或为 null。模型的 config.json 必须有此键。</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>介于 %1 和 %2 之间的整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>介于 %1 和 %2 之间的数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2, not %3.</source>
        <translation>“%1”必须是%2，而不是 %3。</translation>
    </message>
    <message>
        <source>give %1.</source>
        <translation>请输入%1。</translation>
    </message>
    <message>
        <source>give %1, not &quot;%2&quot;.</source>
        <translation>请输入%1，而不是“%2”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, not %2.</source>
        <translation>“%1”必须是 true 或 false，而不是 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of layer numbers, not %2.</source>
        <translation>“%1”必须是层编号的列表，而不是 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2)</source>
        <translation>“%1”（%2）</translation>
    </message>
    <message>
        <source>%1 must be a multiple of %2.</source>
        <translation>%1 必须是 %2 的倍数。</translation>
    </message>
    <message>
        <source>%1 cannot be more than %2.</source>
        <translation>%1 不能大于 %2。</translation>
    </message>
    <message>
        <source>&quot;is_encoder_decoder&quot; is true, and Shardwise reads decoder-only models.</source>
        <translation>&quot;is_encoder_decoder&quot; 为 true，而 Shardwise 只能读取仅含解码器的模型。</translation>
    </message>
    <message>
        <source>a model must have from %1 to %2 parameters</source>
        <translation>模型的参数量必须介于 %1 和 %2 之间</translation>
    </message>
    <message>
        <source>%1; this one is larger.</source>
        <translation>%1；此模型超出了上限。</translation>
    </message>
    <message>
        <source>%1; this one has %2.</source>
        <translation>%1；此模型有 %2 个参数。</translation>
    </message>
    <message>
        <source>a size needs a unit: M, B or T, as in 350M or 7B.</source>
        <translation>规模需要带单位 M、B 或 T，例如 350M 或 7B。</translation>
    </message>
    <message>
        <source>that comma could mark thousands or decimals. Write 1500M or 1.5B.</source>
        <translation>这个逗号既可能是千位分隔符，也可能是小数点。请写成 1500M 或 1.5B。</translation>
    </message>
    <message>
        <source>this GPU is not in the catalogue, which has %1.</source>
        <translation>型号目录中没有这款 GPU。目录中有 %1。</translation>
    </message>
    <message>
        <source>the catalogue has a GPU of this name. Give yours another.</source>
        <translation>型号目录中已有同名的 GPU。请另取一个名称。</translation>
    </message>
    <message>
        <source>give one of %1, not &quot;%2&quot;.</source>
        <translation>请从 %1 中选择一个，而不是“%2”。</translation>
    </message>
    <message>
        <source>it is missing, and no --cluster file provides it.</source>
        <translation>缺少此项，也没有 --cluster 文件提供它。</translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot share %Ln row(s): each needs at least one.</source>
        <translation>
            <numerusform>%1 无法分配 %Ln 行：每块至少需要一行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot share %Ln column(s): each needs at least one.</source>
        <translation>
            <numerusform>%1 无法分配 %Ln 列：每块至少需要一列。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>GPU %1 and GPU %2</source>
        <translation>GPU %1 和 GPU %2</translation>
    </message>
    <message>
        <source>TP %1 × PP %2 × DP %3</source>
        <translation>TP %1 × PP %2 × DP %3</translation>
    </message>
    <message>
        <source>Which are the NVLink groups of this node?</source>
        <translation>这个节点有哪些 NVLink 组？</translation>
    </message>
    <message>
        <source>A group is a set of GPUs that NVLink joins.</source>
        <translation>一个组就是由 NVLink 连在一起的一批 GPU。</translation>
    </message>
    <message>
        <source>Look for the cells that start with NV.</source>
        <translation>找出以 NV 开头的单元格。</translation>
    </message>
    <message>
        <source>The row of GPU %1 has them under %2.</source>
        <translation>在 GPU %1 这一行，它们位于 %2 下方。</translation>
    </message>
    <message>
        <source>No cell starts with NV, so no two GPUs have a fast link.</source>
        <translation>没有以 NV 开头的单元格，所以任意两块 GPU 之间都没有高速链路。</translation>
    </message>
    <message>
        <source>The largest such set is GPUs %1.</source>
        <translation>这样的集合中最大的是 GPU %1。</translation>
    </message>
    <message>
        <source>What is the largest TP on this node?</source>
        <translation>这个节点上的最大 TP 是多少？</translation>
    </message>
    <message>
        <source>TP is a power of two, and its GPUs must all have NVLink to one another.</source>
        <translation>TP 是 2 的幂，而且其中的 GPU 必须两两都有 NVLink 相连。</translation>
    </message>
    <message>
        <source>The largest power of two within %1 is %2.</source>
        <translation>不超过 %1 的最大的 2 的幂是 %2。</translation>
    </message>
    <message>
        <source>How many GB does each GPU hold?</source>
        <translation>每块 GPU 保存多少 GB？</translation>
    </message>
    <message>
        <source>%1 × %2 bytes is %3. TP and PP share that over %4 × %5 = %6 GPUs, which leaves %7 on each.</source>
        <translation>%1 × %2 字节为 %3。TP 和 PP 把它分摊到 %4 × %5 = %6 块 GPU 上，每块 %7。</translation>
    </message>
    <message>
        <source>Which of these pairs has to cross between the CPU sockets?</source>
        <translation>以下哪一对 GPU 必须跨 CPU 插槽通信？</translation>
    </message>
    <message>
        <source>That is the slowest path in a node.</source>
        <translation>这是节点内最慢的路径。</translation>
    </message>
    <message>
        <source>SYS marks a path between the sockets.</source>
        <translation>SYS 表示跨插槽的路径。</translation>
    </message>
    <message>
        <source>Which layout do the sizing steps reach?</source>
        <translation>按规模估算的步骤，会得出哪个方案？</translation>
    </message>
    <message>
        <source>At TP %1 × PP %2 a GPU needs %3, which fits.</source>
        <translation>TP %1 × PP %2 时，每块 GPU 需要 %3，放得下。</translation>
    </message>
    <message>
        <source>At TP %1 × PP %2 a GPU needs %3, too much.</source>
        <translation>TP %1 × PP %2 时，每块 GPU 需要 %3，放不下。</translation>
    </message>
    <message>
        <source>DP is %1 ÷ %2 = %3.</source>
        <translation>DP 为 %1 ÷ %2 = %3。</translation>
    </message>
    <message>
        <source>Find the NVLink groups</source>
        <translation>找出 NVLink 组</translation>
    </message>
    <message>
        <source>Name the largest TP</source>
        <translation>说出最大 TP</translation>
    </message>
    <message>
        <source>Compute memory per GPU</source>
        <translation>计算每块 GPU 的显存</translation>
    </message>
    <message>
        <source>Spot the cross-socket link</source>
        <translation>识别跨插槽链路</translation>
    </message>
    <message>
        <source>Size TP, PP and DP</source>
        <translation>确定 TP、PP 和 DP</translation>
    </message>
    <message>
        <source>%1 of weights, %2 of gradients and %3 of optimizer state</source>
        <translation>权重 %1、梯度 %2 和优化器状态 %3</translation>
    </message>
    <message>
        <source>the optimizer state</source>
        <translation>优化器状态</translation>
    </message>
    <message>
        <source>the gradients and optimizer state</source>
        <translation>梯度和优化器状态</translation>
    </message>
    <message>
        <source>the weights, gradients and optimizer state</source>
        <translation>权重、梯度和优化器状态</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s), one for each replica of the model.</source>
        <translation>
            <numerusform>共 %Ln 行，每行是模型的一个副本。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 columns, one for each stage; activations move to the right.</source>
        <translation>共 %1 列，每列是一个阶段；激活值向右传递。</translation>
    </message>
    <message>
        <source>In each box, %1 split every layer.</source>
        <translation>每个方框内，由 %1 切分每一层。</translation>
    </message>
    <message>
        <source>Links between the rows average the gradients.</source>
        <translation>各行之间的链路用于对梯度求平均。</translation>
    </message>
    <message>
        <source>Replica %1 of %2</source>
        <translation>副本 %1（共 %2 个）</translation>
    </message>
    <message>
        <source>Replica %1 of %2, stage %3 of %4</source>
        <translation>副本 %1（共 %2 个），阶段 %3（共 %4 个）</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>layers %1 to %2</source>
        <translation>第 %1 至 %2 层</translation>
    </message>
    <message>
        <source>%1: GPU %2 holds %3.</source>
        <translation>%1：GPU %2 保存%3。</translation>
    </message>
    <message>
        <source>%1: GPUs %2 to %3 split %4.</source>
        <translation>%1：GPU %2 至 %3 切分%4。</translation>
    </message>
    <message>
        <source>%1 of training state against the %2 that is usable on %3.</source>
        <translation>训练状态为 %1，而 %3 上可用的显存为 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more GPU(s) would make it fit.</source>
        <translation>
            <numerusform>再加 %Ln 块 GPU 就放得下。</numerusform>
        </translation>
    </message>
    <message>
        <source>One GPU holds %1. Of its usable memory, %2 stays free.</source>
        <translation>一块 GPU 保存%1。其可用显存还剩 %2。</translation>
    </message>
    <message>
        <source>A row of %1, each with a full copy: %2. A link joins them to average the gradients.</source>
        <translation>%1 排成一行，每块都有完整的副本：%2。一条链路把它们连起来，用于对梯度求平均。</translation>
    </message>
    <message>
        <source>%1, one to a row. With %2 each keeps its own slice of %3, so the slices form a staircase.</source>
        <translation>%1，每行一块。使用 %2 时，每块只保存%3中属于自己的切片，因此这些切片排成阶梯状。</translation>
    </message>
    <message>
        <source>GPU %1 holds a full copy: %2.</source>
        <translation>GPU %1 保存完整的副本：%2。</translation>
    </message>
    <message>
        <source>GPU %1 keeps slice %2 of %3 of %4. It holds %5.</source>
        <translation>GPU %1 保存%4的第 %2 个切片（共 %3 个）。它上面有%5。</translation>
    </message>
    <message>
        <source>%1 weights + %2 gradients + %3 optimizer %4 %5</source>
        <translation>权重 %1 + 梯度 %2 + 优化器 %3 %4 %5</translation>
    </message>
    <message>
        <source>layers %1–%2</source>
        <translation>第 %1–%2 层</translation>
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
            <numerusform>%Ln 块 GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 个</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>the model size</source>
        <translation>模型规模</translation>
    </message>
    <message>
        <source>the GPU count</source>
        <translation>GPU 数量</translation>
    </message>
    <message>
        <source>the GPU type</source>
        <translation>GPU 型号</translation>
    </message>
    <message>
        <source>the training memory</source>
        <translation>训练显存</translation>
    </message>
    <message>
        <source>the three questions</source>
        <translation>三个问题</translation>
    </message>
    <message>
        <source>the memory and overhead</source>
        <translation>显存与开销</translation>
    </message>
    <message>
        <source>the diagram</source>
        <translation>示意图</translation>
    </message>
    <message>
        <source>the split</source>
        <translation>切分方式</translation>
    </message>
    <message>
        <source>the input x</source>
        <translation>输入 x</translation>
    </message>
    <message>
        <source>the matrix W</source>
        <translation>矩阵 W</translation>
    </message>
    <message>
        <source>the GPUs&apos; results</source>
        <translation>各 GPU 的结果</translation>
    </message>
    <message>
        <source>the output Y</source>
        <translation>输出 Y</translation>
    </message>
    <message>
        <source>the time of a layer</source>
        <translation>单层耗时</translation>
    </message>
    <message>
        <source>the link matrix</source>
        <translation>链路矩阵</translation>
    </message>
    <message>
        <source>the figure</source>
        <translation>图示</translation>
    </message>
    <message>
        <source>the findings</source>
        <translation>分析结果</translation>
    </message>
    <message>
        <source>the sizing steps</source>
        <translation>规模估算步骤</translation>
    </message>
    <message>
        <source>the ranked layouts</source>
        <translation>方案排名</translation>
    </message>
    <message>
        <source>the plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>the memory of each stage</source>
        <translation>各阶段的显存</translation>
    </message>
    <message>
        <source>the parts of a step</source>
        <translation>每步耗时的构成</translation>
    </message>
    <message>
        <source>the timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>The numbers that flow from layer to layer. Training keeps them until the backward pass.</source>
        <translation>在层与层之间流动的数。训练时要一直保留到反向传播。</translation>
    </message>
    <message>
        <source>All-gather</source>
        <translation>All-Gather</translation>
    </message>
    <message>
        <source>A collective in which each GPU gives a piece and gets all the pieces.</source>
        <translation>一种集合通信：每块 GPU 提供一段数据，并得到所有各段。</translation>
    </message>
    <message>
        <source>All-reduce</source>
        <translation>All-Reduce</translation>
    </message>
    <message>
        <source>A collective that adds up one vector from each GPU and gives every GPU the sum.</source>
        <translation>一种集合通信：把每块 GPU 上的一个向量相加，并把总和交给每块 GPU。</translation>
    </message>
    <message>
        <source>Backward pass</source>
        <translation>反向传播</translation>
    </message>
    <message>
        <source>The run from the last layer to the first that works out the gradients.</source>
        <translation>从最后一层到第一层、算出梯度的过程。</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>How much data a link carries in a second. Here it is counted one way.</source>
        <translation>链路每秒传输的数据量。这里按单向计算。</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>气泡</translation>
    </message>
    <message>
        <source>The time that a pipeline&apos;s stages stand idle while it fills and drains.</source>
        <translation>流水线填充和排空期间，各阶段空闲的时间。</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>An exchange of data in which a whole group of GPUs takes part.</source>
        <translation>一整组 GPU 共同参与的数据交换。</translation>
    </message>
    <message>
        <source>CP, context parallelism</source>
        <translation>CP，上下文并行</translation>
    </message>
    <message>
        <source>GPUs each take a stretch of every sequence, and pass its keys and values around.</source>
        <translation>每块 GPU 负责每个序列的一段，并相互传递这一段的键和值。</translation>
    </message>
    <message>
        <source>EP, expert parallelism</source>
        <translation>EP，专家并行</translation>
    </message>
    <message>
        <source>GPUs each hold some of a layer&apos;s experts, and tokens travel to theirs.</source>
        <translation>每块 GPU 保存一层中的部分专家，token 被送往各自的专家。</translation>
    </message>
    <message>
        <source>Interleaving</source>
        <translation>交错调度</translation>
    </message>
    <message>
        <source>Each pipeline stage holds several small chunks of layers, which shortens the bubble.</source>
        <translation>每个流水线阶段保存多个较小的层块，从而缩短气泡。</translation>
    </message>
    <message>
        <source>Logits</source>
        <translation>Logits</translation>
    </message>
    <message>
        <source>The model&apos;s output: for each token, a score for every word of the vocabulary.</source>
        <translation>模型的输出：对每个 token，给词表中的每个词打一个分数。</translation>
    </message>
    <message>
        <source>MFU</source>
        <translation>MFU</translation>
    </message>
    <message>
        <source>Model FLOPs utilisation: the share of the GPUs&apos; peak speed that goes into the model&apos;s own arithmetic.</source>
        <translation>模型 FLOPs 利用率：GPU 峰值算力中用于模型本身运算的比例。</translation>
    </message>
    <message>
        <source>Recompute</source>
        <translation>重计算</translation>
    </message>
    <message>
        <source>Working activations out again in the backward pass, which saves memory and costs time.</source>
        <translation>在反向传播时重新算出激活值，以时间换显存。</translation>
    </message>
    <message>
        <source>Sequence parallelism</source>
        <translation>序列并行</translation>
    </message>
    <message>
        <source>A TP group also shares out, token by token, the parts of a layer that TP leaves whole.</source>
        <translation>对于一层中 TP 没有切分的部分，TP 组再按 token 分摊。</translation>
    </message>
    <message>
        <source>DP, data parallelism</source>
        <translation>DP，数据并行</translation>
    </message>
    <message>
        <source>Copies of the model work on different examples and average their gradients.</source>
        <translation>模型的多份副本处理不同的样本，并对梯度求平均。</translation>
    </message>
    <message>
        <source>Forward pass</source>
        <translation>前向传播</translation>
    </message>
    <message>
        <source>The run from the first layer to the last that turns an input into an output.</source>
        <translation>从第一层到最后一层、把输入变成输出的过程。</translation>
    </message>
    <message>
        <source>GB, GiB, Gb</source>
        <translation>GB、GiB、Gb</translation>
    </message>
    <message>
        <source>A GB is 1,000,000,000 bytes, and a GiB about 7% more. A Gb, or gigabit, is an eighth of a GB.</source>
        <translation>1 GB 是 1,000,000,000 字节，1 GiB 比它多约 7%。1 Gb（吉比特）是 1 GB 的八分之一。</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>For each parameter, the direction and size of the change that would improve the model.</source>
        <translation>对每个参数而言，能使模型变好的调整方向和幅度。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>One of the like blocks that a model stacks. Most of its work is multiplying by matrices.</source>
        <translation>模型中堆叠起来的同类模块之一。它的主要工作是矩阵乘法。</translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation>微批次</translation>
    </message>
    <message>
        <source>The few examples that pass through the model together. One training step has many.</source>
        <translation>一起通过模型的少量样本。一个训练步包含许多微批次。</translation>
    </message>
    <message>
        <source>MLP</source>
        <translation>MLP</translation>
    </message>
    <message>
        <source>The part of a layer that is two matrices with a simple function, such as a ReLU, between them.</source>
        <translation>层的一部分，由两个矩阵和夹在中间的一个简单函数（如 ReLU）组成。</translation>
    </message>
    <message>
        <source>NIC</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>A network card, which links a node to other nodes.</source>
        <translation>网络接口卡（NIC），把一个节点与其他节点连接起来。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>One computer of a cluster, often with eight GPUs.</source>
        <translation>集群中的一台计算机，通常有八块 GPU。</translation>
    </message>
    <message>
        <source>NVLink</source>
        <translation>NVLink</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s fast link between GPUs. AMD&apos;s is called XGMI.</source>
        <translation>NVIDIA 的 GPU 间高速链路。AMD 的同类链路叫 XGMI。</translation>
    </message>
    <message>
        <source>Optimizer state</source>
        <translation>优化器状态</translation>
    </message>
    <message>
        <source>What the update rule remembers: a precise copy of each weight and two running averages.</source>
        <translation>更新规则要记住的内容：每个权重的一份高精度拷贝和两个滑动平均值。</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>The share of a training step in which the GPUs wait instead of computing.</source>
        <translation>一个训练步中，GPU 在等待而非计算的时间所占的比例。</translation>
    </message>
    <message>
        <source>Parameter, weight</source>
        <translation>参数、权重</translation>
    </message>
    <message>
        <source>One of the numbers that a model learns. 7B means seven billion of them.</source>
        <translation>模型学到的一个数。7B 表示有七十亿个。</translation>
    </message>
    <message>
        <source>Partial</source>
        <translation>部分和</translation>
    </message>
    <message>
        <source>One GPU&apos;s part of a sum.</source>
        <translation>总和中由一块 GPU 算出的那一部分。</translation>
    </message>
    <message>
        <source>PCIe</source>
        <translation>PCIe</translation>
    </message>
    <message>
        <source>The general link that joins cards to a CPU. It is several times slower than NVLink.</source>
        <translation>把各种板卡连到 CPU 的通用链路。速度只有 NVLink 的几分之一。</translation>
    </message>
    <message>
        <source>PP, pipeline parallelism</source>
        <translation>PP，流水线并行</translation>
    </message>
    <message>
        <source>The layers are dealt out in stages, and micro-batches move from stage to stage.</source>
        <translation>把各层分成若干阶段，微批次逐个阶段向后传递。</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rank</translation>
    </message>
    <message>
        <source>A GPU&apos;s number in a job, counted from 0.</source>
        <translation>GPU 在作业中的编号，从 0 开始。</translation>
    </message>
    <message>
        <source>Reduce-scatter</source>
        <translation>Reduce-Scatter</translation>
    </message>
    <message>
        <source>A collective that adds up one vector from each GPU and gives each GPU one piece of the sum.</source>
        <translation>一种集合通信：把每块 GPU 上的一个向量相加，并把总和分给每块 GPU 各一段。</translation>
    </message>
    <message>
        <source>ReLU</source>
        <translation>ReLU</translation>
    </message>
    <message>
        <source>The function that turns a negative number into 0 and leaves any other alone.</source>
        <translation>把负数变成 0、其他数保持不变的函数。</translation>
    </message>
    <message>
        <source>Replica</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>One whole copy of the model, on one GPU or spread over several.</source>
        <translation>一份完整的模型，可以在一块 GPU 上，也可以分布在多块上。</translation>
    </message>
    <message>
        <source>Shard</source>
        <translation>分片</translation>
    </message>
    <message>
        <source>The piece of something larger that one GPU holds.</source>
        <translation>一个整体中由一块 GPU 保存的那一份。</translation>
    </message>
    <message>
        <source>Socket</source>
        <translation>插槽</translation>
    </message>
    <message>
        <source>One of a node&apos;s CPUs, with the cards that hang on it. The path between two is slow, and is marked SYS.</source>
        <translation>节点中的一个 CPU，连同挂在它下面的板卡。两个插槽之间的路径很慢，标记为 SYS。</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>A run of layers in a pipeline. ZeRO uses the same word for its three levels.</source>
        <translation>流水线中连续的若干层。ZeRO 的三个级别也称为阶段。</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>拓扑</translation>
    </message>
    <message>
        <source>Which devices are linked to which, and how fast.</source>
        <translation>哪些设备彼此相连，以及连接有多快。</translation>
    </message>
    <message>
        <source>TP, tensor parallelism</source>
        <translation>TP，张量并行</translation>
    </message>
    <message>
        <source>Each layer&apos;s matrices are cut up, and a group of GPUs works on every layer together.</source>
        <translation>把每层的矩阵切开，由一组 GPU 共同计算每一层。</translation>
    </message>
    <message>
        <source>ZeRO</source>
        <translation>ZeRO</translation>
    </message>
    <message>
        <source>Replicas share out what they would each keep: the optimizer state at stage 1, the gradients too at 2, and the weights too at 3.</source>
        <translation>各副本分摊原本各自都要保存的内容：第 1 阶段分摊优化器状态，第 2 阶段再加上梯度，第 3 阶段再加上权重。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln 列</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, in %2 row shards</source>
        <translation>%1，按行切成 %2 个分片</translation>
    </message>
    <message>
        <source>%1, in %2 column shards</source>
        <translation>%1，按列切成 %2 个分片</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>rows %1 to %2</source>
        <translation>第 %1 至 %2 行</translation>
    </message>
    <message>
        <source>columns %1 to %2</source>
        <translation>第 %1 至 %2 列</translation>
    </message>
    <message>
        <source>A ReLU and W2 follow.</source>
        <translation>其后是 ReLU 和 W2。</translation>
    </message>
    <message>
        <source>W is %1, whole on one GPU.</source>
        <translation>W 为 %1，完整地放在一块 GPU 上。</translation>
    </message>
    <message>
        <source>W is %1, on %2 with %3 each.</source>
        <translation>W 为 %1，分布在 %2 上，每块 %3。</translation>
    </message>
    <message>
        <source>W is %1, on %2 with %3 each and %4 on the last.</source>
        <translation>W 为 %1，分布在 %2 上，每块 %3，最后一块为 %4。</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>one per GPU</source>
        <translation>每块 GPU 一个</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>The one GPU does all the multiplying, so there is nothing to exchange.</source>
        <translation>全部乘法都由这一块 GPU 完成，所以无需交换数据。</translation>
    </message>
    <message>
        <source>Each GPU multiplies its columns by its slice of x, which gives a partial of every row.</source>
        <translation>每块 GPU 用自己的列乘以自己的 x 切片，得到每一行的部分和。</translation>
    </message>
    <message>
        <source>Each GPU multiplies its rows by all of x, which gives a slice of Y.</source>
        <translation>每块 GPU 用自己的行乘以完整的 x，得到 Y 的一个切片。</translation>
    </message>
    <message>
        <source>Each GPU multiplies its rows of W by x, applies the ReLU and multiplies by its columns of W2, all by itself.</source>
        <translation>每块 GPU 用自己那几行 W 乘以 x，应用 ReLU，再与自己那几列 W2 相乘，全程独立完成。</translation>
    </message>
    <message>
        <source>GPU %1 multiplies %2 of W by its slice of x.</source>
        <translation>GPU %1 用 W 的%2乘以自己的 x 切片。</translation>
    </message>
    <message>
        <source>GPU %1 multiplies %2 of W by all of x.</source>
        <translation>GPU %1 用 W 的%2乘以完整的 x。</translation>
    </message>
    <message>
        <source>GPU %1 multiplies %2 of W by x, applies the ReLU and multiplies by its columns of W2.</source>
        <translation>GPU %1 用 W 的%2乘以 x，应用 ReLU，再与自己那几列 W2 相乘。</translation>
    </message>
    <message>
        <source>The %1 partials are added row by row, and every GPU gets the sum.</source>
        <translation>%1 个部分和逐行相加，每块 GPU 都得到总和。</translation>
    </message>
    <message>
        <source>The %1 slices are joined end to end, and every GPU gets them all.</source>
        <translation>%1 个切片首尾拼接，每块 GPU 都得到全部切片。</translation>
    </message>
    <message>
        <source>Y equals the unsharded product %1, which is %2.</source>
        <translation>Y 等于不分片时的乘积 %1，即 %2。</translation>
    </message>
    <message>
        <source>Y differs from the unsharded product %1, which is %2.</source>
        <translation>Y 不等于不分片时的乘积 %1，该乘积为 %2。</translation>
    </message>
    <message>
        <source>its row-parallel layer</source>
        <translation>它的行并行层</translation>
    </message>
    <message>
        <source>its column-parallel layer</source>
        <translation>它的列并行层</translation>
    </message>
    <message>
        <source>column-parallel, then row-parallel</source>
        <translation>先列并行、再行并行</translation>
    </message>
    <message>
        <source>Megatron-LM writes this as x A, where A is W transposed. So this is %1.</source>
        <translation>Megatron-LM 写作 x A，其中 A 是 W 的转置，所以这是%1。</translation>
    </message>
    <message>
        <source>Before the %1 steps</source>
        <translation>%1 个步骤开始之前</translation>
    </message>
    <message>
        <source>Reduce-scatter, step %1 of %2</source>
        <translation>Reduce-Scatter，第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>All-gather, step %1 of %2</source>
        <translation>All-Gather，第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Each GPU holds its own partial, cut into %1 chunks. In every step it sends one chunk to the next GPU, and the last GPU sends to the first.</source>
        <translation>每块 GPU 持有自己的部分和，切成 %1 个数据块。每一步，它向下一块 GPU 发送一个数据块，最后一块 GPU 则发给第一块。</translation>
    </message>
    <message>
        <source>Each GPU adds the chunk that it receives to its own.</source>
        <translation>每块 GPU 把收到的数据块加到自己的数据块上。</translation>
    </message>
    <message>
        <source>Each GPU copies the finished chunk that it receives.</source>
        <translation>每块 GPU 复制收到的已完成数据块。</translation>
    </message>
    <message>
        <source>Every chunk is now finished on one GPU.</source>
        <translation>现在每个数据块都已在某一块 GPU 上求和完毕。</translation>
    </message>
    <message>
        <source>Every GPU now has all of Y.</source>
        <translation>现在每块 GPU 都有完整的 Y。</translation>
    </message>
    <message>
        <source>%1 bytes have been sent in all, at %2 bytes per number.</source>
        <translation>总共已发送 %1 字节，每个数 %2 字节。</translation>
    </message>
    <message>
        <source>Row %1, on GPU %2: %3.</source>
        <translation>第 %1 行，位于 GPU %2：%3。</translation>
    </message>
    <message>
        <source>It holds %1 of %2 partials.</source>
        <translation>它包含 %2 个部分和中的 %1 个。</translation>
    </message>
    <message>
        <source>GPU %1 has just sent to it.</source>
        <translation>GPU %1 刚向它发送了数据。</translation>
    </message>
    <message numerus="yes">
        <source>This GPU has sent %Ln byte(s).</source>
        <translation>
            <numerusform>这块 GPU 已发送 %Ln 字节。</numerusform>
        </translation>
    </message>
    <message>
        <source>Here both ways agree, because no row has partials of both signs. Reshuffle the numbers, or add columns, to see them part.</source>
        <translation>这里两种做法结果相同，因为没有哪一行的部分和有正有负。重新生成数字或增加列数，就能看到差别。</translation>
    </message>
    <message>
        <source>Without that all-reduce, %1 of %2 rows come out wrong. Row %3 should be ReLU(%4) = %5, but with the ReLU first it is %6 = %7.</source>
        <translation>没有这次 All-Reduce，%2 行中会有 %1 行算错。第 %3 行应为 ReLU(%4) = %5，但先做 ReLU 得到的是 %6 = %7。</translation>
    </message>
    <message>
        <source>this is the peer-to-peer matrix of &quot;topo -p2p&quot;, which shows no links. Run: nvidia-smi topo -m</source>
        <translation>这是“topo -p2p”的点对点矩阵，不显示链路。请运行：nvidia-smi topo -m</translation>
    </message>
    <message>
        <source>this is the port list of &quot;ibnetdiscover -p&quot;. Run ibnetdiscover without -p.</source>
        <translation>这是“ibnetdiscover -p”的端口列表。请运行不带 -p 的 ibnetdiscover。</translation>
    </message>
    <message>
        <source>this is NCCL&apos;s graph file, not its topology. Set NCCL_TOPO_DUMP_FILE and open the file that it names.</source>
        <translation>这是 NCCL 的图文件，不是拓扑文件。请设置 NCCL_TOPO_DUMP_FILE，并打开它指定的文件。</translation>
    </message>
    <message>
        <source>this has no link type table. Run: rocm-smi --showtopo</source>
        <translation>其中没有链路类型表。请运行：rocm-smi --showtopo</translation>
    </message>
    <message>
        <source>row %1 has the cell &quot;%2&quot;, which is no kind of link.</source>
        <translation>%1 行中的单元格“%2”不是任何一种链路。</translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %Ln cell(s), but the columns number %2. Paste the matrix whole.</source>
        <translation>
            <numerusform>%1 行有 %Ln 个单元格，但列数为 %2。请粘贴完整的矩阵。</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1 does not mark itself in its own column. Paste the matrix whole.</source>
        <translation>%1 行没有在自己的列中标记自身。请粘贴完整的矩阵。</translation>
    </message>
    <message>
        <source>row %1 marks itself in the column of %2, so the rows and columns do not match. Paste the matrix whole.</source>
        <translation>%1 行把自身标记在了 %2 的列中，行与列对不上。请粘贴完整的矩阵。</translation>
    </message>
    <message>
        <source>row %1 has no column in the header. Paste the matrix whole.</source>
        <translation>%1 行在表头中没有对应的列。请粘贴完整的矩阵。</translation>
    </message>
    <message>
        <source>%1 stands twice in the matrix.</source>
        <translation>%1 在矩阵中出现了两次。</translation>
    </message>
    <message>
        <source>%1 to %2 is %3, but %2 to %1 is %4. A path is the same both ways.</source>
        <translation>%1 到 %2 是 %3，但 %2 到 %1 是 %4。路径在两个方向上应当相同。</translation>
    </message>
    <message>
        <source>rows are missing, and those given do not settle them: %1. Paste the matrix whole.</source>
        <translation>缺少一些行，且无法由已给出的行推断：%1。请粘贴完整的矩阵。</translation>
    </message>
    <message>
        <source>some of the matrix&apos;s columns are left out. Paste it whole.</source>
        <translation>矩阵缺少部分列。请粘贴完整的矩阵。</translation>
    </message>
    <message>
        <source>the XML is damaged (%1)</source>
        <translation>XML 已损坏（%1）</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a port&apos;s rate in Gb/s, such as 400.</source>
        <translation>“%1”不是以 Gb/s 为单位的端口速率（例如 400）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host list such as n[00-03,12].</source>
        <translation>“%1”不是 n[00-03,12] 这样的主机列表。</translation>
    </message>
    <message>
        <source>one node may have at most %1 GPUs.</source>
        <translation>一个节点最多只能有 %1 块 GPU。</translation>
    </message>
    <message>
        <source>one node may have at most %1 NICs.</source>
        <translation>一个节点最多只能有 %1 块网卡。</translation>
    </message>
    <message>
        <source>the XML is nested deeper than the limit of %1.</source>
        <translation>XML 的嵌套深度超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>the host lists expand past the limit of %1 names.</source>
        <translation>主机列表展开后超过了 %1 个名称的上限。</translation>
    </message>
    <message>
        <source>the device itself</source>
        <translation>设备自身</translation>
    </message>
    <message>
        <source>AMD&apos;s direct link</source>
        <translation>AMD 的直连链路</translation>
    </message>
    <message>
        <source>one PCIe switch</source>
        <translation>一个 PCIe 交换机</translation>
    </message>
    <message>
        <source>several PCIe switches</source>
        <translation>多个 PCIe 交换机</translation>
    </message>
    <message>
        <source>the CPU&apos;s host bridge</source>
        <translation>CPU 的主桥</translation>
    </message>
    <message>
        <source>two PCIe bridges of one CPU</source>
        <translation>同一 CPU 的两个主桥</translation>
    </message>
    <message>
        <source>the link between CPUs</source>
        <translation>CPU 之间的链路</translation>
    </message>
    <message>
        <source>not in the paste</source>
        <translation>粘贴的内容中没有</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2. That is %Ln link(s), at %3 one way.</source>
        <translation>
            <numerusform>%1：%2。即 %Ln 条链路，单向带宽 %3。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2. It crosses %3, at about %4.</source>
        <translation>%1：%2。途经%3，带宽约 %4。</translation>
    </message>
    <message>
        <source>Keep it out of a TP group.</source>
        <translation>不要让 TP 组经过这条路径。</translation>
    </message>
    <message>
        <source>this GPU</source>
        <translation>这款 GPU</translation>
    </message>
    <message>
        <source>experts</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>latent attention</source>
        <translation>潜在注意力</translation>
    </message>
    <message>
        <source>these links between GPUs</source>
        <translation>这类 GPU 间链路</translation>
    </message>
    <message>
        <source>so slow a network</source>
        <translation>如此慢的网络</translation>
    </message>
    <message>
        <source>memory under ZeRO-2 or ZeRO-3</source>
        <translation>ZeRO-2 或 ZeRO-3 下的显存</translation>
    </message>
    <message>
        <source>memory under recompute</source>
        <translation>重计算下的显存</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>TP traffic</source>
        <translation>TP 通信</translation>
    </message>
    <message>
        <source>CP traffic</source>
        <translation>CP 通信</translation>
    </message>
    <message>
        <source>EP traffic</source>
        <translation>EP 通信</translation>
    </message>
    <message>
        <source>PP traffic</source>
        <translation>PP 通信</translation>
    </message>
    <message>
        <source>PP bubble</source>
        <translation>PP 气泡</translation>
    </message>
    <message>
        <source>DP traffic</source>
        <translation>DP 通信</translation>
    </message>
    <message>
        <source>Optimizer step</source>
        <translation>优化器更新</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>余量</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>放得下</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>紧张</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>放不下</translation>
    </message>
    <message>
        <source>the network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>NVLink at 370 GB/s</comment>
        <translation>%1（%2）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sequence(s) of %1 tokens</source>
        <translation>
            <numerusform>%Ln 个序列，各 %1 个 token</numerusform>
        </translation>
    </message>
    <message>
        <source>It fits: the fullest GPU needs %1 of %2 GiB.</source>
        <translation>放得下：占用最高的 GPU 需要 %1 GiB，容量为 %2 GiB。</translation>
    </message>
    <message>
        <source>It is tight: the fullest GPU needs %1 of %2 GiB, so try a few steps first.</source>
        <translation>显存紧张：占用最高的 GPU 需要 %1 GiB，容量为 %2 GiB，请先试跑几步。</translation>
    </message>
    <message>
        <source>It is too large: the fullest GPU needs %1 of %2 GiB.</source>
        <translation>放不下：占用最高的 GPU 需要 %1 GiB，容量为 %2 GiB。</translation>
    </message>
    <message>
        <source>It might run in %1 if every kernel is fused, as in Transformer Engine.</source>
        <translation>若像 Transformer Engine 那样融合所有内核，或许能在 %1 内运行。</translation>
    </message>
    <message>
        <source>%1 tokens per second, at %2 of the GPUs&apos; peak speed (MFU). %3 tokens take %4, or %5 GPU-hours.</source>
        <translation>每秒 %1 个 token，达到 GPU 峰值速度的 %2（MFU）。%3 个 token 需要 %4，即 %5 GPU 小时。</translation>
    </message>
    <message>
        <source>Not checked against a measured run: %1.</source>
        <translation>未经实测运行验证：%1。</translation>
    </message>
    <message>
        <source>%1: %2 per step, %3</source>
        <translation>%1：每步 %2，%3</translation>
    </message>
    <message>
        <source>%1, tight.</source>
        <translation>%1，紧张。</translation>
    </message>
    <message>
        <source>%1, too large.</source>
        <translation>%1，放不下。</translation>
    </message>
    <message>
        <source>%1 TFLOPS</source>
        <translation>%1 TFLOPS</translation>
    </message>
    <message numerus="yes">
        <source>%Ln micro-batch(es)</source>
        <translation>
            <numerusform>%Ln 个微批次</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of state read and written ÷ %2.</source>
        <translation>读写的状态 %1 ÷ %2。</translation>
    </message>
    <message>
        <source>%1 × (%2 of matrix products at up to %3 + %4 of attention at %5 + %6 of memory-bound work at %7 + %8 of fixed costs), on an average stage.</source>
        <translation>%1 ×（矩阵乘法 %2，速度最高 %3 + 注意力 %4，速度 %5 + 访存受限的运算 %6，速度 %7 + 固定开销 %8），按各阶段的平均值计。</translation>
    </message>
    <message>
        <source>%1 × %2 all-reduces × %3. Each adds up %4 among %5, over %6.</source>
        <translation>%1 × %2 次 All-Reduce × %3。每次经 %6 在 %5 之间对 %4 求和。</translation>
    </message>
    <message>
        <source>%1 × %2 layers × %3 that attention does not hide. %4 of keys and values go around %5, over %6: once forward, and twice as much back.</source>
        <translation>%1 × %2 层 × 注意力计算未能掩盖的 %3。%4 的键和值经 %6 在 %5 之间环形传递：前向一次，反向的数据量加倍。</translation>
    </message>
    <message>
        <source>%1 × %2 all-to-alls × %3. Each takes %4 of tokens to %5 experts apiece, among %6.</source>
        <translation>%1 × %2 次 All-to-All × %3。每次在 %6 之间传送 %4 的 token，每个 token 送往 %5 个专家。</translation>
    </message>
    <message>
        <source>A token crosses the network once for each node that it visits.</source>
        <translation>token 每访问一个节点，就经过一次网络。</translation>
    </message>
    <message>
        <source>%1 × %2 sends × %3, of %4 each</source>
        <translation>%1 × %2 次发送 × %3，每次 %4</translation>
    </message>
    <message>
        <source>%1, + %2 to add up the tied embedding&apos;s gradients.</source>
        <translation>%1，+ 对共享嵌入的梯度求和的 %2。</translation>
    </message>
    <message>
        <source>(%1 stages − 1) × %2 per micro-batch ÷ %3 to fill and drain, + %4 of waiting for the slowest stage and for sends.</source>
        <translation>（%1 个阶段 − 1）× 每个微批次 %2 ÷ %3，用于填充和排空，+ 等待最慢阶段和发送的 %4。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln chunk(s) per stage</source>
        <translation>
            <numerusform>每阶段 %Ln 个层块</numerusform>
        </translation>
    </message>
    <message>
        <source>An all-reduce of gradients, 2 × %1</source>
        <translation>一次梯度 All-Reduce，2 × %1</translation>
    </message>
    <message>
        <source>An all-gather of weights, %1, + a reduce-scatter of gradients, %2</source>
        <translation>一次权重 All-Gather（%1）+ 一次梯度 Reduce-Scatter（%2）</translation>
    </message>
    <message>
        <source>An all-gather of weights, %1, + %2 × a reduce-scatter of gradients, %3</source>
        <translation>一次权重 All-Gather（%1）+ %2 × 一次梯度 Reduce-Scatter（%3）</translation>
    </message>
    <message>
        <source>%1, among %2 over %3. Most of what fits beside a forward pass of %4 or a backward pass of %5 is hidden, and the rest shows.</source>
        <translation>%1，经 %3 在 %2 之间进行。能与 %4 的前向传播或 %5 的反向传播重叠的部分大多被掩盖，其余则计入耗时。</translation>
    </message>
    <message>
        <source>%1 ÷ %2 shards</source>
        <translation>%1 ÷ %2 个分片</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 参数</translation>
    </message>
    <message>
        <source>%1 of experts</source>
        <translation>%1 专家参数</translation>
    </message>
    <message>
        <source>%1 in flight × %2 × %3</source>
        <translation>%1 个在途微批次 × %2 × %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln layer(s)</source>
        <translation>
            <numerusform>%Ln 层</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, kept of a micro-batch of %2 tokens.</source>
        <translation>%1，即为含 %2 个 token 的微批次保留的量。</translation>
    </message>
    <message>
        <source>%1 tokens × %2 of vocabulary ÷ TP %3 × %4 bytes.</source>
        <translation>%1 个 token × 词表大小 %2 ÷ TP %3 × %4 字节。</translation>
    </message>
    <message>
        <source>%1 of workspace + %2 for the layer at work: its gradients, and whatever is gathered or recomputed for it.</source>
        <translation>工作空间 %1 + 正在计算的层所需的 %2：包括该层的梯度，以及为它收集或重计算的内容。</translation>
    </message>
    <message>
        <source>%1, which frameworks keep if norms, rotary and the gate are not fused.</source>
        <translation>%1；若归一化、旋转位置编码和门控没有融合，框架就会保留这部分。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>每步耗时</translation>
    </message>
    <message>
        <source>Tokens per second</source>
        <translation>每秒 token 数</translation>
    </message>
    <message>
        <source>%1 ÷ %2.</source>
        <translation>%1 ÷ %2。</translation>
    </message>
    <message>
        <source>%1 tokens per second × %2 GFLOP per token ÷ (%3 × %4).</source>
        <translation>每秒 %1 个 token × 每个 token %2 GFLOP ÷（%3 × %4）。</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>整个训练</translation>
    </message>
    <message>
        <source>%1 tokens ÷ %2 per second, without restarts, evaluation or checkpoints.</source>
        <translation>%1 个 token ÷ 每秒 %2 个，不含重启、评估和保存检查点。</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>GPU 小时</translation>
    </message>
    <message>
        <source>%1 hours × %2.</source>
        <translation>%1 小时 × %2。</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>%1 needs %2 GPUs, not %3.</source>
        <translation>%1 需要 %2 块 GPU，而不是 %3 块。</translation>
    </message>
    <message>
        <source>%1 GPUs do not divide into replicas of %2 (%3).</source>
        <translation>%1 块 GPU 无法均分成每份 %2 块的副本（%3）。</translation>
    </message>
    <message>
        <source>%1 heads do not divide by TP %2.</source>
        <translation>%1 个注意力头不能被 TP %2 整除。</translation>
    </message>
    <message>
        <source>%1 KV heads neither divide by TP %2 nor divide it.</source>
        <translation>%1 个 KV 头既不能被 TP %2 整除，也不能整除它。</translation>
    </message>
    <message>
        <source>%1 layers are too few for PP %2.</source>
        <translation>%1 层太少，不够分给 PP %2。</translation>
    </message>
    <message>
        <source>%1 layers are too few for PP %2 with %3 chunks per stage.</source>
        <translation>%1 层太少，不够分给每阶段 %3 个层块的 PP %2。</translation>
    </message>
    <message>
        <source>%1 tokens do not divide by CP %2.</source>
        <translation>%1 个 token 不能被 CP %2 整除。</translation>
    </message>
    <message>
        <source>EP %1 needs experts, and this model has none.</source>
        <translation>EP %1 需要专家，而此模型没有专家。</translation>
    </message>
    <message>
        <source>%1 experts do not divide by EP %2.</source>
        <translation>%1 个专家不能被 EP %2 整除。</translation>
    </message>
    <message>
        <source>EP %1 does not divide a stage&apos;s %2.</source>
        <translation>一个阶段的 %2 不能被 EP %1 整除。</translation>
    </message>
    <message>
        <source>a global batch of %1 does not divide by DP %2 × micro-batch %3. Use a multiple of %4.</source>
        <translation>全局批次 %1 不能被 DP %2 × 微批次 %3 整除。请使用 %4 的倍数。</translation>
    </message>
    <message>
        <source>%1 chunks per stage need a PP above 1.</source>
        <translation>每阶段 %1 个层块要求 PP 大于 1。</translation>
    </message>
    <message>
        <source>ZeRO-2 and ZeRO-3 need PP 1 here, since their traffic repeats for every micro-batch. Pin PP too if you want an estimate for the pair.</source>
        <translation>ZeRO-2 和 ZeRO-3 在这里要求 PP 为 1，因为每个微批次都要重复它们的通信。若想估算两者的组合，请同时固定 PP。</translation>
    </message>
    <message>
        <source>%1 interleaves only if the micro-batches, here %2, are a multiple of PP %3.</source>
        <translation>只有微批次数（这里是 %2）是 PP %3 的倍数时，%1 才能交错调度。</translation>
    </message>
    <message>
        <source>%1 needs at least as many micro-batches as stages: %2 is fewer than %3.</source>
        <translation>%1 要求微批次数不少于阶段数，而 %2 小于 %3。</translation>
    </message>
    <message>
        <source>%1 cuts a sequence into %2 equal pieces, which %3 tokens do not make.</source>
        <translation>%1 要把序列切成 %2 等份，而 %3 个 token 无法这样均分。</translation>
    </message>
    <message>
        <source>%1 needs the MLP&apos;s width of %2 to divide by TP %3.</source>
        <translation>%1 要求 MLP 宽度 %2 能被 TP %3 整除。</translation>
    </message>
    <message>
        <source>%1 needs the KV heads, here %2, to divide by TP %3.</source>
        <translation>%1 要求 KV 头数（这里是 %2）能被 TP %3 整除。</translation>
    </message>
    <message>
        <source>%1 needs sequence parallelism for experts with TP.</source>
        <translation>%1 对含专家的模型使用 TP 时，需要序列并行。</translation>
    </message>
    <message>
        <source>%1 always runs TP with sequence parallelism.</source>
        <translation>%1 使用 TP 时总是启用序列并行。</translation>
    </message>
    <message>
        <source>%1&apos;s automatic TP has no sequence parallelism.</source>
        <translation>%1 的自动 TP 不支持序列并行。</translation>
    </message>
    <message>
        <source>%1 has no interleaved schedule.</source>
        <translation>%1 不支持交错调度。</translation>
    </message>
    <message>
        <source>%1 recomputes whole layers or nothing.</source>
        <translation>%1 要么重计算整层，要么完全不重计算。</translation>
    </message>
    <message>
        <source>%1 has no ZeRO-1: it replicates the state or shards it as ZeRO-2 and ZeRO-3 do.</source>
        <translation>%1 没有 ZeRO-1：它要么复制状态，要么像 ZeRO-2 和 ZeRO-3 那样分片。</translation>
    </message>
    <message>
        <source>%1 runs no pipeline with ZeRO-2 or ZeRO-3.</source>
        <translation>%1 不支持流水线与 ZeRO-2 或 ZeRO-3 同时使用。</translation>
    </message>
    <message>
        <source>%1 combines replicas with TP, PP, CP or EP only if it shards them.</source>
        <translation>%1 只有在对副本分片时，才能把副本与 TP、PP、CP 或 EP 结合使用。</translation>
    </message>
    <message>
        <source>%1 runs no pipeline for a model with tied embeddings.</source>
        <translation>%1 不支持对共享嵌入的模型使用流水线。</translation>
    </message>
    <message>
        <source>The nearest layout that it runs and that fits is %1.</source>
        <translation>它能运行且放得下的最接近的方案是 %1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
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
        <translation>单块 GPU</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1，配合 %2</translation>
    </message>
    <message>
        <source>EP</source>
        <translation>EP</translation>
    </message>
    <message>
        <source>Chunks per stage</source>
        <translation>每阶段层块数</translation>
    </message>
    <message>
        <source>None</source>
        <comment>recompute</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Selective</source>
        <translation>选择性</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>完全</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>micro-batch %1</source>
        <translation>微批次 %1</translation>
    </message>
    <message>
        <source>no ZeRO</source>
        <translation>无 ZeRO</translation>
    </message>
    <message>
        <source>no recompute</source>
        <translation>无重计算</translation>
    </message>
    <message>
        <source>selective recompute</source>
        <translation>选择性重计算</translation>
    </message>
    <message>
        <source>full recompute</source>
        <translation>完全重计算</translation>
    </message>
    <message>
        <source>sequence parallelism</source>
        <translation>序列并行</translation>
    </message>
    <message>
        <source>no sequence parallelism</source>
        <translation>无序列并行</translation>
    </message>
    <message>
        <source> by </source>
        <comment>TP 8 by DP 32</comment>
        <translation> 乘 </translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>面向 %1</translation>
    </message>
    <message>
        <source>compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>TP traffic over %1</source>
        <translation>经 %1 的 TP 通信</translation>
    </message>
    <message>
        <source>CP traffic over %1</source>
        <translation>经 %1 的 CP 通信</translation>
    </message>
    <message>
        <source>sends between stages</source>
        <translation>阶段间的发送</translation>
    </message>
    <message>
        <source>the pipeline&apos;s bubble</source>
        <translation>流水线气泡</translation>
    </message>
    <message>
        <source>the optimizer step</source>
        <translation>优化器更新</translation>
    </message>
    <message>
        <source>Compute is %1 of a step; the bottleneck is %2, with %3.</source>
        <translation>计算占每步耗时的 %1；瓶颈是%2，占 %3。</translation>
    </message>
    <message>
        <source>just as fast</source>
        <translation>一样快</translation>
    </message>
    <message>
        <source>%1 slower: it spends %2 more on %3</source>
        <translation>慢 %1：%3多花了 %2</translation>
    </message>
    <message>
        <source>recomputing</source>
        <translation>重计算</translation>
    </message>
    <message>
        <source>compute, in smaller pieces</source>
        <translation>切得更碎的计算</translation>
    </message>
    <message>
        <source>%1 of %2 layouts fit</source>
        <translation>%2 种并行方案中有 %1 种放得下</translation>
    </message>
    <message>
        <source>It is the fastest that fits, but tight, with only %1 to spare.</source>
        <translation>它是放得下的方案中最快的，但显存紧张，余量只有 %1。</translation>
    </message>
    <message>
        <source>It is the fastest that fits, with %1 to spare.</source>
        <translation>它是放得下的方案中最快的，余量为 %1。</translation>
    </message>
    <message>
        <source>%1 has room, and is %2 slower.</source>
        <translation>%1 余量充足，但慢 %2。</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 则%2。</translation>
    </message>
    <message>
        <source>%1 would be %2 quicker, but needs %3.</source>
        <translation>%1 会快 %2，但需要 %3。</translation>
    </message>
    <message>
        <source>sequences of %1 tokens</source>
        <translation>序列缩短到 %1 个 token</translation>
    </message>
    <message>
        <source>unpinning %1</source>
        <translation>取消固定 %1</translation>
    </message>
    <message>
        <source>unpinning every setting</source>
        <translation>取消固定所有设置</translation>
    </message>
    <message>
        <source>Nothing fits. The closest, %1, needs %2 of %3 GiB.</source>
        <translation>没有放得下的方案。最接近的是 %1，需要 %2 GiB，而容量为 %3 GiB。</translation>
    </message>
    <message>
        <source>Neither more GPUs nor a shorter sequence is enough by itself.</source>
        <translation>单靠增加 GPU 或单靠缩短序列都不够。</translation>
    </message>
    <message>
        <source>It would fit with %1.</source>
        <translation>这样就放得下：%1。</translation>
    </message>
    <message>
        <source>, or with </source>
        <translation>，或 </translation>
    </message>
    <message>
        <source>%1&apos;s pick, %2,</source>
        <translation>%1 选出的 %2</translation>
    </message>
    <message>
        <source>%1 cannot run this job: %2</source>
        <translation>%1 无法运行此作业：%2</translation>
    </message>
    <message>
        <source>%1 is outside the search, because of the pinned settings.</source>
        <translation>由于固定了设置，%1 不在搜索范围内。</translation>
    </message>
    <message>
        <source>%1 does not fit once activations are counted.</source>
        <translation>计入激活值后，%1 就放不下了。</translation>
    </message>
    <message>
        <source>%1 + %2 = %3 ms</source>
        <translation>%1 + %2 = %3 ms</translation>
    </message>
    <message>
        <source>%1, all of it compute</source>
        <translation>%1，全部是计算</translation>
    </message>
    <message>
        <source>%3 ms, of which %1 is compute and %2 communication</source>
        <translation>%3 ms，其中计算 %1，通信 %2</translation>
    </message>
    <message>
        <source>That is slower than fewer GPUs.</source>
        <translation>这比用更少的 GPU 还慢。</translation>
    </message>
    <message>
        <source>It is fastest on %1: more make it slower.</source>
        <translation>用 %1 时最快：再多反而变慢。</translation>
    </message>
    <message>
        <source>On %1 it is %2 times as fast as on one.</source>
        <translation>用 %1 时，速度是一块时的 %2 倍。</translation>
    </message>
    <message>
        <source>%1 (file)</source>
        <translation>%1（文件）</translation>
    </message>
    <message>
        <source>%1 parameters, %2 active</source>
        <translation>%1 参数，激活 %2</translation>
    </message>
    <message>
        <source>The config names no model family, so the parameter count is approximate.</source>
        <translation>配置中没有注明模型系列，所以参数量是近似值。</translation>
    </message>
    <message>
        <source>Shardwise does not know the family &quot;%1&quot;, so the parameter count is approximate.</source>
        <translation>Shardwise 不认识模型系列“%1”，所以参数量是近似值。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, %2 TFLOPS, %3</source>
        <translation>%1，%2 TFLOPS，%3</translation>
    </message>
    <message>
        <source>%1 on %2 × %3</source>
        <translation>%1，使用 %2 × %3</translation>
    </message>
    <message>
        <source>Training takes %1: %2 of weights, %3 of gradients and %4 of optimizer state.</source>
        <translation>训练需要 %1：权重 %2，梯度 %3，优化器状态 %4。</translation>
    </message>
    <message>
        <source>A GPU has %1, of which %2 is usable; the rest is kept for activations.</source>
        <translation>每块 GPU 有 %1，其中 %2 可用；其余留给激活值。</translation>
    </message>
    <message>
        <source>Each GPU needs %1</source>
        <translation>每块 GPU 需要 %1</translation>
    </message>
    <message>
        <source>At TP %1 × PP %2 each GPU needs %3</source>
        <translation>TP %1 × PP %2 时，每块 GPU 需要 %3</translation>
    </message>
    <message>
        <source>%1, within its %2.</source>
        <translation>%1，未超过其 %2 的容量。</translation>
    </message>
    <message>
        <source>%1, more than its %2.</source>
        <translation>%1，超过了其 %2 的容量。</translation>
    </message>
    <message>
        <source>One replica has no gradients to exchange.</source>
        <translation>只有一个副本，无需交换梯度。</translation>
    </message>
    <message>
        <source>The gradients are sent piece by piece during that pass, so the GPUs wait only for the last piece.</source>
        <translation>梯度在反向传播进行的同时分桶发出，所以只有最后一桶会计入耗时。</translation>
    </message>
    <message>
        <source>So the GPUs wait about %1 in each step. Use less DP or more PP, or accept it.</source>
        <translation>因此每步 GPU 约等待 %1。可减少 DP 或增加 PP，也可以接受。</translation>
    </message>
    <message>
        <source>Does it fit on one GPU?</source>
        <translation>一块 GPU 放得下吗？</translation>
    </message>
    <message>
        <source>Does it fit when TP splits it?</source>
        <translation>用 TP 切分后放得下吗？</translation>
    </message>
    <message>
        <source>Does a pipeline make it fit?</source>
        <translation>用流水线放得下吗？</translation>
    </message>
    <message>
        <source>Is the gradient exchange hidden?</source>
        <translation>梯度交换能被掩盖吗？</translation>
    </message>
    <message>
        <source>Step %1 settled it.</source>
        <translation>第 %1 步已得出结论。</translation>
    </message>
    <message>
        <source>There is no layout.</source>
        <translation>没有可行的方案。</translation>
    </message>
    <message>
        <source>Skipped.</source>
        <translation>已跳过。</translation>
    </message>
    <message>
        <source>Yes.</source>
        <translation>是。</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>否。</translation>
    </message>
    <message>
        <source>It does not fit.</source>
        <translation>放不下。</translation>
    </message>
    <message>
        <source>TP %1 would use links %2 times slower. For %3 a whole step would take %4 times as long.</source>
        <translation>TP %1 会用到传输耗时为 %2 倍的慢速链路。对 %3 而言，每步耗时将是原来的 %4 倍。</translation>
    </message>
    <message>
        <source>W is %1, cut by columns over %2.</source>
        <translation>W 为 %1，按列切分到 %2 上。</translation>
    </message>
    <message>
        <source>W is %1, cut by rows over %2.</source>
        <translation>W 为 %1，按行切分到 %2 上。</translation>
    </message>
    <message>
        <source>W is %1, cut by rows over %2. W2 follows, cut by columns.</source>
        <translation>W 为 %1，按行切分到 %2 上。其后的 W2 按列切分。</translation>
    </message>
    <message>
        <source>What shape is the shard of W on GPU %1?</source>
        <translation>GPU %1 上 W 的分片是什么形状？</translation>
    </message>
    <message>
        <source>The last GPU takes any remainder.</source>
        <translation>除不尽的部分归最后一块 GPU。</translation>
    </message>
    <message>
        <source>%1 ÷ %2 is %3, with %4 left over. The other side stays whole.</source>
        <translation>%1 ÷ %2 得 %3，余 %4。另一个维度保持完整。</translation>
    </message>
    <message>
        <source>In row %1 of W2, GPU %2 holds %3. Its ReLU gave %4.</source>
        <translation>在 W2 的第 %1 行，GPU %2 持有 %3。它的 ReLU 结果是 %4。</translation>
    </message>
    <message>
        <source>In row %1 of W, GPU %2 holds %3. Of x it has %4.</source>
        <translation>在 W 的第 %1 行，GPU %2 持有 %3。它持有的 x 是 %4。</translation>
    </message>
    <message>
        <source>What does GPU %1 get for row %2?</source>
        <translation>GPU %1 算出的第 %2 行是多少？</translation>
    </message>
    <message>
        <source>Multiply pair by pair, and add: %1.</source>
        <translation>逐对相乘再相加：%1。</translation>
    </message>
    <message>
        <source>What will row %1 of Y be?</source>
        <translation>Y 的第 %1 行会是多少？</translation>
    </message>
    <message>
        <source>GPU %1 holds %2 of W, and has computed %3.</source>
        <translation>GPU %1 持有 W 的%2，已算出 %3。</translation>
    </message>
    <message>
        <source>An all-gather adds nothing up: row %1 is what GPU %2 computed for it.</source>
        <translation>All-Gather 不做加法：第 %1 行就是 GPU %2 为该行算出的值。</translation>
    </message>
    <message>
        <source>For row %1 the GPUs have computed %2.</source>
        <translation>对第 %1 行，各 GPU 已算出 %2。</translation>
    </message>
    <message>
        <source>The all-reduce adds the partials: %1 = %2.</source>
        <translation>All-Reduce 把部分和相加：%1 = %2。</translation>
    </message>
    <message>
        <source>Which collective gives every GPU all of Y?</source>
        <translation>哪种集合通信能让每块 GPU 都得到完整的 Y？</translation>
    </message>
    <message>
        <source>None is needed</source>
        <translation>不需要</translation>
    </message>
    <message>
        <source>An all-reduce</source>
        <translation>All-Reduce</translation>
    </message>
    <message>
        <source>An all-gather</source>
        <translation>All-Gather</translation>
    </message>
    <message>
        <source>How many steps does a ring all-reduce take on %1?</source>
        <translation>在 %1 上，环形 All-Reduce 需要多少步？</translation>
    </message>
    <message>
        <source>In one step, every GPU sends one chunk to the next.</source>
        <translation>每一步中，每块 GPU 向下一块发送一个数据块。</translation>
    </message>
    <message>
        <source>A chunk passes the other GPUs once to be summed, and once more to be handed round: 2 × (%1 − 1) = %2.</source>
        <translation>每个数据块要经过其他 GPU 一遍来求和，再经过一遍来分发：2 × (%1 − 1) = %2。</translation>
    </message>
    <message>
        <source>On %1 the largest shard is %2, or %3 bytes.</source>
        <translation>用 %1 时，最大的分片为 %2，即 %3 字节。</translation>
    </message>
    <message>
        <source>W is %1, at %2 bytes per number. It is cut by columns, and the last GPU takes any remainder.</source>
        <translation>W 为 %1，每个数 %2 字节。它按列切分，除不尽的部分归最后一块 GPU。</translation>
    </message>
    <message>
        <source>W is %1, at %2 bytes per number. It is cut by rows, and the last GPU takes any remainder.</source>
        <translation>W 为 %1，每个数 %2 字节。它按行切分，除不尽的部分归最后一块 GPU。</translation>
    </message>
    <message>
        <source>A GPU has room for %1 bytes of W. How few GPUs will do?</source>
        <translation>每块 GPU 能放下 W 的 %1 字节。最少需要几块 GPU？</translation>
    </message>
    <message>
        <source>The layer may take %1. How few GPUs will do?</source>
        <translation>这一层最多可耗时 %1。最少需要几块 GPU？</translation>
    </message>
    <message>
        <source>None of these is fast enough</source>
        <translation>这些都不够快</translation>
    </message>
    <message>
        <source>One GPU computes a layer of your model in %1. Split, the GPUs share that work, but their all-reduces take %2.</source>
        <translation>一块 GPU 计算你的模型的一层需要 %1。切分后，各 GPU 分担这些计算，但 All-Reduce 要耗时 %2。</translation>
    </message>
    <message>
        <source>Divide the compute, then add the all-reduces.</source>
        <translation>先均分计算时间，再加上 All-Reduce 的时间。</translation>
    </message>
    <message>
        <source>The %1 replicas work on different data and average their gradients.</source>
        <translation>%1 个副本处理不同的数据，并对梯度求平均。</translation>
    </message>
    <message>
        <source>The %1 replicas work on different data and share out the optimizer state.</source>
        <translation>%1 个副本处理不同的数据，并分摊优化器状态。</translation>
    </message>
    <message>
        <source>The %1 replicas work on different data and share out the gradients and optimizer state.</source>
        <translation>%1 个副本处理不同的数据，并分摊梯度和优化器状态。</translation>
    </message>
    <message>
        <source>The %1 replicas share out everything, and fetch each layer&apos;s weights when they need them.</source>
        <translation>%1 个副本分摊全部状态，在需要时才获取各层的权重。</translation>
    </message>
    <message>
        <source>The whole training state fits on one GPU, so each keeps a full copy.</source>
        <translation>一块 GPU 就放得下全部训练状态，所以每块都保存完整的副本。</translation>
    </message>
    <message>
        <source>One GPU cannot hold the whole training state, but it does not have to.</source>
        <translation>一块 GPU 放不下全部训练状态，但也不必全放下。</translation>
    </message>
    <message>
        <source>One GPU is too small for the weights, so the layers are cut into %1 stages.</source>
        <translation>一块 GPU 放不下权重，所以把各层切成 %1 个阶段。</translation>
    </message>
    <message>
        <source>Even %1 on %2 are too small for the weights, so the layers are cut into %3 stages of %1 each.</source>
        <translation>即使是以 %2 互连的 %1 也放不下权重，所以把各层切成 %3 个阶段，每个阶段用 %1。</translation>
    </message>
    <message>
        <source>That pipeline takes %1.</source>
        <translation>这条流水线需要 %1。</translation>
    </message>
    <message numerus="yes">
        <source>TP %1 would not divide the %Ln attention head(s).</source>
        <translation>
            <numerusform>%Ln 个注意力头不能被 TP %1 整除。</numerusform>
        </translation>
    </message>
    <message>
        <source>TP %1 would not divide the %2.</source>
        <translation>%2 不能被 TP %1 整除。</translation>
    </message>
    <message>
        <source>Training takes %1 GiB, and with %2 only %3 GiB is usable, however it is split.</source>
        <translation>训练需要 %1 GiB，而无论怎样切分，%2 总共只有 %3 GiB 可用。</translation>
    </message>
    <message numerus="yes">
        <source>There is enough memory, but %1 divide badly: no TP × PP that divides them is large enough and has at most one stage for each of the %Ln layer(s).</source>
        <translation>
            <numerusform>显存足够，但 %1 不好分：能整除它的 TP × PP 中，没有一个既足够大，阶段数又不超过层数（%Ln 层）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is enough memory in all, but a stage is too large for these GPUs even with the %Ln layer(s) cut as finely as they can be.</source>
        <translation>
            <numerusform>显存总量足够，但即使把 %Ln 层切到最细，单个阶段对这些 GPU 来说仍然太大。</numerusform>
        </translation>
    </message>
    <message>
        <source>No count up to %1 fits by this rule: try a GPU with more memory.</source>
        <translation>按此法则，%1 以内的任何数量都放不下：请试试显存更大的 GPU。</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>放不下</translation>
    </message>
    <message>
        <source>ZeRO + DP</source>
        <translation>ZeRO + DP</translation>
    </message>
    <message>
        <source>The weights alone would fit, but not the rest.</source>
        <translation>只放权重是放得下的，但其余部分放不下。</translation>
    </message>
    <message>
        <source>ZeRO-3 is a last resort here: the weights cross slow links on every pass.</source>
        <translation>ZeRO-3 在这里是不得已的办法：每次传播，权重都要经过慢速链路。</translation>
    </message>
    <message>
        <source>The %1 layers do not divide into %2 equal stages: a GPU on the longest holds %3, which leaves less room for activations.</source>
        <translation>%1 层无法均分成 %2 个阶段：最长阶段上的每块 GPU 要保存 %3，留给激活值的空间因此变少。</translation>
    </message>
    <message>
        <source>This model has experts. The rule knows nothing of expert parallelism, which may do better.</source>
        <translation>此模型含有专家。这条法则没有考虑专家并行，而专家并行可能效果更好。</translation>
    </message>
    <message>
        <source>Overhead is %1.</source>
        <translation>开销为 %1。</translation>
    </message>
    <message>
        <source>Overhead is %1: %2.</source>
        <translation>开销为 %1：%2。</translation>
    </message>
    <message>
        <source>Estimated for %1 sequences of %2 tokens</source>
        <translation>按每步 %1 个序列、每个序列 %2 个 token 估算</translation>
    </message>
    <message>
        <source>%1, over %2 at %3 one way.</source>
        <translation>%1，经 %2 通信，单向带宽 %3。</translation>
    </message>
    <message>
        <source>%1, over %2 at %3 and a network at %4, per GPU and one way.</source>
        <translation>%1，%2 为 %3，网络为 %4，均按每个 GPU 单向计。</translation>
    </message>
    <message>
        <source>Result: %1.</source>
        <translation>结果：%1。</translation>
    </message>
    <message>
        <source>Each GPU holds %1 of its usable %2.</source>
        <translation>每块 GPU 占用 %1，可用显存为 %2。</translation>
    </message>
    <message>
        <source>Training takes %1 in all.</source>
        <translation>训练总共需要 %1。</translation>
    </message>
    <message>
        <source>Result: it does not fit.</source>
        <translation>结果：放不下。</translation>
    </message>
    <message>
        <source>%1 parameters × %2 bytes</source>
        <translation>%1 参数 × %2 字节</translation>
    </message>
    <message>
        <source>%1 parameters at %2 bytes each take %3</source>
        <translation>%1 参数，每个 %2 字节，共占 %3</translation>
    </message>
    <message>
        <source>No other GPU to share with</source>
        <translation>只有一块 GPU，无从分摊</translation>
    </message>
    <message>
        <source>With no other GPU to share with, it still holds %1</source>
        <translation>没有其他 GPU 可以分摊，它仍要保存 %1</translation>
    </message>
    <message>
        <source>%1: %2 ÷ %3</source>
        <translation>%1：%2 ÷ %3</translation>
    </message>
    <message>
        <source>%1: %2 + %3 ÷ %4</source>
        <translation>%1：%2 + %3 ÷ %4</translation>
    </message>
    <message>
        <source>All the weights on one GPU</source>
        <translation>全部权重放在一块 GPU 上</translation>
    </message>
    <message>
        <source>With no group to split them over, the weights take %1</source>
        <translation>没有可供切分的组，权重要占 %1</translation>
    </message>
    <message>
        <source>%1 ÷ %2 on %3</source>
        <translation>%1 ÷ %2（%3）</translation>
    </message>
    <message>
        <source>%1 of weights over %2 on %3 give each %4</source>
        <translation>%1 的权重分到以 %3 互连的 %2 上，每块 %4</translation>
    </message>
    <message>
        <source>Question %1 of %2: %3</source>
        <translation>问题 %1（共 %2 个）：%3</translation>
    </message>
    <message>
        <source>ZeRO-%1</source>
        <translation>ZeRO-%1</translation>
    </message>
    <message>
        <source>Weights, gradients and optimizer state</source>
        <translation>权重、梯度和优化器状态</translation>
    </message>
    <message>
        <source>Can ZeRO shard it?</source>
        <translation>用 ZeRO 分片可行吗？</translation>
    </message>
    <message>
        <source>The same, shared out over all GPUs</source>
        <translation>同上，分摊到所有 GPU</translation>
    </message>
    <message>
        <source>Do the weights alone fit?</source>
        <translation>只放权重放得下吗？</translation>
    </message>
    <message>
        <source>The weights, split over one NVLink group</source>
        <translation>权重分到一个 NVLink 组上</translation>
    </message>
    <message>
        <source>Question %1 settled it</source>
        <translation>问题 %1 已得出结论</translation>
    </message>
    <message>
        <source>Skipped: question %1 settled it.</source>
        <translation>已跳过：问题 %1 已得出结论。</translation>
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
        <translation>可用 %1 GiB</translation>
    </message>
    <message>
        <source>%1 Yes.</source>
        <translation>%1 是。</translation>
    </message>
    <message>
        <source>%1 No.</source>
        <translation>%1 否。</translation>
    </message>
    <message>
        <source>Yes. %1, within the usable %2.</source>
        <translation>是。%1，未超过可用的 %2。</translation>
    </message>
    <message>
        <source>No. %1, more than the usable %2.</source>
        <translation>否。%1，超过了可用的 %2。</translation>
    </message>
    <message>
        <source>Only stage 3 fits, over slow links</source>
        <translation>只有第 3 阶段可行，且要经过慢速链路</translation>
    </message>
    <message>
        <source>Only stage 3 would fit, over slow links.</source>
        <translation>只有第 3 阶段放得下，且要经过慢速链路。</translation>
    </message>
    <message>
        <source>Memory per GPU is %1, of %2 GiB in all.</source>
        <translation>每块 GPU 的显存占用为 %1，总量为 %2 GiB。</translation>
    </message>
    <message>
        <source>Training takes %1 GiB, and %2 GiB is usable.</source>
        <translation>训练需要 %1 GiB，可用的有 %2 GiB。</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>阶段 %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %Ln layer(s): %2. %3.</source>
        <translation>
            <numerusform>%1，含 %Ln 层：%2。%3。</numerusform>
        </translation>
    </message>
    <message>
        <source>Capacity %1</source>
        <translation>容量 %1</translation>
    </message>
    <message>
        <source>%1. Of the layouts nearest the best, %2 fit and %3 are too large. Their steps take from %4 to %5.</source>
        <translation>%1。在最接近最佳方案的各方案中，%2 个放得下，%3 个放不下。它们的每步耗时从 %4 到 %5 不等。</translation>
    </message>
    <message>
        <source>Nothing fits on any of these GPU counts.</source>
        <translation>在这些 GPU 数量下都没有放得下的方案。</translation>
    </message>
    <message>
        <source>%1: no layout fits.</source>
        <translation>%1：没有放得下的方案。</translation>
    </message>
    <message>
        <source>ranks 0 to %1</source>
        <translation>rank 0 至 %1</translation>
    </message>
    <message>
        <source>ranks 0 to %1 in steps of %2</source>
        <translation>rank 0 至 %1，步长为 %2</translation>
    </message>
    <message>
        <source>No pipeline</source>
        <translation>无流水线</translation>
    </message>
    <message>
        <source>1F1B</source>
        <translation>1F1B</translation>
    </message>
    <message>
        <source>Interleaved 1F1B</source>
        <translation>交错式 1F1B</translation>
    </message>
    <message>
        <source>%1. The bubble is %2, or %3 of the step.</source>
        <translation>%1。气泡为 %2，占每步耗时的 %3。</translation>
    </message>
    <message>
        <source>Stage %1 starts after %2. A micro-batch takes %3 forward and %4 back. It is idle for %5 of the step.</source>
        <translation>阶段 %1 在 %2 后开始。每个微批次前向耗时 %3，反向耗时 %4。该阶段每步有 %5 的时间空闲。</translation>
    </message>
    <message>
        <source>Back at the start.</source>
        <translation>已回到起点。</translation>
    </message>
    <message>
        <source>Evaluating.</source>
        <translation>正在评估。</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>已暂停。</translation>
    </message>
    <message>
        <source>Going on.</source>
        <translation>继续。</translation>
    </message>
    <message>
        <source>One of %1. By default the system&apos;s.</source>
        <translation>%1 之一。默认跟随系统。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>%1 --help lists the options.</source>
        <translation>%1 --help 可列出各选项。</translation>
    </message>
    <message>
        <source>Usage: %1
%2
Example:
  %3</source>
        <translation>用法：%1
%2
示例：
  %3</translation>
    </message>
    <message>
        <source>The number of GPUs.</source>
        <translation>GPU 的数量。</translation>
    </message>
    <message>
        <source>Output of nvidia-smi topo -m, ibstat and the like. May be repeated.</source>
        <translation>nvidia-smi topo -m、ibstat 等命令的输出。可多次指定。</translation>
    </message>
    <message>
        <source>Read what nvidia-smi topo -m, ibstat and the like print, and say what it means.</source>
        <translation>读取 nvidia-smi topo -m、ibstat 等命令的输出，并解释其含义。</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>输出一个 JSON 对象。</translation>
    </message>
    <message>
        <source>%1 For example: %2</source>
        <translation>%1 例如：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>“%1”是多余的参数。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>Memory per GPU</source>
        <translation>每块 GPU 的显存</translation>
    </message>
    <message>
        <source>Total training memory</source>
        <translation>训练显存总量</translation>
    </message>
    <message>
        <source>Choose a parallelism strategy by three questions.</source>
        <translation>通过三个问题推演出并行策略。</translation>
    </message>
    <message>
        <source>Print a framework&apos;s settings instead.</source>
        <translation>改为输出某个框架的设置。</translation>
    </message>
    <message>
        <source>Stage %1 of %2:</source>
        <translation>阶段 %1（共 %2 个）：</translation>
    </message>
    <message>
        <source>A step takes %1:</source>
        <translation>每步耗时 %1：</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>并行方案</translation>
    </message>
    <message>
        <source>Estimate one layout&apos;s memory and step time, part by part.</source>
        <translation>估算一个方案：逐项列出其显存和每步耗时。</translation>
    </message>
    <message>
        <source>GPUs in one node. By default, what is usual for the type.</source>
        <translation>每个节点的 GPU 数。默认为该型号的常见配置。</translation>
    </message>
    <message>
        <source>One node&apos;s network in Gb/s, all ports together.</source>
        <translation>单个节点的网络带宽（Gb/s），所有端口合计。</translation>
    </message>
    <message>
        <source>The commands, each with its own --help:
%1</source>
        <translation>命令如下，各有自己的 --help：
%1</translation>
    </message>
    <message>
        <source>Give a command.</source>
        <translation>请指定一个命令。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command.</source>
        <translation>“%1”不是有效的命令。</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Active for a token</source>
        <translation>每个 token 的激活参数</translation>
    </message>
    <message>
        <source>Training memory</source>
        <translation>训练显存</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Hidden size</source>
        <translation>隐藏维度</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>注意力头</translation>
    </message>
    <message>
        <source>%1 of size %2</source>
        <translation>%1 个，维度为 %2</translation>
    </message>
    <message>
        <source>Latent key-value rank</source>
        <translation>潜在键值的秩</translation>
    </message>
    <message>
        <source>Key-value heads</source>
        <translation>键值头</translation>
    </message>
    <message>
        <source>Gated MLP width</source>
        <translation>门控 MLP 宽度</translation>
    </message>
    <message>
        <source>MLP width</source>
        <translation>MLP 宽度</translation>
    </message>
    <message>
        <source>Vocabulary (tied)</source>
        <translation>词表（共享嵌入）</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>词表</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>%1 of width %2, %3 for a token</source>
        <translation>%1 个，宽度为 %2，每个 token 用 %3 个</translation>
    </message>
    <message>
        <source>The shape is a typical one for this size.</source>
        <translation>采用的是此规模的典型结构。</translation>
    </message>
    <message>
        <source>No layout</source>
        <translation>没有方案</translation>
    </message>
    <message>
        <source>How many layouts to list. 10 by default.</source>
        <translation>列出多少个方案。默认为 10。</translation>
    </message>
    <message>
        <source>List only the fastest of those with the same TP, PP, CP and EP.</source>
        <translation>TP、PP、CP 和 EP 都相同的方案，只列出最快的一个。</translation>
    </message>
    <message>
        <source>Rank every layout that fits. A layout option pins that setting.</source>
        <translation>为所有放得下的方案排名。指定某个方案选项即固定该设置。</translation>
    </message>
    <message>
        <source>Tensor parallelism.</source>
        <translation>张量并行度。</translation>
    </message>
    <message>
        <source>Pipeline stages.</source>
        <translation>流水线阶段数。</translation>
    </message>
    <message>
        <source>Context parallelism.</source>
        <translation>上下文并行度。</translation>
    </message>
    <message>
        <source>Expert parallelism.</source>
        <translation>专家并行度。</translation>
    </message>
    <message>
        <source>Sequences in a micro-batch.</source>
        <translation>每个微批次的序列数。</translation>
    </message>
    <message>
        <source>Chunks of layers on each stage, to interleave.</source>
        <translation>每个阶段的层块数，用于交错调度。</translation>
    </message>
    <message>
        <source>The ZeRO stage, 0 to 3.</source>
        <translation>ZeRO 阶段，0 到 3。</translation>
    </message>
    <message>
        <source>What the backward pass computes again.</source>
        <translation>反向传播时重计算哪些内容。</translation>
    </message>
    <message>
        <source>Whether TP also splits the norms, by tokens.</source>
        <translation>TP 是否也按 token 切分归一化层。</translation>
    </message>
    <message>
        <source>The attention kernel. flash by default.</source>
        <translation>注意力算子。默认为 flash。</translation>
    </message>
    <message>
        <source>What has to fit: weights, or the training state.</source>
        <translation>需要放得下的内容：权重（weights）或训练状态（training）。</translation>
    </message>
    <message>
        <source>How long a backward pass takes. By default it is estimated.</source>
        <translation>一次反向传播的耗时。默认自动估算。</translation>
    </message>
    <message>
        <source>Size TP, PP and DP in four steps, as tutorials do.</source>
        <translation>像教程那样，分四步确定 TP、PP 和 DP。</translation>
    </message>
    <message>
        <source>Picks the numbers.</source>
        <translation>决定生成哪些数字。</translation>
    </message>
    <message>
        <source>Run one forward pass through a sharded matrix of small numbers.</source>
        <translation>用一个由较小数字组成的分片矩阵做一次前向传播。</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Add --screenshot FILE.png for a picture, or use the command line: shardwise-cli --help.</source>
        <translation>没有可用于打开窗口的显示器。可加上 --screenshot FILE.png 生成图片，或使用命令行：shardwise-cli --help。</translation>
    </message>
    <message>
        <source>Presenting</source>
        <translation>正在演示</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>a width and a height, such as 1280x800</source>
        <translation>宽度和高度，例如 1280x800</translation>
    </message>
    <message>
        <source>%1: give %2, not &quot;%3&quot;.</source>
        <translation>%1：请指定 %2，而不是“%3”。</translation>
    </message>
    <message>
        <source>Start the screen&apos;s questions, pass or search at once.</source>
        <translation>立即开始推演、前向传播或搜索。</translation>
    </message>
    <message>
        <source>Show no animation.</source>
        <translation>不显示动画。</translation>
    </message>
    <message>
        <source>The size of text, from 1 to 2.</source>
        <translation>文字大小，1 到 2。</translation>
    </message>
    <message>
        <source>The window&apos;s size in pixels.</source>
        <translation>窗口大小，以像素为单位。</translation>
    </message>
    <message>
        <source>Save a picture once nothing moves, and exit.</source>
        <translation>画面静止后保存图片并退出。</translation>
    </message>
    <message>
        <source>Learn, teach and plan how a large model is split across GPUs.</source>
        <translation>学习、讲授和规划如何把大模型切分到多块 GPU 上。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>8 on NVLink</comment>
        <translation>%1 块经 %2 互连</translation>
    </message>
    <message>
        <source>In your code, load the model with attn_implementation=&quot;%1&quot; and feed it sequences of %2 tokens.</source>
        <translation>请在代码中以 attn_implementation=&quot;%1&quot; 加载模型，并输入长度为 %2 个 token 的序列。</translation>
    </message>
    <message>
        <source>PP is set in code: PipelineModule(layers, num_stages=%1, partition_method=&quot;type:DecoderLayer&quot;).</source>
        <translation>PP 在代码中设置：PipelineModule(layers, num_stages=%1, partition_method=&quot;type:DecoderLayer&quot;)。</translation>
    </message>
    <message>
        <source>That puts the longer stages first. To get the stages of the estimate, list the embedding, the layers, the norm and the head, and override _partition_layers to set the bounds [%1].</source>
        <translation>这会把较长的阶段排在前面。若要得到估算所用的阶段，请依次列出嵌入层、各层、归一化层和输出头，并重写 _partition_layers，把边界设为 [%1]。</translation>
    </message>
    <message>
        <source>Build the model under deepspeed.zero.Init, or each GPU first holds all of it.</source>
        <translation>请在 deepspeed.zero.Init 下构建模型，否则每块 GPU 会先保存整个模型。</translation>
    </message>
    <message>
        <source>Its ZeRO-2 adds gradients up in 16 bits, whatever grad_accum_dtype says.</source>
        <translation>无论 grad_accum_dtype 如何设置，它的 ZeRO-2 都以 16 位累加梯度。</translation>
    </message>
    <message>
        <source>Balancing the experts is left to the model&apos;s code, such as output_router_logits=True.</source>
        <translation>专家的负载均衡由模型代码负责，例如设置 output_router_logits=True。</translation>
    </message>
    <message>
        <source>Source it in bash and start pretrain_gpt.py on %1 with &quot;${MEGATRON_ARGS[@]}&quot;. Add your data and tokenizer, --lr, --train-iters and --eval-interval.</source>
        <translation>在 bash 中 source 此文件，然后在 %1 上以 &quot;${MEGATRON_ARGS[@]}&quot; 启动 pretrain_gpt.py。请补上数据和分词器，以及 --lr、--train-iters 和 --eval-interval。</translation>
    </message>
    <message>
        <source>The config gives no weight for the loss that balances the experts, so %1 is assumed.</source>
        <translation>配置未给出专家负载均衡损失的权重，因此假定为 %1。</translation>
    </message>
    <message>
        <source>With a window, CP has to gather the keys and values, while the estimate is for a ring.</source>
        <translation>有滑动窗口时，CP 必须收集全部键和值，而估算针对的是环形传递。</translation>
    </message>
    <message>
        <source>This GPU has no flash attention, so the run keeps attention scores that the estimate leaves out. Plan it with standard attention.</source>
        <translation>此 GPU 不支持 Flash 注意力，因此运行时会保存未计入估算的注意力分数。请按标准注意力来规划。</translation>
    </message>
    <message>
        <source>ALiBi positions</source>
        <translation>ALiBi 位置编码</translation>
    </message>
    <message>
        <source>attention and MLP side by side</source>
        <translation>并列的注意力与 MLP</translation>
    </message>
    <message>
        <source>norms after the blocks</source>
        <translation>位于模块之后的归一化</translation>
    </message>
    <message>
        <source>the scale of its embedding</source>
        <translation>嵌入层的缩放</translation>
    </message>
    <message>
        <source>the scale of its attention scores</source>
        <translation>注意力分数的缩放</translation>
    </message>
    <message>
        <source>soft-capped logits</source>
        <translation>logits 的软截断</translation>
    </message>
    <message>
        <source>other rotary settings in the layers with a window</source>
        <translation>滑动窗口层中不同的旋转位置设置</translation>
    </message>
    <message>
        <source>the dropout of its embedding or layers</source>
        <translation>嵌入层或整层的 dropout</translation>
    </message>
    <message>
        <source>noise in the router</source>
        <translation>路由器中的噪声</translation>
    </message>
    <message>
        <source>multi-token prediction, which the estimate leaves out too</source>
        <translation>多 token 预测（未计入估算）</translation>
    </message>
    <message>
        <source>the way that its router weighs the experts</source>
        <translation>路由器为专家加权的方式</translation>
    </message>
    <message>
        <source>the activation function %1</source>
        <translation>激活函数 %1</translation>
    </message>
    <message>
        <source>the number and kind of its norms</source>
        <translation>归一化层的数量和种类</translation>
    </message>
    <message>
        <source>the settings of its %1 rotary scaling</source>
        <translation>%1 旋转位置缩放的设置</translation>
    </message>
    <message>
        <source>biases on only some matrices</source>
        <translation>仅部分矩阵带有的偏置</translation>
    </message>
    <message>
        <source>an embedding that is narrower than its layers</source>
        <translation>比各层更窄的嵌入层</translation>
    </message>
    <message>
        <source>a rotary base of %1</source>
        <translation>旋转位置基数为 %1</translation>
    </message>
    <message>
        <source>no rotary scaling</source>
        <translation>没有旋转位置缩放</translation>
    </message>
    <message>
        <source>%1 rotary scaling</source>
        <translation>采用 %1 旋转位置缩放</translation>
    </message>
    <message>
        <source>a norm epsilon of %1</source>
        <translation>归一化 epsilon 为 %1</translation>
    </message>
    <message>
        <source>no loss that balances the experts</source>
        <translation>没有专家负载均衡损失</translation>
    </message>
    <message>
        <source>no multi-token prediction</source>
        <translation>没有多 token 预测</translation>
    </message>
    <message>
        <source>Unlike the config, torchtitan&apos;s model has %1.</source>
        <translation>torchtitan 的模型与配置不同：%1。</translation>
    </message>
    <message>
        <source>Merge it into %1, point hf_assets_path at your tokenizer, and start that on %2. Later versions of torchtitan take Python instead.</source>
        <translation>把它合并到 %1 中，将 hf_assets_path 指向你的分词器，然后在 %2 上启动。较新版本的 torchtitan 改用 Python 配置。</translation>
    </message>
    <message>
        <source>Its CP gathers the keys and values, while the estimate is for a ring.</source>
        <translation>它的 CP 会收集全部键和值，而估算针对的是环形传递。</translation>
    </message>
    <message>
        <source>It has no setting for bf16 gradients, so they are counted as fp32.</source>
        <translation>它没有 bf16 梯度的设置，因此梯度按 fp32 计。</translation>
    </message>
    <message>
        <source>It has no setting for standard attention, and uses a flash kernel.</source>
        <translation>它没有标准注意力的设置，而是使用 Flash 内核。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken for %2. The catalogue also has %3.</source>
        <translation>“%1”按 %2 处理。型号目录中还有 %3。</translation>
    </message>
    <message>
        <source>%1 per node</source>
        <translation>每节点 %1</translation>
    </message>
    <message>
        <source>%1 in a fast group at %2</source>
        <translation>每个高速组 %1 块（带宽 %2）</translation>
    </message>
    <message>
        <source>oversubscription of %1 to 1</source>
        <translation>收敛比 %1 比 1</translation>
    </message>
    <message>
        <source>From the cluster: %1.</source>
        <translation>来自集群：%1。</translation>
    </message>
    <message>
        <source>As typed: %1.</source>
        <translation>手动输入：%1。</translation>
    </message>
    <message>
        <source>Assumed: %1.</source>
        <translation>假定：%1。</translation>
    </message>
    <message>
        <source>The job has %1, but the cluster only %2.</source>
        <translation>作业需要 %1，但集群只有 %2 块。</translation>
    </message>
    <message>
        <source>The job has %1, but the cluster shows only one node of %2. The other nodes are assumed to be like it.</source>
        <translation>作业需要 %1，但集群信息只显示一个 %2 块的节点。假定其他节点与它相同。</translation>
    </message>
    <message>
        <source>The cluster gives no network speed, so %1 per node is assumed. Add the output of ibstat to find out.</source>
        <translation>集群信息未给出网络速度，因此假定每节点 %1。可用 ibstat 查看。</translation>
    </message>
    <message>
        <source>the catalogue has this GPU only as %1.</source>
        <translation>型号目录中此 GPU 只有 %1。</translation>
    </message>
    <message>
        <source>%1 at an assumed %2</source>
        <translation>%1（假定 %2）</translation>
    </message>
    <message>
        <source>With %1 it just fits, in %2 and at %3 per step.</source>
        <translation>改用 %1 后勉强放得下，需要 %2，每步 %3。</translation>
    </message>
    <message>
        <source>With %1 it fits, in %2 and at %3 per step.</source>
        <translation>改用 %1 后放得下，需要 %2，每步 %3。</translation>
    </message>
    <message>
        <source>The model has learned positions for %1 tokens, so it cannot read %2 as it is.</source>
        <translation>该模型只学习了 %1 个 token 的位置，因此无法直接读入 %2 个。</translation>
    </message>
    <message>
        <source>%1 bytes × %2</source>
        <translation>%1 字节 × %2</translation>
    </message>
    <message>
        <source>%1 bytes × (%2 + %3)</source>
        <translation>%1 字节 ×（%2 + %3）</translation>
    </message>
    <message>
        <source>%1 would interleave the %2 micro-batches in %3 equal rounds, which they do not make.</source>
        <translation>%1 会把 %2 个微批次分成 %3 个相等的轮次来交错执行，但无法均分。</translation>
    </message>
    <message>
        <source>%1 trains in BF16, which this GPU lacks.</source>
        <translation>%1 以 BF16 训练，而此 GPU 不支持。</translation>
    </message>
    <message>
        <source>%1 keeps fp32 gradients only under ZeRO. Use ZeRO-1, or bf16 gradients.</source>
        <translation>%1 只有在 ZeRO 下才以 fp32 保存梯度。请使用 ZeRO-1 或 bf16 梯度。</translation>
    </message>
    <message>
        <source>%1&apos;s automatic TP does not work together with PP.</source>
        <translation>%1 的自动 TP 不能与 PP 同时使用。</translation>
    </message>
    <message>
        <source>%1&apos;s automatic EP finds no experts under PP.</source>
        <translation>在 PP 下，%1 的自动 EP 找不到专家。</translation>
    </message>
    <message>
        <source>%1 has no setting for CP: the model&apos;s own code would have to split the attention.</source>
        <translation>%1 没有 CP 的设置：必须由模型代码自行切分注意力。</translation>
    </message>
    <message>
        <source>%1 runs CP only with flash attention, on a GPU that has it.</source>
        <translation>%1 只有使用 Flash 注意力且 GPU 支持时才能运行 CP。</translation>
    </message>
    <message>
        <source>%1&apos;s automatic TP cannot be relied on for this model.</source>
        <translation>%1 的自动 TP 对此模型不可靠。</translation>
    </message>
    <message>
        <source>%1 has no PP for this model.</source>
        <translation>%1 不支持此模型的 PP。</translation>
    </message>
    <message>
        <source>%1 has no CP for this model.</source>
        <translation>%1 不支持此模型的 CP。</translation>
    </message>
    <message>
        <source>%1 has no EP for this model.</source>
        <translation>%1 不支持此模型的 EP。</translation>
    </message>
    <message>
        <source>%1 trains only the models that it has code for. The export knows Llama 3 (8B, 70B and 405B), Qwen3, DeepSeek-V2 and DeepSeek-V3, each from its preset or its config.json.</source>
        <translation>%1 只能训练它自带代码的模型。导出支持 Llama 3（8B、70B 和 405B）、Qwen3、DeepSeek-V2 和 DeepSeek-V3，需来自预设或 config.json。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>It is the fastest that has room, with %1 to spare.</source>
        <translation>它是余量充足的方案中最快的，余量为 %1。</translation>
    </message>
    <message>
        <source>It is tight, with %1 to spare.</source>
        <translation>它的显存紧张，余量为 %1。</translation>
    </message>
    <message>
        <source>%1 is %2 quicker, but has only %3 to spare.</source>
        <translation>%1 快 %2，但余量只有 %3。</translation>
    </message>
    <message>
        <source>Against the recommended layout it is %1.</source>
        <translation>与推荐方案相比，它%1。</translation>
    </message>
    <message>
        <source>It would be %1 quicker than the recommended layout.</source>
        <translation>若放得下，它会比推荐方案快 %1。</translation>
    </message>
    <message>
        <source>It is %1 quicker than the recommended layout, but outside the search.</source>
        <translation>它比推荐方案快 %1，但不在搜索范围内。</translation>
    </message>
    <message>
        <source>It is %1 quicker than the recommended layout, but has less room.</source>
        <translation>它比推荐方案快 %1，但余量更少。</translation>
    </message>
    <message>
        <source>a framework that runs every layout</source>
        <translation>换一个能运行所有方案的框架</translation>
    </message>
    <message>
        <source>%1 ranks %2 of %3.</source>
        <translation>%1 在 %3 个方案中排第 %2。</translation>
    </message>
    <message>
        <source>%1 is a variation of row %2 of %3, which has %4.</source>
        <translation>%1 是第 %2 行（共 %3 行）的变体，该行为 %4。</translation>
    </message>
    <message>
        <source>a typical shape</source>
        <translation>典型的模型结构</translation>
    </message>
    <message>
        <source>this GPU&apos;s real speed</source>
        <translation>此 GPU 的实际速度</translation>
    </message>
    <message>
        <source>the GPUs per node</source>
        <translation>每节点 GPU 数</translation>
    </message>
    <message>
        <source>the network&apos;s speed</source>
        <translation>网络速度</translation>
    </message>
    <message>
        <source>no oversubscription</source>
        <translation>网络无收敛</translation>
    </message>
    <message>
        <source>the usual wiring</source>
        <translation>常规互连</translation>
    </message>
    <message>
        <source>At an assumed %1 it takes about %2 (a rough bound is %3).</source>
        <translation>假定带宽为 %1，它约需 %2（粗略界限为 %3）。</translation>
    </message>
    <message>
        <source>At %1 it takes about %2 (a rough bound is %3).</source>
        <translation>带宽为 %1 时，它约需 %2（粗略界限为 %3）。</translation>
    </message>
    <message>
        <source>The backward pass takes %1.</source>
        <translation>反向传播需要 %1。</translation>
    </message>
    <message>
        <source>The backward pass is estimated at %1, for %2 tokens.</source>
        <translation>按 %2 个 token 估算，反向传播需要 %1。</translation>
    </message>
    <message>
        <source>That holds the weights alone: next to nothing is left for the KV cache that serving needs.</source>
        <translation>这只放得下权重：推理所需的 KV 缓存几乎没有空间。</translation>
    </message>
    <message>
        <source>That holds the weights alone, and leaves %1 per GPU for the KV cache that serving needs.</source>
        <translation>这只计入了权重，每块 GPU 还剩 %1 可用于推理所需的 KV 缓存。</translation>
    </message>
    <message>
        <source>With ZeRO-1, the training state fits too.</source>
        <translation>配合 ZeRO-1，训练状态也放得下。</translation>
    </message>
    <message>
        <source>Training would put %1 GiB on each GPU, more than the usable %2.</source>
        <translation>训练时每块 GPU 要放 %1 GiB，超过了可用的 %2。</translation>
    </message>
    <message>
        <source>It needs a larger batch, of %1 sequences.</source>
        <translation>它需要更大的批次，即 %1 个序列。</translation>
    </message>
    <message>
        <source>It would be about as fast.</source>
        <translation>它的速度大致相同。</translation>
    </message>
    <message>
        <source>It would be %1 slower.</source>
        <translation>它会慢 %1。</translation>
    </message>
    <message>
        <source>It would still be %1 quicker.</source>
        <translation>它仍会快 %1。</translation>
    </message>
    <message>
        <source>Its activations fit only with full recompute, which makes a step %1 longer.</source>
        <translation>激活值只有采用完全重计算才放得下，每步耗时因此增加 %1。</translation>
    </message>
    <message>
        <source>This layout cannot run: %1 Plan searches for one that can.</source>
        <translation>此方案无法运行：%1“规划”会搜索能运行的方案。</translation>
    </message>
    <message>
        <source>With its activations it is tight: the fullest GPU needs %1 of %2 GiB.</source>
        <translation>算上激活值后显存紧张：占用最高的 GPU 需要 %2 GiB 中的 %1。</translation>
    </message>
    <message>
        <source>ZeRO-3 alone (FSDP) would fit, but its weights cross %1, for %2 overhead.</source>
        <translation>仅用 ZeRO-3（FSDP）放得下，但权重要经过%1传输，开销为 %2。</translation>
    </message>
    <message>
        <source>ZeRO-3 alone (FSDP) would fit with recompute, but its weights cross %1, for %2 overhead.</source>
        <translation>仅用 ZeRO-3（FSDP）配合重计算放得下，但权重要经过%1传输，开销为 %2。</translation>
    </message>
    <message>
        <source>The whole training state fits on the GPU, so nothing has to be split and nothing has to be sent.</source>
        <translation>这块 GPU 放得下全部训练状态，所以无需切分，也无需通信。</translation>
    </message>
    <message>
        <source>ZeRO-1 and ZeRO-2 leave too much on each GPU, so every layer is split over %1 on %2.</source>
        <translation>用 ZeRO-1 或 ZeRO-2 时每块 GPU 上剩下的仍然太多，所以把每一层切分到以 %2 互连的 %1 上。</translation>
    </message>
    <message>
        <source>By this rule it would fit on %1 or on %2.</source>
        <translation>按此规则，用 %1 或 %2 就放得下。</translation>
    </message>
    <message>
        <source>By this rule it would fit on %1.</source>
        <translation>按此规则，用 %1 就放得下。</translation>
    </message>
    <message>
        <source>By this rule it needs %1.</source>
        <translation>按此规则，需要 %1。</translation>
    </message>
    <message>
        <source>Stage 3 fits, over slow links: %1 overhead</source>
        <translation>第 3 阶段放得下，但经过慢速链路：开销 %1</translation>
    </message>
    <message>
        <source>Stage 3 (FSDP) would fit, over slow links and with %1 overhead.</source>
        <translation>第 3 阶段（FSDP）放得下，但要经过慢速链路，开销为 %1。</translation>
    </message>
    <message>
        <source>recompute</source>
        <translation>重计算</translation>
    </message>
    <message>
        <source>Standard output cannot be written (%1).</source>
        <translation>无法写入标准输出（%1）。</translation>
    </message>
    <message>
        <source>* Recommended: %1.</source>
        <translation>* 推荐：%1。</translation>
    </message>
    <message>
        <source>Print the settings of a framework&apos;s recommended layout, or the list.</source>
        <translation>输出某个框架推荐方案的设置，或输出列表。</translation>
    </message>
    <message>
        <source>A typical shape is assumed for this size.</source>
        <translation>假定此规模的模型具有典型结构。</translation>
    </message>
    <message>
        <source>%1 keeps more in memory than the general estimate counts.</source>
        <translation>%1 占用的显存比通用估算所计的更多。</translation>
    </message>
    <message>
        <source>%1 would compute in fp32, since %2 leaves no replicas to shard over. Leave a DP above 1.</source>
        <translation>%1 会以 fp32 计算，因为 %2 没有留下可供分片的副本。请让 DP 大于 1。</translation>
    </message>
    <message>
        <source>the links between GPUs</source>
        <translation>GPU 之间的链路</translation>
    </message>
    <message>
        <source>This is not quite the model of the config. The arguments leave out %1.</source>
        <translation>这与配置中的模型不完全相同。这些参数缺少：%1。</translation>
    </message>
    <message>
        <source>By Plan&apos;s finer estimate, the GPUs wait %1 for this traffic.</source>
        <translation>按“规划”更细致的估算，这部分通信有 %1 无法隐藏。</translation>
    </message>
    <message>
        <source>A TP group deals its experts out whole, as EP %1.</source>
        <translation>每个 TP 组把专家整个地分给各 GPU，即 EP %1。</translation>
    </message>
    <message>
        <source>With all its memory counted it does not fit, even with full recompute: the fullest GPU needs %1 of %2 GiB. Plan searches for a layout that does.</source>
        <translation>计入全部显存后，即使采用完全重计算也放不下：占用最高的 GPU 需要 %1 GiB，而容量为 %2。“规划”会搜索放得下的方案。</translation>
    </message>
    <message>
        <source>ZeRO-3 alone (FSDP) would hold the training state, but not all else that a step needs.</source>
        <translation>仅用 ZeRO-3（FSDP）放得下训练状态，但放不下一步训练所需的其余内容。</translation>
    </message>
    <message>
        <source>On %1 the rule&apos;s layout fails Plan&apos;s stricter count, so let Plan find the number.</source>
        <translation>用 %1 时，规则给出的方案通不过“规划”更严格的计算，请用“规划”来确定数量。</translation>
    </message>
    <message>
        <source>the job has too many layouts to search: the limit is %1. Pin a setting, such as the micro-batch.</source>
        <translation>此作业的方案太多，无法搜索：上限为 %1。请固定某项设置，例如微批次。</translation>
    </message>
    <message>
        <source>Searching: %1%</source>
        <translation>正在搜索：%1%</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>序列长度</translation>
    </message>
    <message>
        <source>Tokens in a sequence. Leave it empty for the default.</source>
        <translation>每个序列的 token 数。留空则使用默认值。</translation>
    </message>
    <message>
        <source>Global batch</source>
        <translation>全局批次</translation>
    </message>
    <message>
        <source>Sequences in a step. Leave it empty for the default.</source>
        <translation>每步的序列数。留空则使用默认值。</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Flash</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>this is not a text file in UTF-8.</source>
        <translation>这不是 UTF-8 文本文件。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln chunk(s)</source>
        <translation>
            <numerusform>%Ln 个层块</numerusform>
        </translation>
    </message>
    <message>
        <source>A box has %1 groups, and each takes a part of every sequence.</source>
        <translation>每个方框有 %1 个组，各自处理每个序列的一部分。</translation>
    </message>
    <message numerus="yes">
        <source>%1, on %Ln node(s), over %2</source>
        <translation>
            <numerusform>%1，分布在 %Ln 个节点上，经 %2 通信</numerusform>
        </translation>
    </message>
    <message>
        <source>The screen to open: one of %1.</source>
        <translation>要打开的界面：%1 之一。</translation>
    </message>
    <message>
        <source>a network of %1 per node (%2 per GPU)</source>
        <translation>每节点 %1 的网络（每个 GPU %2）</translation>
    </message>
    <message>
        <source>With %1, %2 shared among %3 gives each %4</source>
        <translation>使用 %1，%2 分摊到 %3，每个为 %4</translation>
    </message>
    <message>
        <source>With %1, each GPU keeps %2 whole and shares %3 among %4, so it holds %5</source>
        <translation>使用 %1，每个 GPU 完整保留 %2，并把 %3 分摊到 %4，因此持有 %5</translation>
    </message>
    <message>
        <source>A pipeline&apos;s schedule. Once the pipeline is full, each stage takes one forward pass and one backward pass in turn.</source>
        <translation>一种流水线调度。流水线填满后，每个阶段交替执行一次前向和一次反向。</translation>
    </message>
    <message>
        <source>Attention head</source>
        <translation>注意力头</translation>
    </message>
    <message>
        <source>One of the parts of a layer that look at other tokens, side by side. TP deals the heads out, so it has to divide their number.</source>
        <translation>层中并行关注其他 token 的部件之一。TP 按头分配，因此必须整除头数。</translation>
    </message>
    <message>
        <source>FSDP</source>
        <translation>FSDP</translation>
    </message>
    <message>
        <source>Fully sharded data parallelism, which is PyTorch&apos;s name for ZeRO at stage 3.</source>
        <translation>完全分片数据并行，即 PyTorch 对 ZeRO 第 3 级的称呼。</translation>
    </message>
    <message>
        <source>All the sequences that the GPUs learn from in one training step.</source>
        <translation>一个训练步中所有 GPU 学习的全部序列。</translation>
    </message>
    <message>
        <source>Memory that is set aside for the extra results that some frameworks keep.</source>
        <translation>为某些框架额外保留的中间结果预留的显存。</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>KV 缓存</translation>
    </message>
    <message>
        <source>What a model remembers of the tokens so far while it writes an answer. Serving needs it, and training does not.</source>
        <translation>模型生成回答时对已有 token 的记忆。推理需要它，训练不需要。</translation>
    </message>
    <message>
        <source>One way to spread a job over its GPUs: its TP, PP and DP, with the settings that go with them.</source>
        <translation>把作业分布到 GPU 上的一种方式：TP、PP、DP 及相应设置。</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>超额订阅</translation>
    </message>
    <message>
        <source>How many times more data the nodes on a switch can send than that switch can pass on to the rest of the network.</source>
        <translation>交换机下各节点可发送的数据量，是该交换机能转发到其余网络的多少倍。</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>A word or a piece of one. A model reads text as a sequence of tokens.</source>
        <translation>一个词或词的一部分。模型把文本读作 token 序列。</translation>
    </message>
    <message>
        <source>Training state</source>
        <translation>训练状态</translation>
    </message>
    <message>
        <source>The weights, their gradients and the optimizer state together.</source>
        <translation>权重、其梯度和优化器状态的总和。</translation>
    </message>
    <message>
        <source>Training step</source>
        <translation>训练步</translation>
    </message>
    <message>
        <source>One round of learning: forward and backward passes over a global batch, then an update of the weights.</source>
        <translation>一轮学习：对一个全局批次做前向和反向计算，然后更新权重。</translation>
    </message>
    <message>
        <source>GPU %1 exchanges gradients with GPU %2.</source>
        <translation>GPU %1 与 GPU %2 交换梯度。</translation>
    </message>
    <message>
        <source>GPU %1 exchanges gradients with GPUs %2.</source>
        <translation>GPU %1 与 GPU %2 交换梯度。</translation>
    </message>
    <message numerus="yes">
        <source>gibibyte(s)</source>
        <translation>
            <numerusform>吉比字节</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>mebibyte(s)</source>
        <translation>
            <numerusform>兆比字节</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>gigabyte(s)</source>
        <translation>
            <numerusform>吉字节</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>gigabyte(s) per second</source>
        <translation>
            <numerusform>吉字节每秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>gigabit(s) per second</source>
        <translation>
            <numerusform>吉比特每秒</numerusform>
        </translation>
    </message>
    <message>
        <source>teraflops</source>
        <translation>万亿次浮点运算每秒</translation>
    </message>
    <message numerus="yes">
        <source>millisecond(s)</source>
        <translation>
            <numerusform>毫秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>second(s)</source>
        <translation>
            <numerusform>秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Stage %1, backward %2</source>
        <translation>阶段 %1，反向 %2</translation>
    </message>
    <message>
        <source>Stage %1, forward %2</source>
        <translation>阶段 %1，前向 %2</translation>
    </message>
    <message>
        <source>%1, chunk %2</source>
        <translation>%1，第 %2 块</translation>
    </message>
    <message>
        <source>It follows a bubble of %1.</source>
        <translation>其前有 %1 的气泡。</translation>
    </message>
    <message>
        <source>A bubble of %1 ends the row.</source>
        <translation>该行以 %1 的气泡结束。</translation>
    </message>
    <message>
        <source>No question has been asked yet.</source>
        <translation>还没有提出任何问题。</translation>
    </message>
    <message>
        <source>That was the last question.</source>
        <translation>这是最后一个问题。</translation>
    </message>
    <message>
        <source>The same layout with %1</source>
        <translation>同一并行方案改用 %1</translation>
    </message>
    <message>
        <source>the traffic at real size</source>
        <translation>真实规模下的通信量</translation>
    </message>
    <message>
        <source>the settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Zero-bubble</source>
        <translation>零气泡</translation>
    </message>
    <message>
        <source>After the next round, what is the first number of chunk %1 on GPU %2?</source>
        <translation>下一轮之后，GPU %2 上块 %1 的第一个数是多少？</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>下一步：%1。</translation>
    </message>
    <message>
        <source>At the end, what is the first number of chunk %1 on GPU %2?</source>
        <translation>结束时，GPU %2 上块 %1 的第一个数是多少？</translation>
    </message>
    <message>
        <source>Ctrl+G says what each GPU holds now.</source>
        <translation>按 Ctrl+G 可听到每个 GPU 现在持有什么。</translation>
    </message>
    <message>
        <source>How many numbers will GPU 0 have sent by the end?</source>
        <translation>到结束时，GPU 0 一共发送多少个数？</translation>
    </message>
    <message numerus="yes">
        <source>A chunk has %Ln number(s).</source>
        <translation>
            <numerusform>每块有 %Ln 个数。</numerusform>
        </translation>
    </message>
    <message>
        <source>It sends a chunk in %1 rounds: %1 × %2 = %3.</source>
        <translation>它在 %1 轮中各发送一块：%1 × %2 = %3。</translation>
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
        <translation>发送</translation>
    </message>
    <message>
        <source>one GPU&apos;s numbers reach all</source>
        <translation>一个 GPU 的数传给所有 GPU</translation>
    </message>
    <message>
        <source>each GPU gets one chunk&apos;s sum</source>
        <translation>每个 GPU 得到一块的和</translation>
    </message>
    <message>
        <source>each GPU&apos;s chunk reaches all</source>
        <translation>每个 GPU 的块传给所有 GPU</translation>
    </message>
    <message>
        <source>each GPU has a chunk for each</source>
        <translation>每个 GPU 给每个 GPU 一块</translation>
    </message>
    <message>
        <source>reduce-scatter, then all-gather</source>
        <translation>先 Reduce-Scatter，再 All-Gather</translation>
    </message>
    <message>
        <source>Only GPU 0 has numbers, cut into %1 chunks.</source>
        <translation>只有 GPU 0 有数，分成 %1 块。</translation>
    </message>
    <message>
        <source>Each GPU has one of the %1 chunks.</source>
        <translation>每个 GPU 有 %1 块中的一块。</translation>
    </message>
    <message>
        <source>Each GPU has numbers of its own, cut into %1 chunks.</source>
        <translation>每个 GPU 都有自己的数，分成 %1 块。</translation>
    </message>
    <message>
        <source>In each round, pairs of GPUs swap a chunk.</source>
        <translation>每一轮中，GPU 两两交换一块。</translation>
    </message>
    <message>
        <source>In each round, a GPU passes one chunk to the next GPU.</source>
        <translation>每一轮中，GPU 把一块传给下一个 GPU。</translation>
    </message>
    <message>
        <source>Free the unfinished chunks</source>
        <translation>释放未完成的块</translation>
    </message>
    <message>
        <source>%1, round %2 of %3</source>
        <translation>%1，第 %2 轮，共 %3 轮</translation>
    </message>
    <message>
        <source>GPU %1 gives its chunk %2 to GPU %3, and gets that GPU&apos;s chunk %4 in its place.</source>
        <translation>GPU %1 把块 %2 交给 GPU %3，换回对方的块 %4。</translation>
    </message>
    <message>
        <source>GPU %1 passes chunk %2 to GPU %3, which keeps a copy: %4.</source>
        <translation>GPU %1 把块 %2 传给 GPU %3，后者保留一份副本：%4。</translation>
    </message>
    <message>
        <source>GPU %1 passes chunk %2 to GPU %3, which adds its own: %4.</source>
        <translation>GPU %1 把块 %2 传给 GPU %3，后者加上自己的那一块：%4。</translation>
    </message>
    <message>
        <source>That sum is now complete.</source>
        <translation>这个和现在已经完整。</translation>
    </message>
    <message>
        <source>Every GPU now has GPU 0&apos;s numbers.</source>
        <translation>现在每个 GPU 都有 GPU 0 的数。</translation>
    </message>
    <message>
        <source>Each GPU keeps the one chunk whose sum it has completed.</source>
        <translation>每个 GPU 只保留由它完成求和的那一块。</translation>
    </message>
    <message>
        <source>Every GPU now has every chunk.</source>
        <translation>现在每个 GPU 都有全部的块。</translation>
    </message>
    <message>
        <source>GPU 0 now has everybody&apos;s chunk A, GPU 1 everybody&apos;s chunk B, and so on.</source>
        <translation>现在 GPU 0 有所有 GPU 的块 A，GPU 1 有所有 GPU 的块 B，依此类推。</translation>
    </message>
    <message>
        <source>Every GPU now has the sum of all the GPUs&apos; numbers.</source>
        <translation>现在每个 GPU 都有所有 GPU 的数之和。</translation>
    </message>
    <message>
        <source>The result equals the one worked out in one place.</source>
        <translation>结果与在一处算出的结果相同。</translation>
    </message>
    <message>
        <source>The result differs from the one worked out in one place.</source>
        <translation>结果与在一处算出的结果不同。</translation>
    </message>
    <message numerus="yes">
        <source>GPU 0 has sent %Ln number(s).</source>
        <translation>
            <numerusform>GPU 0 已发送 %Ln 个数。</numerusform>
        </translation>
    </message>
    <message>
        <source>GPU %1, chunk %2</source>
        <translation>GPU %1，块 %2</translation>
    </message>
    <message>
        <source>%1: not held.</source>
        <translation>%1：未持有。</translation>
    </message>
    <message>
        <source>It is this GPU&apos;s own.</source>
        <translation>这是该 GPU 自己的数。</translation>
    </message>
    <message>
        <source>It came from chunk %1 of GPU %2.</source>
        <translation>它来自 GPU %2 的块 %1。</translation>
    </message>
    <message>
        <source>It is %1, from GPUs %2.</source>
        <translation>它等于 %1，来自 GPU %2。</translation>
    </message>
    <message>
        <source>GPU %1 holds nothing.</source>
        <translation>GPU %1 没有持有任何数。</translation>
    </message>
    <message>
        <source>GPU %1 holds %2.</source>
        <translation>GPU %1 持有 %2。</translation>
    </message>
    <message numerus="yes">
        <source>It has sent %Ln number(s).</source>
        <translation>
            <numerusform>它已发送 %Ln 个数。</numerusform>
        </translation>
    </message>
    <message>
        <source>Collectives</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>Data and ZeRO</source>
        <translation>数据并行与 ZeRO</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段数</translation>
    </message>
    <message>
        <source>Micro-batches</source>
        <translation>微批次数</translation>
    </message>
    <message>
        <source>Follow micro-batch</source>
        <translation>跟踪微批次</translation>
    </message>
    <message>
        <source>Slow stage</source>
        <translation>慢阶段</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Link speed</source>
        <translation>链路速度</translation>
    </message>
    <message>
        <source>Round by round</source>
        <translation>逐轮</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>This stage computes at half speed. 0 means none.</source>
        <translation>该阶段以一半的速度计算。0 表示没有。</translation>
    </message>
    <message>
        <source>The rows and columns of each layer&apos;s matrix.</source>
        <translation>每层矩阵的行数和列数。</translation>
    </message>
    <message>
        <source>The numbers that a GPU can send during one forward pass. With 0, sending takes no time.</source>
        <translation>一次前向传播期间一个 GPU 能发送多少个数。为 0 时，发送不耗时。</translation>
    </message>
    <message>
        <source>A GPU goes on computing while its link is busy.</source>
        <translation>链路忙碌时，GPU 继续计算。</translation>
    </message>
    <message>
        <source>A stage keeps only its input, and runs the forward pass again before the backward pass.</source>
        <translation>每个阶段只保留输入，并在反向传播之前重做一次前向传播。</translation>
    </message>
    <message>
        <source>Data parallelism</source>
        <translation>数据并行</translation>
    </message>
    <message>
        <source>One training step</source>
        <translation>一个训练步</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 与 %2</translation>
    </message>
    <message>
        <source>every GPU keeps everything</source>
        <translation>每个 GPU 保留全部内容</translation>
    </message>
    <message>
        <source>the optimizer state is shared out</source>
        <translation>优化器状态被分摊</translation>
    </message>
    <message>
        <source>the gradients are shared out too</source>
        <translation>梯度也被分摊</translation>
    </message>
    <message>
        <source>what PyTorch calls FSDP</source>
        <translation>PyTorch 称之为 FSDP</translation>
    </message>
    <message>
        <source>%1 weights, %2 gradients and %3 of optimizer state</source>
        <translation>权重 %1 个、梯度 %2 个、优化器状态 %3 个</translation>
    </message>
    <message>
        <source>GPU %1, %2 of layer %3</source>
        <translation>GPU %1，第 %3 层的%2</translation>
    </message>
    <message>
        <source>GPU %1, %2</source>
        <translation>GPU %1，%2</translation>
    </message>
    <message>
        <source>It is error times input: %1.</source>
        <translation>它是误差乘以输入：%1。</translation>
    </message>
    <message>
        <source>That was added to the %1 from before.</source>
        <translation>再加上此前的 %1。</translation>
    </message>
    <message>
        <source>It is %1, with one term from each GPU of the group.</source>
        <translation>它等于 %1，组内每个 GPU 贡献一项。</translation>
    </message>
    <message>
        <source>It is left over from the reduce-scatter. Another GPU has this row&apos;s sum.</source>
        <translation>这是 Reduce-Scatter 留下的中间值。这一行的和在另一个 GPU 上。</translation>
    </message>
    <message>
        <source>It is a copy from GPU %1, which owns this row.</source>
        <translation>这是来自 GPU %1 的副本，这一行归它所有。</translation>
    </message>
    <message>
        <source>It is the state before plus the gradient: %1.</source>
        <translation>它是此前的状态加上梯度：%1。</translation>
    </message>
    <message>
        <source>It was %1, and moves by 1 against the sign of its optimizer state, which is %2.</source>
        <translation>它原为 %1，沿其优化器状态（%2）符号的反方向移动 1。</translation>
    </message>
    <message>
        <source>It has not changed since the start.</source>
        <translation>它从开始起没有变化。</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>gradients</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>optimizer state</source>
        <translation>优化器状态</translation>
    </message>
    <message>
        <source>errors</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>activations</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>GPU %1 holds %2 numbers: %3.</source>
        <translation>GPU %1 持有 %2 个数：%3。</translation>
    </message>
    <message>
        <source>It never holds more.</source>
        <translation>它从不持有更多。</translation>
    </message>
    <message>
        <source>At its peak, in step %1, it holds %2: %3.</source>
        <translation>在第 %1 步达到峰值，持有 %2 个：%3。</translation>
    </message>
    <message>
        <source>Its %1 group is GPUs %2.</source>
        <translation>它的 %1 组是 GPU %2。</translation>
    </message>
    <message>
        <source>GPU %1 is in replica %2, on stage %3.</source>
        <translation>GPU %1 属于副本 %2，位于阶段 %3。</translation>
    </message>
    <message>
        <source>all rows</source>
        <translation>所有行</translation>
    </message>
    <message numerus="yes">
        <source>row(s) %1</source>
        <translation>
            <numerusform>第 %1 行</numerusform>
        </translation>
    </message>
    <message>
        <source>It has %1 of the %2 columns.</source>
        <translation>它有 %2 列中的 %1 列。</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <translation>%1，第 %2 行，第 %3 列</translation>
    </message>
    <message numerus="yes">
        <source>%1 runs on %2 stages, with %Ln micro-batch(es).</source>
        <translation>
            <numerusform>%1 在 %2 个阶段上运行，有 %Ln 个微批次。</numerusform>
        </translation>
    </message>
    <message>
        <source>A stage&apos;s forward pass takes 1, and its backward pass 2.</source>
        <translation>一个阶段的前向传播耗时 1，反向传播耗时 2。</translation>
    </message>
    <message>
        <source>Which pass does stage %1 take next?</source>
        <translation>阶段 %1 接下来做哪一次传播？</translation>
    </message>
    <message>
        <source>At what time is the last pass over?</source>
        <translation>最后一次传播在什么时刻结束？</translation>
    </message>
    <message>
        <source>Stage 1 works for %1, and is idle for %2.</source>
        <translation>阶段 1 工作 %1，空闲 %2。</translation>
    </message>
    <message>
        <source>At most, how many forward passes of stage %1 are waiting for their backward pass to finish?</source>
        <translation>阶段 %1 最多有多少次前向传播在等待其反向传播完成？</translation>
    </message>
    <message>
        <source>Interleaved</source>
        <translation>交错式</translation>
    </message>
    <message>
        <source>all forward passes, then all backward passes</source>
        <translation>先做全部前向，再做全部反向</translation>
    </message>
    <message>
        <source>each stage has two smaller chunks of layers</source>
        <translation>每个阶段有两个较小的层块</translation>
    </message>
    <message>
        <source>the weights&apos; gradients are put off to fill the gaps</source>
        <translation>推迟权重梯度以填补空隙</translation>
    </message>
    <message>
        <source>one forward, then one backward</source>
        <translation>一次前向，接一次反向</translation>
    </message>
    <message>
        <source>F%1</source>
        <comment>forward</comment>
        <translation>F%1</translation>
    </message>
    <message>
        <source>R%1</source>
        <comment>recompute</comment>
        <translation>R%1</translation>
    </message>
    <message>
        <source>W%1</source>
        <comment>the weights&apos; gradient</comment>
        <translation>W%1</translation>
    </message>
    <message>
        <source>B%1</source>
        <comment>backward</comment>
        <translation>B%1</translation>
    </message>
    <message>
        <source>forward %1</source>
        <translation>前向 %1</translation>
    </message>
    <message>
        <source>recompute %1</source>
        <translation>重计算 %1</translation>
    </message>
    <message>
        <source>weight gradient %1</source>
        <translation>权重梯度 %1</translation>
    </message>
    <message>
        <source>backward %1</source>
        <translation>反向 %1</translation>
    </message>
    <message>
        <source>Stage %1, %2.</source>
        <translation>阶段 %1，%2。</translation>
    </message>
    <message>
        <source>It turns the errors %1 into gradients.</source>
        <translation>它把误差 %1 变成梯度。</translation>
    </message>
    <message>
        <source>It takes %1, and gives %2.</source>
        <translation>输入 %1，输出 %2。</translation>
    </message>
    <message>
        <source>It takes the errors %1, and gives back %2.</source>
        <translation>输入误差 %1，传回 %2。</translation>
    </message>
    <message>
        <source>Under %1, stage %2 holds no activations.</source>
        <translation>在 %1 下，阶段 %2 没有持有激活值。</translation>
    </message>
    <message numerus="yes">
        <source>Under %1, stage %2 holds the activations of micro-batch(es) %3.</source>
        <translation>
            <numerusform>在 %1 下，阶段 %2 持有微批次 %3 的激活值。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes %2 units of time, with a bubble of %3, and its fullest GPU keeps %4 numbers of activations.</source>
        <translation>%1 耗时 %2 个时间单位，气泡占 %3，最满的 GPU 保留 %4 个激活值。</translation>
    </message>
    <message>
        <source>a layer&apos;s output for %1 tokens is %2</source>
        <translation>一层对 %1 个 token 的输出为 %2</translation>
    </message>
    <message>
        <source>GPU 0 sends %1, and at most %2 with any number of GPUs.</source>
        <translation>GPU 0 发送 %1；无论多少个 GPU，最多 %2。</translation>
    </message>
    <message>
        <source>each GPU sends %1 per step</source>
        <translation>每个 GPU 每步发送 %1</translation>
    </message>
    <message>
        <source>Tokens per GPU that hide this traffic: %1.</source>
        <translation>能掩盖这些通信的每 GPU token 数：%1。</translation>
    </message>
    <message>
        <source>The bubble of %1 is under 10% from %2 micro-batches.</source>
        <translation>从 %2 个微批次起，%1 的气泡低于 10%。</translation>
    </message>
    <message>
        <source>TP waits for %1 such all-reduces in every micro-batch.</source>
        <translation>每个微批次中，TP 要等待 %1 次这样的 All-Reduce。</translation>
    </message>
    <message>
        <source>DP × TP × PP is %1 GPUs, and a simulation takes at most %2.</source>
        <translation>DP × TP × PP 为 %1 个 GPU，而模拟最多支持 %2 个。</translation>
    </message>
    <message>
        <source>TP %1 cannot share a width of %2: each GPU needs at least one row.</source>
        <translation>TP %1 无法分摊宽度 %2：每个 GPU 至少需要一行。</translation>
    </message>
    <message>
        <source>ZeRO gives each of the %1 replicas at least one row of a matrix, and the smallest has %2. A greater width gives more rows.</source>
        <translation>ZeRO 要给 %1 个副本各分至少一行，而最小的矩阵只有 %2 行。加大宽度可以增加行数。</translation>
    </message>
    <message>
        <source>the pipeline has %1 chunks of layers, and %2 is not a multiple of that. Change the number of layers.</source>
        <translation>流水线有 %1 个层块，而 %2 不是它的倍数。请修改层数。</translation>
    </message>
    <message>
        <source>TP %1 cuts layers in pairs, so a stage needs an even number of them in a row, not %2.</source>
        <translation>TP %1 成对切分层，所以一个阶段需要偶数个连续的层，而不是 %2 个。</translation>
    </message>
    <message>
        <source>the replicas take %1 micro-batches in all, and a batch of %2 is not a multiple of that.</source>
        <translation>各副本共有 %1 个微批次，而批量 %2 不是它的倍数。</translation>
    </message>
    <message>
        <source>only the interleaved schedule takes %1 chunks per stage.</source>
        <translation>只有交错式调度才能每阶段使用 %1 个层块。</translation>
    </message>
    <message>
        <source>interleaving needs at least 2 stages and 2 chunks per stage, not %1 and %2.</source>
        <translation>交错式调度至少需要 2 个阶段、每阶段 2 个层块，而不是 %1 和 %2。</translation>
    </message>
    <message>
        <source>interleaving over %1 stages needs a multiple of %1 micro-batches, not %2.</source>
        <translation>在 %1 个阶段上交错，微批次数须为 %1 的倍数，而不是 %2。</translation>
    </message>
    <message>
        <source>there is no stage %1. The last is stage %2.</source>
        <translation>没有阶段 %1。最后一个是阶段 %2。</translation>
    </message>
    <message>
        <source>there is no micro-batch %1. The last is micro-batch %2.</source>
        <translation>没有微批次 %1。最后一个是微批次 %2。</translation>
    </message>
    <message>
        <source>How many numbers will GPU 0 hold after the next step?</source>
        <translation>下一步之后，GPU 0 持有多少个数？</translation>
    </message>
    <message>
        <source>Which number will GPU %1 have in that place after the next step?</source>
        <translation>下一步之后，GPU %1 在该位置上的数是多少？</translation>
    </message>
    <message>
        <source>In one place, GPUs %1 have %2.</source>
        <translation>在某个位置上，GPU %1 分别有 %2。</translation>
    </message>
    <message>
        <source>What will that weight be after the update?</source>
        <translation>更新之后，这个权重是多少？</translation>
    </message>
    <message>
        <source>A weight is %1, and its gradient is %2. The update moves it by 1 against the gradient&apos;s sign.</source>
        <translation>某个权重为 %1，其梯度为 %2。更新使它沿梯度符号的反方向移动 1。</translation>
    </message>
    <message>
        <source>How do they travel?</source>
        <translation>它们以哪种方式传输？</translation>
    </message>
    <message>
        <source>In the next step, %1 travel between GPUs %2.</source>
        <translation>下一步中，%1在 GPU %2 之间传输。</translation>
    </message>
    <message>
        <source>Which GPU does GPU %1 send to? In a ring, it is the next of its group.</source>
        <translation>GPU %1 发送给哪个 GPU？在环中，是同组的下一个。</translation>
    </message>
    <message>
        <source>The GPUs are numbered through the TP group first, then the replicas, then the stages.</source>
        <translation>GPU 先按 TP 组编号，再按副本，最后按阶段。</translation>
    </message>
    <message>
        <source>To all-gather or reduce-scatter a layer, each GPU sends all of its %1 rows but one GPU&apos;s share.</source>
        <translation>对一层做 All-Gather 或 Reduce-Scatter 时，每个 GPU 发送 %1 行中除一个 GPU 份额之外的全部。</translation>
    </message>
    <message>
        <source>Its collectives send %1.</source>
        <translation>它的各次集合通信发送 %1。</translation>
    </message>
    <message>
        <source>Forward through layer %1</source>
        <translation>前向通过第 %1 层</translation>
    </message>
    <message>
        <source>Recompute layer %1</source>
        <translation>重计算第 %1 层</translation>
    </message>
    <message>
        <source>Compare with the targets</source>
        <translation>与目标值比较</translation>
    </message>
    <message>
        <source>Backward through layer %1</source>
        <translation>反向通过第 %1 层</translation>
    </message>
    <message>
        <source>Errors back through layer %1</source>
        <translation>误差反向通过第 %1 层</translation>
    </message>
    <message>
        <source>Gradient of layer %1</source>
        <translation>第 %1 层的梯度</translation>
    </message>
    <message>
        <source>Update the weights</source>
        <translation>更新权重</translation>
    </message>
    <message>
        <source>Free layer %1&apos;s borrowed weights</source>
        <translation>释放第 %1 层借来的权重</translation>
    </message>
    <message>
        <source>Free layer %1&apos;s spare gradients</source>
        <translation>释放第 %1 层多余的梯度</translation>
    </message>
    <message>
        <source>Send the errors back</source>
        <translation>回传误差</translation>
    </message>
    <message>
        <source>Send the activations on</source>
        <translation>向后续阶段发送激活值</translation>
    </message>
    <message>
        <source>All-gather layer %1&apos;s weights</source>
        <translation>对第 %1 层的权重做 All-Gather</translation>
    </message>
    <message>
        <source>Reduce-scatter layer %1&apos;s gradients</source>
        <translation>对第 %1 层的梯度做 Reduce-Scatter</translation>
    </message>
    <message>
        <source>All-reduce layer %1&apos;s gradients</source>
        <translation>对第 %1 层的梯度做 All-Reduce</translation>
    </message>
    <message>
        <source>TP all-reduce of layer %1&apos;s errors</source>
        <translation>对第 %1 层的误差做 TP All-Reduce</translation>
    </message>
    <message>
        <source>TP all-reduce of layer %1&apos;s output</source>
        <translation>对第 %1 层的输出做 TP All-Reduce</translation>
    </message>
    <message>
        <source>Each replica multiplies its own samples by the same weights. Nothing has to be sent for that.</source>
        <translation>每个副本用相同的权重乘以自己的样本。这不需要发送任何数据。</translation>
    </message>
    <message>
        <source>The GPU multiplies its input by the layer&apos;s weights, and keeps the input for the backward pass.</source>
        <translation>GPU 用该层的权重乘以输入，并保留输入供反向传播使用。</translation>
    </message>
    <message>
        <source>Each GPU of a TP group has some of the layer&apos;s rows, so it gets those rows of the output.</source>
        <translation>TP 组中的每个 GPU 有该层的部分行，因此得到输出的这些行。</translation>
    </message>
    <message>
        <source>Each GPU multiplies its rows of the input by its columns of the layer. That gives only a part of every sum.</source>
        <translation>每个 GPU 用自己的那些列乘以自己的那些输入行。这只得到每个和的一部分。</translation>
    </message>
    <message>
        <source>This micro-batch&apos;s gradient is added to what the GPU already has. That is gradient accumulation.</source>
        <translation>这个微批次的梯度加到 GPU 已有的梯度上。这就是梯度累积。</translation>
    </message>
    <message>
        <source>A weight&apos;s gradient is the error at its output times its input. The replicas have different samples, so their gradients differ.</source>
        <translation>权重的梯度等于其输出端的误差乘以其输入。各副本的样本不同，所以梯度也不同。</translation>
    </message>
    <message>
        <source>A weight&apos;s gradient is the error at its output times its input. The errors then go back a layer.</source>
        <translation>权重的梯度等于其输出端的误差乘以其输入。随后误差传回上一层。</translation>
    </message>
    <message numerus="yes">
        <source>GPU %1 sends %Ln error(s) back to GPU %2, which needs them for its backward pass.</source>
        <translation>
            <numerusform>GPU %1 把 %Ln 个误差传回 GPU %2，供其反向传播使用。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>GPU %1 hands %Ln number(s) to GPU %2, which has the next layer.</source>
        <translation>
            <numerusform>GPU %1 把 %Ln 个数交给持有下一层的 GPU %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each GPU gets the sum of only the rows that it owns, such as %1.</source>
        <translation>每个 GPU 只得到归它所有的那些行的和，例如 %1。</translation>
    </message>
    <message>
        <source>The replicas add up their gradients, such as %1, so all of them will make the same update.</source>
        <translation>各副本把梯度相加，例如 %1，因此它们会做相同的更新。</translation>
    </message>
    <message>
        <source>Going back, each GPU has only a part of every error. The TP group adds its parts, such as %1.</source>
        <translation>反向时，每个 GPU 只有每个误差的一部分。TP 组把各部分相加，例如 %1。</translation>
    </message>
    <message>
        <source>The next layer needs the whole output, so the TP group adds its parts, such as %1.</source>
        <translation>下一层需要完整的输出，所以 TP 组把各部分相加，例如 %1。</translation>
    </message>
    <message>
        <source>Each GPU has updated only its own rows, so it gets the other new rows from their owners.</source>
        <translation>每个 GPU 只更新了自己的行，所以要从其他行的所有者那里取得新值。</translation>
    </message>
    <message numerus="yes">
        <source>The forward pass needs all of layer %1, so GPU %2 borrows the %Ln row(s) that it lacks, as do the others.</source>
        <translation>
            <numerusform>前向传播需要完整的第 %1 层，所以 GPU %2 借来所缺的 %Ln 行，其他 GPU 也一样。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The backward pass needs all of layer %1 again, so GPU %2 borrows the %Ln row(s) that it lacks, as do the others.</source>
        <translation>
            <numerusform>反向传播再次需要完整的第 %1 层，所以 GPU %2 借来所缺的 %Ln 行，其他 GPU 也一样。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model has %Ln layer(s) of %1 × %1 weights.</source>
        <translation>
            <numerusform>模型有 %Ln 层，每层 %1 × %1 个权重。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is about to learn from %Ln sample(s).</source>
        <translation>
            <numerusform>它即将从 %Ln 个样本中学习。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>GPU 0 starts with %Ln number(s) of weights, gradients and optimizer state.</source>
        <translation>
            <numerusform>GPU 0 起初持有权重、梯度和优化器状态共 %Ln 个数。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, micro-batch %2</source>
        <translation>%1，微批次 %2</translation>
    </message>
    <message>
        <source>%1, on stage %2</source>
        <translation>%1，在阶段 %2</translation>
    </message>
    <message>
        <source>The error is the output minus the target. Here the loss is summed over the batch, where frameworks take its average.</source>
        <translation>误差等于输出减去目标值。这里的损失对整个批次求和，而框架取的是平均值。</translation>
    </message>
    <message>
        <source>The gradient is added to the optimizer&apos;s state, and each weight moves by 1 against that state&apos;s sign.</source>
        <translation>梯度加到优化器状态上，每个权重沿该状态符号的反方向移动 1。</translation>
    </message>
    <message>
        <source>Each GPU updates only the rows that it owns: a weight moves by 1 against the sign of its optimizer state.</source>
        <translation>每个 GPU 只更新归它所有的行：权重沿其优化器状态符号的反方向移动 1。</translation>
    </message>
    <message>
        <source>The layer is done with, so each GPU frees the rows that it borrowed.</source>
        <translation>这一层已用完，所以每个 GPU 释放借来的行。</translation>
    </message>
    <message>
        <source>The other rows&apos; gradients have gone to their owners, so each GPU frees them.</source>
        <translation>其他行的梯度已交给各自的所有者，所以每个 GPU 释放它们。</translation>
    </message>
    <message>
        <source>All %1 gradients and new weights on the GPUs equal what one GPU computes by itself.</source>
        <translation>各 GPU 上全部 %1 个梯度和新权重都与单个 GPU 独自算出的相同。</translation>
    </message>
    <message>
        <source>%1 of %2 gradients and new weights differ from what one GPU computes by itself.</source>
        <translation>%2 个梯度和新权重中有 %1 个与单个 GPU 独自算出的不同。</translation>
    </message>
    <message>
        <source>From time %1 to %2.</source>
        <translation>从时刻 %1 到 %2。</translation>
    </message>
    <message>
        <source>Choose a model and GPUs on Decide.</source>
        <translation>请在“决策”中选择模型和 GPU。</translation>
    </message>
    <message>
        <source>%1 (speed assumed)</source>
        <translation>%1（速度为假设值）</translation>
    </message>
    <message>
        <source>For a collective: which one.</source>
        <translation>用于集合通信：哪一种。</translation>
    </message>
    <message>
        <source>The replicas. DP × TP × PP is at most 16.</source>
        <translation>副本数。DP × TP × PP 最多为 16。</translation>
    </message>
    <message>
        <source>The GPUs that split each pair of layers.</source>
        <translation>切分每一对层的 GPU 数量。</translation>
    </message>
    <message>
        <source>The stages of the pipeline.</source>
        <translation>流水线的阶段数。</translation>
    </message>
    <message>
        <source>The ZeRO stage.</source>
        <translation>ZeRO 阶段。</translation>
    </message>
    <message>
        <source>The order of the pipeline&apos;s passes.</source>
        <translation>流水线中各次传播的顺序。</translation>
    </message>
    <message>
        <source>The chunks of layers on each stage: 2 if interleaved, and otherwise 1.</source>
        <translation>每个阶段的层块数：交错式为 2，否则为 1。</translation>
    </message>
    <message>
        <source>The micro-batches of each replica.</source>
        <translation>每个副本的微批次数。</translation>
    </message>
    <message>
        <source>The layers, up to 16. Left out, it is two for each chunk, if that is few enough.</source>
        <translation>层数，最多 16。省略时，若不超限则每个层块两层。</translation>
    </message>
    <message>
        <source>The rows and columns of a layer, up to 16.</source>
        <translation>一层的行数和列数，最多 16。</translation>
    </message>
    <message>
        <source>The samples of all replicas, up to 64. Left out, it is one for each micro-batch.</source>
        <translation>所有副本的样本数，最多 64。省略时每个微批次一个。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>发生了什么</translation>
    </message>
    <message>
        <source>With links that take no time, the passes are over at time %1.</source>
        <translation>若链路不耗时，各次传播在时刻 %1 结束。</translation>
    </message>
    <message>
        <source>The topic to open on Simulate: one of %1.</source>
        <translation>在“模拟”中打开的主题：%1 之一。</translation>
    </message>
    <message>
        <source>it belongs to simulate %1.</source>
        <translation>它属于 simulate %1。</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token 数</translation>
    </message>
    <message>
        <source>Router</source>
        <translation>路由器</translation>
    </message>
    <message>
        <source>Experts per token</source>
        <translation>每 token 专家数</translation>
    </message>
    <message>
        <source>Contiguous</source>
        <translation>连续</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>之字形</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>均匀</translation>
    </message>
    <message>
        <source>Skewed</source>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>Ring attention</source>
        <translation>环形注意力</translation>
    </message>
    <message>
        <source>Zigzag ring attention</source>
        <translation>之字形环形注意力</translation>
    </message>
    <message numerus="yes">
        <source>%Ln expert(s)</source>
        <translation>
            <numerusform>%Ln 个专家</numerusform>
        </translation>
    </message>
    <message>
        <source>one sequence, cut across the GPUs</source>
        <translation>一个序列，切分到各块 GPU</translation>
    </message>
    <message>
        <source>each token goes where it scores highest</source>
        <translation>每个 token 前往分数最高之处</translation>
    </message>
    <message>
        <source>What is token %1&apos;s score for expert %2?</source>
        <translation>Token %1 对专家 %2 的分数是多少？</translation>
    </message>
    <message>
        <source>How many tokens will expert %1 get?</source>
        <translation>专家 %1 会得到多少个 token？</translation>
    </message>
    <message numerus="yes">
        <source>The figure has each token&apos;s scores, and a token goes to the %Ln highest. The lower number wins a tie.</source>
        <translation>
            <numerusform>图中有每个 token 的分数，token 前往分数最高的 %Ln 个专家。分数相同时编号小的优先。</numerusform>
        </translation>
    </message>
    <message>
        <source>After how many turns can the results go back?</source>
        <translation>多少拍之后结果才能送回？</translation>
    </message>
    <message>
        <source>The experts are dealt out in order to %1, and a GPU works on one token in each turn.</source>
        <translation>专家按顺序分配到 %1，每块 GPU 每拍处理一个 token。</translation>
    </message>
    <message numerus="yes">
        <source>Token %1 goes to expert(s) %2.</source>
        <translation>
            <numerusform>Token %1 前往专家 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every GPU has work in this turn.</source>
        <translation>这一拍每块 GPU 都有工作。</translation>
    </message>
    <message numerus="yes">
        <source>GPU(s) %1 nothing left to do.</source>
        <translation>
            <numerusform>GPU %1 已无事可做。</numerusform>
        </translation>
    </message>
    <message>
        <source>Token %1&apos;s output is %2.</source>
        <translation>Token %1 的输出是 %2。</translation>
    </message>
    <message>
        <source>Every GPU has a few of the %1 tokens, a copy of the router, and experts of its own.</source>
        <translation>每块 GPU 有 %1 个 token 中的几个、一份路由器副本和自己的专家。</translation>
    </message>
    <message numerus="yes">
        <source>A token visits only %Ln expert(s), wherever that is.</source>
        <translation>
            <numerusform>每个 token 只访问 %Ln 个专家，无论专家在哪里。</numerusform>
        </translation>
    </message>
    <message>
        <source>Route the tokens</source>
        <translation>为 token 选择路由</translation>
    </message>
    <message>
        <source>All-to-all, to the experts</source>
        <translation>All-to-All，送往专家</translation>
    </message>
    <message>
        <source>All-to-all back</source>
        <translation>All-to-All 送回</translation>
    </message>
    <message>
        <source>Collect each token&apos;s output</source>
        <translation>汇总每个 token 的输出</translation>
    </message>
    <message>
        <source>The experts compute, turn %1</source>
        <translation>专家计算，第 %1 拍</translation>
    </message>
    <message>
        <source>Each GPU multiplies its tokens by the router, which gives a score for every expert.</source>
        <translation>每块 GPU 将自己的 token 与路由器相乘，得到对每个专家的分数。</translation>
    </message>
    <message>
        <source>Tokens travel to another GPU for %1 of their %2 visits.</source>
        <translation>在 %2 次访问中，有 %1 次 token 要前往另一块 GPU。</translation>
    </message>
    <message>
        <source>Only when the busiest GPU is done can the results go back, each to the GPU that its token came from.</source>
        <translation>只有最忙的 GPU 完成后，结果才能送回各自 token 来自的 GPU。</translation>
    </message>
    <message>
        <source>Each GPU adds up the results of its tokens.</source>
        <translation>每块 GPU 把自己 token 的结果相加。</translation>
    </message>
    <message>
        <source>With one expert for each token, its result is the output.</source>
        <translation>每个 token 只有一个专家时，其结果就是输出。</translation>
    </message>
    <message>
        <source>The experts get %1 tokens.</source>
        <translation>各专家得到 %1 个 token。</translation>
    </message>
    <message numerus="yes">
        <source>The busiest GPU takes %Ln turn(s).</source>
        <translation>
            <numerusform>最忙的 GPU 需要 %Ln 拍。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>GPU %1 holds expert(s) %2, and is home to %3.</source>
        <translation>
            <numerusform>GPU %1 保存专家 %2，%3 原本在它上面。</numerusform>
        </translation>
    </message>
    <message>
        <source>It has yet to work on %1.</source>
        <translation>它还要处理 %1。</translation>
    </message>
    <message>
        <source>Token %1, on GPU %2, is %3.</source>
        <translation>GPU %2 上的 token %1 是 %3。</translation>
    </message>
    <message>
        <source>Token %1, expert %2</source>
        <translation>Token %1，专家 %2</translation>
    </message>
    <message>
        <source>%1: not scored yet. The router&apos;s row for this expert is %2.</source>
        <translation>%1：尚未打分。路由器中该专家的那一行是 %2。</translation>
    </message>
    <message>
        <source>It is the router&apos;s row times the token: %1.</source>
        <translation>它是路由器的那一行乘以该 token：%1。</translation>
    </message>
    <message>
        <source>Expert %1, on GPU %2, is a matrix with the rows %3.</source>
        <translation>GPU %2 上的专家 %1 是一个矩阵，各行为 %3。</translation>
    </message>
    <message numerus="yes">
        <source>It gets %Ln token(s).</source>
        <translation>
            <numerusform>它得到 %Ln 个 token。</numerusform>
        </translation>
    </message>
    <message>
        <source>Token %1 waits at expert %2 for its turn.</source>
        <translation>Token %1 在专家 %2 处排队等待。</translation>
    </message>
    <message>
        <source>Expert %1 multiplies token %2, %3, by its matrix, which gives %4.</source>
        <translation>专家 %1 用自己的矩阵乘以 token %2，即 %3，得到 %4。</translation>
    </message>
    <message>
        <source>a layer&apos;s keys and values for %1 tokens are %2</source>
        <translation>一层中 %1 个 token 的键和值为 %2</translation>
    </message>
    <message>
        <source>each GPU sends %1 for its %2 tokens</source>
        <translation>每块 GPU 为自己的 %2 个 token 发送 %1</translation>
    </message>
    <message>
        <source>That assumes an even load. A layer of experts sends it twice forward and twice back.</source>
        <translation>这假定负载均匀。一个专家层在前向和反向中各发送两次。</translation>
    </message>
    <message>
        <source>How many scores will GPU %1 compute in the next round?</source>
        <translation>GPU %1 在下一轮要计算多少个分数？</translation>
    </message>
    <message>
        <source>What is the score of query %1 against key %2?</source>
        <translation>查询 %1 对键 %2 的分数是多少？</translation>
    </message>
    <message>
        <source>The query is %1 and the key is %2. A score is 2 to the power of their dot product.</source>
        <translation>查询是 %1，键是 %2。分数是以 2 为底、二者点积为指数的幂。</translation>
    </message>
    <message>
        <source>How many scores will GPU %1 compute over all the rounds?</source>
        <translation>GPU %1 在所有轮次中一共要计算多少个分数？</translation>
    </message>
    <message>
        <source>Each of the %1 tokens looks at itself and at the tokens before it.</source>
        <translation>%1 个 token 中的每一个都看自己和它之前的 token。</translation>
    </message>
    <message>
        <source>Each GPU has an early and a late piece of the sequence.</source>
        <translation>每块 GPU 有序列中靠前的一段和靠后的一段。</translation>
    </message>
    <message>
        <source>Each GPU has one piece of the sequence, and GPU 0 has the first.</source>
        <translation>每块 GPU 有序列中的一段，GPU 0 有第一段。</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>相除</translation>
    </message>
    <message>
        <source>Score the GPU&apos;s own keys</source>
        <translation>对 GPU 自己的键打分</translation>
    </message>
    <message>
        <source>Pass the keys and values on, and score them</source>
        <translation>传递键和值，并对其打分</translation>
    </message>
    <message>
        <source>Each GPU divides its tokens&apos; numerators by their denominators.</source>
        <translation>每块 GPU 将自己 token 的分子除以分母。</translation>
    </message>
    <message>
        <source>Each GPU scores its queries against its own keys, and starts a running sum of score times value for each of its tokens.</source>
        <translation>每块 GPU 用自己的键对自己的查询打分，并为每个 token 开始累计分数乘以值的和。</translation>
    </message>
    <message>
        <source>Every GPU has a late token that may look at the keys that have just arrived, so none is idle.</source>
        <translation>每块 GPU 都有一个靠后的 token 可以看刚到的键，所以没有 GPU 空闲。</translation>
    </message>
    <message>
        <source>The keys and values move on, and the queries stay.</source>
        <translation>键和值继续传递，查询留在原处。</translation>
    </message>
    <message numerus="yes">
        <source>GPU(s) %1 idle, since a token may not look ahead: GPU 0 has the queries of %2 and the keys of %3.</source>
        <translation>
            <numerusform>GPU %1 空闲，因为 token 不能向后看：GPU 0 有 %2 的查询和 %3 的键。</numerusform>
        </translation>
    </message>
    <message>
        <source>The GPUs compute %1 scores.</source>
        <translation>各块 GPU 计算 %1 个分数。</translation>
    </message>
    <message>
        <source>In all, the GPUs compute %1 scores.</source>
        <translation>各块 GPU 一共计算 %1 个分数。</translation>
    </message>
    <message>
        <source>GPU %1 holds the outputs of %2.</source>
        <translation>GPU %1 保存 %2 的输出。</translation>
    </message>
    <message>
        <source>GPU %1 holds the queries of %2, and the keys and values of %3.</source>
        <translation>GPU %1 保存 %2 的查询，以及 %3 的键和值。</translation>
    </message>
    <message numerus="yes">
        <source>It computes %Ln score(s) in this round.</source>
        <translation>
            <numerusform>它在这一轮计算 %Ln 个分数。</numerusform>
        </translation>
    </message>
    <message>
        <source>Query %1, key %2</source>
        <translation>查询 %1，键 %2</translation>
    </message>
    <message>
        <source>%1: masked, since the key is of a later token.</source>
        <translation>%1：被掩码，因为该键属于更靠后的 token。</translation>
    </message>
    <message>
        <source>%1: GPU %2 has yet to score it.</source>
        <translation>%1：GPU %2 尚未打分。</translation>
    </message>
    <message>
        <source>%1: %2. It is 2 to the power of %3, from round %4 on GPU %5.</source>
        <translation>%1：%2。它是 2 的 %3 次方，在第 %4 轮由 GPU %5 算出。</translation>
    </message>
    <message>
        <source>Token %1, on GPU %2, has the numerator %3 and the denominator %4 so far.</source>
        <translation>GPU %2 上的 token %1 目前分子为 %3，分母为 %4。</translation>
    </message>
    <message>
        <source>the tokens are cut into %1 pieces, so there have to be at least %1 of them, not %2.</source>
        <translation>token 要切成 %1 段，所以至少需要 %1 个，而不是 %2 个。</translation>
    </message>
    <message>
        <source>each of the %1 GPUs needs an expert, so there have to be at least %1 of them, not %2.</source>
        <translation>%1 块 GPU 各需要一个专家，所以至少需要 %1 个，而不是 %2 个。</translation>
    </message>
    <message>
        <source>a token cannot visit %1 experts where the layer has only %2.</source>
        <translation>该层只有 %2 个专家，token 无法访问 %1 个。</translation>
    </message>
    <message>
        <source>The outputs of all %1 tokens equal what one GPU computes by itself.</source>
        <translation>全部 %1 个 token 的输出都与单块 GPU 独自算出的相同。</translation>
    </message>
    <message>
        <source>The outputs of %1 of %2 tokens differ from what one GPU computes by itself.</source>
        <translation>%2 个 token 中有 %1 个的输出与单块 GPU 独自算出的不同。</translation>
    </message>
    <message>
        <source>The number of GPUs, up to 16. A step takes --dp, --tp and --pp instead.</source>
        <translation>GPU 数量，最多 16。step 改用 --dp、--tp 和 --pp。</translation>
    </message>
    <message>
        <source>For context and experts: the tokens, up to 32.</source>
        <translation>用于 context 和 experts：token 数，最多 32。</translation>
    </message>
    <message>
        <source>For context: how the tokens are dealt out.</source>
        <translation>用于 context：token 的分配方式。</translation>
    </message>
    <message>
        <source>For experts: how many there are, up to 16.</source>
        <translation>用于 experts：专家数量，最多 16。</translation>
    </message>
    <message>
        <source>For experts: how many of them a token visits.</source>
        <translation>用于 experts：每个 token 访问几个专家。</translation>
    </message>
    <message>
        <source>For experts: how the router spreads the tokens.</source>
        <translation>用于 experts：路由器如何分配 token。</translation>
    </message>
    <message>
        <source>Run a collective, a training step, ring attention or a layer of experts on pretend GPUs.</source>
        <translation>在模拟的 GPU 上运行集合通信、训练步、环形注意力或专家层。</translation>
    </message>
    <message>
        <source>Check the sign.</source>
        <translation>请检查正负号。</translation>
    </message>
    <message>
        <source>That is out by a factor of a thousand. Check the units.</source>
        <translation>差了一千倍。请检查单位。</translation>
    </message>
    <message>
        <source>That is out by a factor of 2. Is something counted twice, or left out?</source>
        <translation>差了 2 倍。是不是重复计算或漏算了什么？</translation>
    </message>
    <message>
        <source>Type a number, such as 12 or -3.</source>
        <translation>请输入一个数，例如 12 或 -3。</translation>
    </message>
    <message>
        <source>Type a number, in %1.</source>
        <translation>请输入一个数，单位为 %1。</translation>
    </message>
    <message>
        <source>That is right in %1. Now give it in %2, or add your unit.</source>
        <translation>以 %1 计是对的。请换算成 %2，或写上你的单位。</translation>
    </message>
    <message>
        <source>Choose an answer first.</source>
        <translation>请先选择一个答案。</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>%1 的成绩</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1 KiB</translation>
    </message>
    <message>
        <source>the ring</source>
        <translation>环</translation>
    </message>
    <message>
        <source>How many GiB does its training state take?</source>
        <translation>它的训练状态占多少 GiB？</translation>
    </message>
    <message>
        <source>{model} × 16 bytes is {answer}.</source>
        <translation>{model} × 16 字节是 {answer}。</translation>
    </message>
    <message>
        <source>A GPU has {gpu_memory} for the training state, which takes 16 bytes per parameter.</source>
        <translation>一块 GPU 有 {gpu_memory} 可用于训练状态，每个参数占 16 字节。</translation>
    </message>
    <message>
        <source>How many billion parameters fit?</source>
        <translation>能放下多少 B（十亿）个参数？</translation>
    </message>
    <message>
        <source>{gpu_memory} ÷ 16 bytes is {answer} billion.</source>
        <translation>{gpu_memory} ÷ 16 字节是 {answer} B。</translation>
    </message>
    <message>
        <source>A model has {layers} layers of width {hidden}. For each token, a layer keeps 34 bytes for each number of that width.</source>
        <translation>一个模型有 {layers} 层，宽度为 {hidden}。对每个 token，一层为宽度中的每个数保存 34 字节。</translation>
    </message>
    <message>
        <source>How many GiB of activations does one sequence of {tokens} tokens leave?</source>
        <translation>一个 {tokens} 个 token 的序列留下多少 GiB 的激活值？</translation>
    </message>
    <message>
        <source>34 bytes × {hidden} × {tokens} tokens × {layers} layers is {answer}.</source>
        <translation>34 字节 × {hidden} × {tokens} 个 token × {layers} 层是 {answer}。</translation>
    </message>
    <message>
        <source>A model has {layers} layers of width {hidden}. With full recompute it keeps only each layer&apos;s input, in 2-byte numbers.</source>
        <translation>一个模型有 {layers} 层，宽度为 {hidden}。使用完全重计算时，它只保存每层的输入，每个数 2 字节。</translation>
    </message>
    <message>
        <source>2 bytes × {hidden} × {tokens} tokens × {layers} layers is {answer}.</source>
        <translation>2 字节 × {hidden} × {tokens} 个 token × {layers} 层是 {answer}。</translation>
    </message>
    <message>
        <source>{gpus} GPUs all-reduce {payload} round a ring. Each sends at {bandwidth}, with no latency.</source>
        <translation>{gpus} 块 GPU 沿环对 {payload} 做 All-Reduce。每块的发送速率为 {bandwidth}，不计延迟。</translation>
    </message>
    <message>
        <source>How many milliseconds does that take?</source>
        <translation>需要多少毫秒？</translation>
    </message>
    <message>
        <source>Each GPU sends 2 × {others} × {payload}. At {bandwidth} that takes {answer}.</source>
        <translation>每块 GPU 发送 2 × {others} × {payload}。以 {bandwidth} 计需要 {answer}。</translation>
    </message>
    <message>
        <source>How many GB does each GPU send?</source>
        <translation>每块 GPU 发送多少 GB？</translation>
    </message>
    <message>
        <source>It passes on every piece but one: {others} × {payload} is {answer}.</source>
        <translation>除一块外，每一块它都要传出去：{others} × {payload} 是 {answer}。</translation>
    </message>
    <message>
        <source>{gpus} replicas compute at {speed} each, and all-reduce 2-byte gradients round a ring at {bandwidth}. The backward pass takes 4 FLOPs per parameter and token.</source>
        <translation>{gpus} 个副本的计算速度各为 {speed}，并以 {bandwidth} 沿环对 2 字节的梯度做 All-Reduce。反向传播对每个参数和每个 token 需要 4 个 FLOP。</translation>
    </message>
    <message>
        <source>With how many tokens on each GPU does the backward pass last as long as the all-reduce?</source>
        <translation>每块 GPU 有多少个 token 时，反向传播与 All-Reduce 耗时相同？</translation>
    </message>
    <message>
        <source>For each parameter a GPU sends 2 × {others} × 2 bytes, and computes 4 FLOPs per token. Those take equally long at {others} × {speed} ÷ {bandwidth}, which is {answer} tokens.</source>
        <translation>对每个参数，GPU 发送 2 × {others} × 2 字节，每个 token 计算 4 个 FLOP。二者在 {others} × {speed} ÷ {bandwidth}，即 {answer} 个 token 时耗时相同。</translation>
    </message>
    <message>
        <source>{gpus} replicas all-reduce {payload} of gradients round a ring at {bandwidth}. It starts together with a backward pass of {backward}.</source>
        <translation>{gpus} 个副本以 {bandwidth} 沿环对 {payload} 的梯度做 All-Reduce。它与耗时 {backward} 的反向传播同时开始。</translation>
    </message>
    <message>
        <source>For how many milliseconds do the GPUs wait after the backward pass?</source>
        <translation>反向传播结束后 GPU 还要等待多少毫秒？</translation>
    </message>
    <message>
        <source>The all-reduce takes 2 × {others} × {payload} ÷ {bandwidth}. Less {backward}, that leaves {answer}.</source>
        <translation>All-Reduce 耗时 2 × {others} × {payload} ÷ {bandwidth}。减去 {backward}，还剩 {answer}。</translation>
    </message>
    <message>
        <source>A GPU keeps {whole} bytes per parameter whole, and shares out {shared}: {model} × ({whole} + {shared} ÷ {gpus}) is {answer}.</source>
        <translation>每个参数有 {whole} 字节完整保存，{shared} 字节被分摊：{model} × ({whole} + {shared} ÷ {gpus}) 是 {answer}。</translation>
    </message>
    <message>
        <source>How many GB does each GPU send in a step?</source>
        <translation>每块 GPU 每步发送多少 GB？</translation>
    </message>
    <message>
        <source>Two all-gathers and a reduce-scatter send 3 × {others} × {model} × 2 bytes, which is {answer}.</source>
        <translation>两次 All-Gather 加一次 Reduce-Scatter 发送 3 × {others} × {model} × 2 字节，即 {answer}。</translation>
    </message>
    <message>
        <source>A reduce-scatter and an all-gather send 2 × {others} × {model} × 2 bytes, which is {answer}.</source>
        <translation>一次 Reduce-Scatter 加一次 All-Gather 发送 2 × {others} × {model} × 2 字节，即 {answer}。</translation>
    </message>
    <message>
        <source>A model of {layers} layers of width {hidden} runs at TP {gpus}. Forward and back, a layer all-reduces its 2-byte activations four times round a ring.</source>
        <translation>一个有 {layers} 层、宽度为 {hidden} 的模型以 TP {gpus} 运行。前向加反向，每层沿环对 2 字节的激活值做四次 All-Reduce。</translation>
    </message>
    <message>
        <source>How many GiB does each GPU send for one sequence of {tokens} tokens?</source>
        <translation>对一个 {tokens} 个 token 的序列，每块 GPU 发送多少 GiB？</translation>
    </message>
    <message>
        <source>One all-reduce sends 2 × {others} × {tokens} × {hidden} × 2 bytes, and there are 4 × {layers} of them. That is {answer}.</source>
        <translation>一次 All-Reduce 发送 2 × {others} × {tokens} × {hidden} × 2 字节，共有 4 × {layers} 次。结果是 {answer}。</translation>
    </message>
    <message>
        <source>A model of {layers} layers of width {hidden} runs at TP {gpus}. For each token and layer, TP leaves 10 bytes for each number of that width whole on every GPU.</source>
        <translation>一个有 {layers} 层、宽度为 {hidden} 的模型以 TP {gpus} 运行。对每个 token 和每一层，宽度中的每个数有 10 字节在每块 GPU 上都完整保存。</translation>
    </message>
    <message>
        <source>How many GiB does sequence parallelism save on each GPU, for {tokens} tokens?</source>
        <translation>对 {tokens} 个 token，序列并行在每块 GPU 上节省多少 GiB？</translation>
    </message>
    <message>
        <source>A GPU now keeps only its own tokens&apos; share, which saves {others} × 10 bytes × {hidden} × {tokens} × {layers}. That is {answer}.</source>
        <translation>现在每块 GPU 只保存自己那份 token，节省 {others} × 10 字节 × {hidden} × {tokens} × {layers}。结果是 {answer}。</translation>
    </message>
    <message>
        <source>{micro_batches} micro-batches go through {gpus} equal stages under 1F1B.</source>
        <translation>{micro_batches} 个微批次以 1F1B 通过 {gpus} 个相同的阶段。</translation>
    </message>
    <message>
        <source>What share of the time is a stage idle?</source>
        <translation>一个阶段有多大比例的时间空闲？</translation>
    </message>
    <message>
        <source>It is idle for {idle} beats in {micro_batches} + {idle}, which is {answer}.</source>
        <translation>它在 {micro_batches} + {idle} 拍中空闲 {idle} 拍，即 {answer}。</translation>
    </message>
    <message>
        <source>A pipeline of {gpus} equal stages runs under 1F1B.</source>
        <translation>一条有 {gpus} 个相同阶段的流水线以 1F1B 运行。</translation>
    </message>
    <message>
        <source>With how many micro-batches is a stage idle for just {bubble} of the time?</source>
        <translation>有多少个微批次时，一个阶段恰好有 {bubble} 的时间空闲？</translation>
    </message>
    <message>
        <source>It is idle for {idle} beats, and that is {bubble} of {answer} + {idle}.</source>
        <translation>它空闲 {idle} 拍，这正是 {answer} + {idle} 的 {bubble}。</translation>
    </message>
    <message>
        <source>Ring attention cuts {tokens} tokens across {gpus} GPUs. A token&apos;s key has {key_width} numbers of 2 bytes, and so has its value.</source>
        <translation>环形注意力把 {tokens} 个 token 切分到 {gpus} 块 GPU。一个 token 的键有 {key_width} 个 2 字节的数，值也一样。</translation>
    </message>
    <message>
        <source>How many MiB does a GPU send in one round of one layer?</source>
        <translation>在一层的一轮中，每块 GPU 发送多少 MiB？</translation>
    </message>
    <message>
        <source>{tokens} ÷ {gpus} tokens × 2 × {key_width} × 2 bytes is {answer}.</source>
        <translation>{tokens} ÷ {gpus} 个 token × 2 × {key_width} × 2 字节是 {answer}。</translation>
    </message>
    <message>
        <source>In ring attention, {gpus} GPUs have {piece} tokens each, in contiguous order. A token is scored against itself and every token before it.</source>
        <translation>在环形注意力中，{gpus} 块 GPU 按连续顺序各有 {piece} 个 token。每个 token 与自己及之前的每个 token 打分。</translation>
    </message>
    <message>
        <source>How many scores does the last GPU compute?</source>
        <translation>最后一块 GPU 计算多少个分数？</translation>
    </message>
    <message>
        <source>Its tokens have from {first_late} to {last_late} scores each, which adds up to {answer}.</source>
        <translation>它的 token 各有 {first_late} 到 {last_late} 个分数，合计 {answer}。</translation>
    </message>
    <message>
        <source>{gpus} GPUs have {tokens} tokens each, of {hidden} numbers of 2 bytes. Routing is top-{top_k}, and spreads them evenly over all the GPUs.</source>
        <translation>{gpus} 块 GPU 各有 {tokens} 个 token，每个 token 有 {hidden} 个 2 字节的数。路由为 top-{top_k}，把它们均匀分到所有 GPU。</translation>
    </message>
    <message>
        <source>How many MiB does a GPU send to the others in the first all-to-all?</source>
        <translation>在第一次 All-to-All 中，每块 GPU 向其他 GPU 发送多少 MiB？</translation>
    </message>
    <message>
        <source>{others} of the visits are to another GPU: {others} × {top_k} × {tokens} × {hidden} × 2 bytes is {answer}.</source>
        <translation>有 {others} 的访问去往其他 GPU：{others} × {top_k} × {tokens} × {hidden} × 2 字节是 {answer}。</translation>
    </message>
    <message>
        <source>{gpus} GPUs have one expert each. One expert gets {busiest} tokens, and each of the others 400.</source>
        <translation>{gpus} 块 GPU 各有一个专家。其中一个得到 {busiest} 个 token，其余各得到 400 个。</translation>
    </message>
    <message>
        <source>What share of all the GPUs&apos; time is spent waiting for the busiest?</source>
        <translation>所有 GPU 的时间中，有多大比例在等待最忙的那块？</translation>
    </message>
    <message>
        <source>{idle} GPUs wait for {busiest} − 400 turns each, out of {gpus} × {busiest} in all. That is {answer}.</source>
        <translation>{idle} 块 GPU 各等待 {busiest} − 400 拍，总共有 {gpus} × {busiest} 拍。结果是 {answer}。</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Split layers</source>
        <translation>切分一层</translation>
    </message>
    <message>
        <source>Pipelines</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>Long sequences</source>
        <translation>长序列</translation>
    </message>
    <message>
        <source>Topology, sizing</source>
        <translation>拓扑与估算</translation>
    </message>
    <message>
        <source>Count the training state</source>
        <translation>计算训练状态</translation>
    </message>
    <message>
        <source>Count the activations</source>
        <translation>计算激活值</translation>
    </message>
    <message>
        <source>Price a collective</source>
        <translation>计算集合通信的代价</translation>
    </message>
    <message>
        <source>Hide the traffic</source>
        <translation>掩盖通信</translation>
    </message>
    <message>
        <source>Weigh up a ZeRO stage</source>
        <translation>权衡 ZeRO 阶段</translation>
    </message>
    <message>
        <source>Price a split layer</source>
        <translation>计算切分一层的代价</translation>
    </message>
    <message>
        <source>Measure the bubble</source>
        <translation>测量气泡</translation>
    </message>
    <message>
        <source>Cut up a long sequence</source>
        <translation>切分长序列</translation>
    </message>
    <message>
        <source>Send tokens to experts</source>
        <translation>把 token 送往专家</translation>
    </message>
    <message>
        <source>A collective in which each GPU has a different piece for every other GPU.</source>
        <translation>一种集合通信：每块 GPU 给其他每块 GPU 各一块不同的数据。</translation>
    </message>
    <message>
        <source>The part of a layer in which each token looks at the tokens before it.</source>
        <translation>一层中每个 token 查看它之前的 token 的那一部分。</translation>
    </message>
    <message>
        <source>A collective that copies one GPU&apos;s numbers to all the others.</source>
        <translation>一种集合通信：把一块 GPU 的数复制给其他所有 GPU。</translation>
    </message>
    <message>
        <source>Causal mask</source>
        <translation>因果掩码</translation>
    </message>
    <message>
        <source>The rule that a token may look only at itself and at earlier tokens.</source>
        <translation>一个 token 只能看自己和更靠前的 token 的规则。</translation>
    </message>
    <message>
        <source>Chunk</source>
        <translation>块</translation>
    </message>
    <message>
        <source>A piece of the data in a collective, or a run of layers in an interleaved pipeline.</source>
        <translation>集合通信中的一段数据，或交错流水线中连续的几层。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>How the loss would change with a layer&apos;s output. The backward pass hands errors from layer to layer.</source>
        <translation>损失随一层的输出如何变化。反向传播把误差逐层传递。</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>One of a layer&apos;s many MLPs, of which each token visits only a few.</source>
        <translation>一层中众多 MLP 之一，每个 token 只访问其中少数几个。</translation>
    </message>
    <message>
        <source>FLOP</source>
        <translation>FLOP</translation>
    </message>
    <message>
        <source>One addition or multiplication. A TFLOPS is a thousand billion of them in a second.</source>
        <translation>一次加法或乘法。1 TFLOPS 是每秒一万亿次。</translation>
    </message>
    <message>
        <source>GPipe</source>
        <translation>GPipe</translation>
    </message>
    <message>
        <source>A pipeline&apos;s schedule with all the forward passes first, and then all the backward passes.</source>
        <translation>一种流水线调度：先做所有前向传播，再做所有反向传播。</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>A chip that does much arithmetic at once. It can compute only with numbers in its own memory.</source>
        <translation>能同时做大量运算的芯片。它只能用自己内存中的数来计算。</translation>
    </message>
    <message>
        <source>Gradient accumulation</source>
        <translation>梯度累积</translation>
    </message>
    <message>
        <source>Adding up the gradients of several micro-batches before one update.</source>
        <translation>在一次更新之前把多个微批次的梯度加起来。</translation>
    </message>
    <message>
        <source>KiB, MiB</source>
        <translation>KiB、MiB</translation>
    </message>
    <message>
        <source>A KiB is 1,024 bytes, a MiB is 1,024 KiB, and a GiB is 1,024 MiB.</source>
        <translation>1 KiB 是 1,024 字节，1 MiB 是 1,024 KiB，1 GiB 是 1,024 MiB。</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>The time that a message takes however small it is.</source>
        <translation>一条消息无论多小都要花的时间。</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>A connection over which one GPU sends numbers to another.</source>
        <translation>一块 GPU 向另一块发送数据所用的连接。</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>The tokens that an expert gets.</source>
        <translation>一个专家得到的 token。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>One number for how far the model&apos;s output is from the right one. Training makes it smaller.</source>
        <translation>表示模型输出离正确输出有多远的一个数。训练使它变小。</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>A table of numbers. Multiplying by it turns one list of numbers into another.</source>
        <translation>由数组成的表。乘以它可以把一列数变成另一列数。</translation>
    </message>
    <message>
        <source>The rule that turns gradients into an update of the weights.</source>
        <translation>把梯度变成权重更新的规则。</translation>
    </message>
    <message>
        <source>Computing while the link is busy, so that the traffic hides.</source>
        <translation>在链路忙碌时继续计算，从而掩盖通信。</translation>
    </message>
    <message>
        <source>Query, key, value</source>
        <translation>查询、键、值</translation>
    </message>
    <message>
        <source>A token&apos;s three lists of numbers in attention. Its query meets the others&apos; keys, and the scores weight their values.</source>
        <translation>注意力中一个 token 的三列数。它的查询与其他 token 的键相遇，所得分数用来给它们的值加权。</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>环</translation>
    </message>
    <message>
        <source>GPUs in a circle, each of which sends only to the next.</source>
        <translation>围成一圈的 GPU，每块只向下一块发送。</translation>
    </message>
    <message>
        <source>Attention under CP: the queries stay, and the keys and values go round a ring.</source>
        <translation>CP 下的注意力：查询不动，键和值沿环传递。</translation>
    </message>
    <message>
        <source>The small matrix that scores each token for each expert.</source>
        <translation>给每个 token 对每个专家打分的小矩阵。</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>One example that the model learns from.</source>
        <translation>供模型学习的一个例子。</translation>
    </message>
    <message>
        <source>The order in which a pipeline&apos;s stages take their forward and backward passes.</source>
        <translation>流水线各阶段执行前向和反向传播的顺序。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>How well a query matches a key, or a token an expert.</source>
        <translation>查询与键，或 token 与专家的匹配程度。</translation>
    </message>
    <message>
        <source>The tokens of one example, in their order.</source>
        <translation>一个样本中按顺序排列的 token。</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>A device that joins many links, so that each end can reach every other.</source>
        <translation>连接许多链路的设备，使每一端都能到达其他各端。</translation>
    </message>
    <message>
        <source>Top-k routing</source>
        <translation>Top-k 路由</translation>
    </message>
    <message>
        <source>Each token visits the k experts with its highest scores.</source>
        <translation>每个 token 访问它分数最高的 k 个专家。</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>通信量</translation>
    </message>
    <message>
        <source>The bytes that GPUs send one another.</source>
        <translation>GPU 相互发送的字节。</translation>
    </message>
    <message>
        <source>How many numbers stand for one token between the layers. It is also called the hidden size.</source>
        <translation>在层与层之间表示一个 token 的数的个数，也称隐藏维度。</translation>
    </message>
    <message>
        <source>A pipeline&apos;s schedule that puts off the weights&apos; gradients, and fills the bubble with them.</source>
        <translation>一种流水线调度：把权重的梯度推后，用它们填补气泡。</translation>
    </message>
    <message>
        <source>Giving each GPU an early and a late piece of a sequence, so that all have the same work.</source>
        <translation>给每块 GPU 序列中靠前和靠后的各一段，使它们的工作量相同。</translation>
    </message>
    <message>
        <source>It asked no questions.</source>
        <translation>其中没有问题。</translation>
    </message>
    <message>
        <source>%1 of %2 right at the first try.</source>
        <translation>%2 题中有 %1 题首次答对。</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>正确。</translation>
    </message>
    <message>
        <source>Right. First answer: %1.</source>
        <translation>正确。首次作答：%1。</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>未作答。</translation>
    </message>
    <message>
        <source>Wrong. First answer: %1.</source>
        <translation>错误。首次作答：%1。</translation>
    </message>
    <message>
        <source>The answer: %1.</source>
        <translation>答案是：%1。</translation>
    </message>
    <message>
        <source>This record is not tamper-proof: anyone can edit the file, or start again.</source>
        <translation>这份记录不能防篡改：任何人都可以修改文件或重新开始。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an option, or the one workspace or lesson. A model follows --model.</source>
        <translation>“%1”既不是选项，也不是唯一的工作区或课程。模型应写在 --model 之后。</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>A computer&apos;s main processor. It starts the GPUs&apos; work.</source>
        <translation>计算机的主处理器。它启动 GPU 的工作。</translation>
    </message>
    <message>
        <source>SYS</source>
        <translation>SYS</translation>
    </message>
    <message>
        <source>In a link matrix, the slow path between two CPUs.</source>
        <translation>在链路矩阵中，指两个 CPU 之间的慢速路径。</translation>
    </message>
    <message>
        <source>The figures are for %1.</source>
        <translation>各项数据按 %1 计。</translation>
    </message>
    <message>
        <source>The cluster lists %1, but the figures are for %2.</source>
        <translation>集群列出的是 %1，但各项数据按 %2 计。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say which GPU this is. Add the output of nvidia-smi -L.</source>
        <translation>从“%1”看不出是哪款 GPU。请添加 nvidia-smi -L 的输出。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown: the catalogue has no such GPU. Describe it, or choose the nearest.</source>
        <translation>无法识别“%1”：型号目录中没有这款 GPU。请描述它，或选择最接近的型号。</translation>
    </message>
    <message>
        <source>Give the GPUs of a TP group the same data.</source>
        <translation>请给同一 TP 组的 GPU 提供相同的数据。</translation>
    </message>
    <message>
        <source>LoRA and QLoRA are set in code, with PEFT.</source>
        <translation>LoRA 和 QLoRA 在代码中用 PEFT 设置。</translation>
    </message>
    <message>
        <source>Install %1 with Transformer Engine and APEX, which NVIDIA&apos;s PyTorch container has, and set MEGATRON in launch.sh to its checkout.</source>
        <translation>安装 %1 以及 Transformer Engine 和 APEX（NVIDIA 的 PyTorch 容器自带这两者），并把 launch.sh 中的 MEGATRON 设为其源码目录。</translation>
    </message>
    <message>
        <source>Install %1, and set TORCHTITAN in launch.sh to its checkout.</source>
        <translation>安装 %1，并把 launch.sh 中的 TORCHTITAN 设为它的源码目录。</translation>
    </message>
    <message>
        <source>Start it with &quot;bash launch.sh&quot;, or under Slurm with &quot;sbatch job.sbatch&quot; from this folder.</source>
        <translation>在此文件夹中用“bash launch.sh”启动；使用 Slurm 时则用“sbatch job.sbatch”。</translation>
    </message>
    <message numerus="yes">
        <source>Start it with &quot;sbatch job.sbatch&quot; from this folder. Without Slurm, run &quot;HEAD=first-node bash launch.sh&quot; on each of the %Ln node(s).</source>
        <translation>
            <numerusform>在此文件夹中用“sbatch job.sbatch”启动。若没有 Slurm，请在 %Ln 个节点上分别运行“HEAD=first-node bash launch.sh”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>As it is, that is a smoke test of %Ln step(s), which prints its peak memory and step time beside the prediction.</source>
        <translation>
            <numerusform>不作修改时，这是一次 %Ln 步的冒烟测试，会把峰值显存和每步耗时与预测值并列输出。</numerusform>
        </translation>
    </message>
    <message>
        <source>For %1: %2.</source>
        <translation>适用于 %1：%2。</translation>
    </message>
    <message>
        <source>A step is %1.</source>
        <translation>每步处理 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Each node has to start the same number of ranks, so it uses %1 on each of %Ln node(s). The estimate is for full nodes.</source>
        <translation>
            <numerusform>各节点必须启动同样多的 rank，因此使用 %Ln 个节点，每个节点 %1。估算按用满节点计。</numerusform>
        </translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>its fixed multipliers, such as that of the logits</source>
        <translation>固定的乘数（如 logits 的乘数）</translation>
    </message>
    <message>
        <source>layers without rotary positions</source>
        <translation>不带旋转位置编码的层</translation>
    </message>
    <message>
        <source>clamped activations</source>
        <translation>激活值的截断</translation>
    </message>
    <message>
        <source>its own way of picking experts</source>
        <translation>特有的专家选择方式</translation>
    </message>
    <message>
        <source>norms over all heads of queries and keys</source>
        <translation>对查询和键跨所有头的归一化</translation>
    </message>
    <message>
        <source>a bias on its output head</source>
        <translation>输出头上的偏置</translation>
    </message>
    <message>
        <source>FP8 needs torchao.</source>
        <translation>FP8 需要 torchao。</translation>
    </message>
    <message>
        <source>Its FP8 leaves the experts in BF16, while the estimate speeds them up too.</source>
        <translation>它的 FP8 让专家保持 BF16，而估算中专家也得到了加速。</translation>
    </message>
    <message>
        <source>These are the settings of train.py, which comes with the launch files.</source>
        <translation>这些是 train.py 的设置，该脚本随启动文件提供。</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>It chooses the defaults. Left out, it is fine-tune with LoRA, QLoRA or Transformers, and else pre-train.</source>
        <translation>采用哪套默认值。使用 LoRA、QLoRA 或 Transformers 时为 fine-tune，否则为 pre-train。</translation>
    </message>
    <message>
        <source>Pre-train</source>
        <translation>预训练</translation>
    </message>
    <message>
        <source>Fine-tune</source>
        <translation>微调</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Train all weights, or adapters beside frozen 16-bit or 4-bit ones. full by default.</source>
        <translation>训练全部权重，或冻结 16 位或 4 位权重而只训练其旁的适配器。默认为 full。</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>training</comment>
        <translation>全参数</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>The precision of the layers&apos; matrix products. bf16 by default.</source>
        <translation>各层矩阵乘法的精度。默认为 bf16。</translation>
    </message>
    <message>
        <source>Tokens in a sequence. 4,096 by default, and 2,048 for fine-tuning.</source>
        <translation>每个序列的 token 数。默认为 4,096，微调时为 2,048。</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>token</translation>
    </message>
    <message>
        <source>Sequences in a step. By default they make about 4 million tokens, or 131,072 tokens for fine-tuning.</source>
        <translation>每步的序列数。默认约合 400 万个 token，微调时为 131,072 个 token。</translation>
    </message>
    <message>
        <source>sequences</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>训练量</translation>
    </message>
    <message>
        <source>The whole run&apos;s tokens, such as 15T. 1T by default, and 100M for fine-tuning.</source>
        <translation>整个训练的 token 数，例如 15T。默认为 1T，微调时为 100M。</translation>
    </message>
    <message>
        <source>Tokens in the whole run, such as 200M or 15T.</source>
        <translation>整个训练的 token 数，例如 200M 或 15T。</translation>
    </message>
    <message>
        <source>GPU-hour price</source>
        <translation>GPU 小时单价</translation>
    </message>
    <message>
        <source>The price of one GPU-hour, in any currency. It gives the run&apos;s cost.</source>
        <translation>每 GPU 小时的价格，币种不限。用于计算训练成本。</translation>
    </message>
    <message>
        <source>Optional: the price of one GPU for an hour, in any currency.</source>
        <translation>可选：一块 GPU 每小时的价格，币种不限。</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>LoRA rank</source>
        <translation>LoRA 秩</translation>
    </message>
    <message>
        <source>The adapters&apos; rank. 16 by default.</source>
        <translation>适配器的秩。默认为 16。</translation>
    </message>
    <message>
        <source>Used by LoRA and QLoRA. Leave it empty for 16.</source>
        <translation>用于 LoRA 和 QLoRA。留空则为 16。</translation>
    </message>
    <message>
        <source>Matrices with adapters</source>
        <translation>带适配器的矩阵</translation>
    </message>
    <message>
        <source>The matrices that get adapters: all, those of attention, or queries and values. all by default.</source>
        <translation>哪些矩阵带适配器：全部矩阵、注意力的矩阵，或查询和值的矩阵。默认为 all。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Q and V</source>
        <translation>Q 和 V</translation>
    </message>
    <message>
        <source>Adam with 32-bit weights and moments, all in 16 bits, or with 8-bit moments. adam by default.</source>
        <translation>Adam 的权重和矩为 32 位、全部为 16 位，或矩为 8 位。默认为 adam。</translation>
    </message>
    <message>
        <source>32-bit Adam</source>
        <translation>32 位 Adam</translation>
    </message>
    <message>
        <source>16-bit Adam</source>
        <translation>16 位 Adam</translation>
    </message>
    <message>
        <source>8-bit Adam</source>
        <translation>8 位 Adam</translation>
    </message>
    <message>
        <source>Offload to the host</source>
        <translation>卸载到主机</translation>
    </message>
    <message>
        <source>What is kept in the host&apos;s memory. none by default.</source>
        <translation>哪些内容保存在主机内存中。默认为 none。</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>融合</translation>
    </message>
    <message>
        <source>Chunked</source>
        <translation>分块</translation>
    </message>
    <message>
        <source>TP overlap</source>
        <translation>TP 重叠</translation>
    </message>
    <message>
        <source>the answer</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>a port</source>
        <translation>一个端口</translation>
    </message>
    <message>
        <source>No GPU has an active NVLink.</source>
        <translation>没有任何 GPU 有处于活动状态的 NVLink。</translation>
    </message>
    <message numerus="yes">
        <source>A GPU has %Ln active NVLink(s), of %1 in all, one way. This does not show where they lead.</source>
        <translation>
            <numerusform>一块 GPU 有 %Ln 条处于活动状态的 NVLink，单向带宽共 %1。从中看不出它们连向何处。</numerusform>
        </translation>
    </message>
    <message>
        <source>GPU %1 is off NVLink, wholly or in part, while its peers are on. Any group with it runs at its pace.</source>
        <translation>GPU %1 的 NVLink 全部或部分断开，而其他 GPU 正常。含有它的组都会被拖慢到它的速度。</translation>
    </message>
    <message>
        <source>GPUs %1 are off NVLink, wholly or in part, while their peers are on. Any group with one runs at its pace.</source>
        <translation>GPU %1 的 NVLink 全部或部分断开，而其他 GPU 正常。含有其中任何一块的组都会被拖慢到它的速度。</translation>
    </message>
    <message numerus="yes">
        <source>A node trains over %Ln active port(s).</source>
        <translation>
            <numerusform>每个节点通过 %Ln 个处于活动状态的端口训练。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drained or down: %Ln node(s).</source>
        <translation>
            <numerusform>已排空或宕机：%Ln 个节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the part that starts with &quot;%2&quot; was not understood, and is left out.</source>
        <translation>%1：无法识别以“%2”开头的部分，已略去。</translation>
    </message>
    <message>
        <source>%1 is left out: %2</source>
        <translation>已略去 %1：%2</translation>
    </message>
    <message>
        <source>The ports&apos; rates are not given. Add the output of ibstat for them.</source>
        <translation>未给出端口速率。请添加 ibstat 的输出以提供速率。</translation>
    </message>
    <message>
        <source>The nodes differ in their GPUs, so there is no one count for a node. Paste only those that the job will use.</source>
        <translation>各节点的 GPU 不同，因此没有统一的每节点 GPU 数。请只粘贴作业要用的节点。</translation>
    </message>
    <message>
        <source>Measured: %1.</source>
        <translation>实测：%1。</translation>
    </message>
    <message>
        <source>this table is not of an all-reduce between several GPUs. Run: all_reduce_perf -b 8 -e 8G -f 2</source>
        <translation>这不是多块 GPU 之间 All-Reduce 的结果表。请运行：all_reduce_perf -b 8 -e 8G -f 2</translation>
    </message>
    <message>
        <source>this output of nvidia-smi lists no GPU. Paste its whole table.</source>
        <translation>这段 nvidia-smi 输出没有列出任何 GPU。请粘贴完整的表格。</translation>
    </message>
    <message>
        <source>An all-reduce was measured at up to %1.</source>
        <translation>All-Reduce 的实测带宽最高为 %1。</translation>
    </message>
    <message>
        <source>An all-reduce among %1 of one node was measured at up to %2.</source>
        <translation>在一个节点的 %1 之间，All-Reduce 的实测带宽最高为 %2。</translation>
    </message>
    <message numerus="yes">
        <source>An all-reduce among %1 on %Ln node(s) was measured at up to %2.</source>
        <translation>
            <numerusform>在 %Ln 个节点的 %1 之间，All-Reduce 的实测带宽最高为 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>A test lists no devices, so it is not known which link it measured, and no estimate uses it. Paste it from its first line.</source>
        <translation>有一项测试没有列出设备，无法得知它测的是哪条链路，因此估算不会采用它。请从它的第一行开始粘贴。</translation>
    </message>
    <message>
        <source>A test stops at %1, which is too small to show a link&apos;s bandwidth, so no estimate uses it. Run it with -e 8G.</source>
        <translation>有一项测试只测到 %1，数据量太小，反映不出链路带宽，因此估算不会采用它。请加上 -e 8G 运行。</translation>
    </message>
    <message>
        <source>A test stops at %1, so its link may be faster than it shows. Run it with -e 8G.</source>
        <translation>有一项测试只测到 %1，因此链路可能比测得的更快。请加上 -e 8G 运行。</translation>
    </message>
    <message>
        <source>The measured %1 is far below the %2 that the usual wiring of this GPU gives.</source>
        <translation>实测的 %1 远低于此 GPU 的常规互连所能达到的 %2。</translation>
    </message>
    <message>
        <source>The measured %1 is far below the %2 that this wiring should give.</source>
        <translation>实测的 %1 远低于这种互连应达到的 %2。</translation>
    </message>
    <message>
        <source>Look for a port that is down, or for NCCL using sockets: NCCL_DEBUG=INFO shows that.</source>
        <translation>请检查是否有端口断开，或 NCCL 是否在使用套接字（socket）：用 NCCL_DEBUG=INFO 可以看出。</translation>
    </message>
    <message>
        <source>Look for a link that is down, or for peer-to-peer access being off.</source>
        <translation>请检查是否有链路断开，或点对点（P2P）访问是否被关闭。</translation>
    </message>
    <message>
        <source>this describes a fine-tuning adapter. Open the config.json of its base model, %1.</source>
        <translation>这描述的是一个微调适配器。请打开其基础模型 %1 的 config.json。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2, which is no kind of layer of this family.</source>
        <translation>“%1”中有 %2，此模型系列没有这种层。</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; lists %Ln layer(s), which does not match %2.</source>
        <translation>
            <numerusform>“%1”列出了 %Ln 层，与%2不符。</numerusform>
        </translation>
    </message>
    <message>
        <source>this is no folder, and none can be made there.</source>
        <translation>这不是文件夹，也无法在此处创建文件夹。</translation>
    </message>
    <message>
        <source>it already has %1. Nothing was written. Add --force to replace them.</source>
        <translation>其中已有 %1。未写入任何内容。加上 --force 可替换它们。</translation>
    </message>
    <message>
        <source>it needs %1.</source>
        <translation>它需要 %1。</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟数</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>小时数</translation>
    </message>
    <message>
        <source>days</source>
        <translation>天</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>5.2 hours</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>A frozen matrix is {hidden} by {hidden}. It gets a LoRA adapter of rank {rank}.</source>
        <translation>一个冻结的矩阵大小为 {hidden} × {hidden}。为它加上一个秩为 {rank} 的 LoRA 适配器。</translation>
    </message>
    <message>
        <source>How many weights does the adapter have?</source>
        <translation>这个适配器有多少个权重？</translation>
    </message>
    <message>
        <source>It is two thin matrices: 2 × {hidden} × {rank} is {answer}.</source>
        <translation>它是两个细长的矩阵：2 × {hidden} × {rank} 是 {answer}。</translation>
    </message>
    <message>
        <source>QLoRA keeps a {model} model in 4 bits a weight. Its adapters have 1% as many weights, which take 16 bytes each.</source>
        <translation>QLoRA 以每个权重 4 位保存一个 {model} 模型。适配器的权重数是模型的 1%，每个占 16 字节。</translation>
    </message>
    <message>
        <source>How many GB do both take together?</source>
        <translation>两者合计占多少 GB？</translation>
    </message>
    <message>
        <source>{model} × (0.5 + 0.01 × 16) bytes is {answer}.</source>
        <translation>{model} ×（0.5 + 0.01 × 16）字节是 {answer}。</translation>
    </message>
    <message>
        <source>LoRA, QLoRA</source>
        <translation>LoRA、QLoRA</translation>
    </message>
    <message>
        <source>Count adapters</source>
        <translation>计算适配器大小</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>适配器</translation>
    </message>
    <message>
        <source>Two thin matrices that are trained beside a frozen one.</source>
        <translation>在冻结的矩阵旁训练的两个细长矩阵。</translation>
    </message>
    <message>
        <source>Fine-tuning</source>
        <translation>微调</translation>
    </message>
    <message>
        <source>Training a finished model a little more, on other data.</source>
        <translation>用其他数据对已训练好的模型再稍加训练。</translation>
    </message>
    <message>
        <source>LoRA</source>
        <translation>LoRA</translation>
    </message>
    <message>
        <source>Low-rank adaptation: fine-tuning that freezes the model and trains only adapters.</source>
        <translation>低秩适配：冻结模型、只训练适配器的微调方法。</translation>
    </message>
    <message>
        <source>QLoRA</source>
        <translation>QLoRA</translation>
    </message>
    <message>
        <source>LoRA with the frozen matrices stored in 4 bits.</source>
        <translation>以 4 位保存冻结矩阵的 LoRA。</translation>
    </message>
    <message>
        <source>Rank of an adapter</source>
        <translation>适配器的秩</translation>
    </message>
    <message>
        <source>How many numbers it narrows its input to.</source>
        <translation>适配器把输入收窄成多少个数。</translation>
    </message>
    <message>
        <source>this optimizer</source>
        <translation>这种优化器</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>超过 %1</translation>
    </message>
    <message>
        <source>more than %1 tokens in a sequence</source>
        <translation>序列超过 %1 个 token</translation>
    </message>
    <message numerus="yes">
        <source>%1% in memory over %Ln run(s)</source>
        <translation>
            <numerusform>显存 %1%（%Ln 次运行）</numerusform>
        </translation>
    </message>
    <message>
        <source>a mean error of %1, and %2</source>
        <translation>平均误差：%1，%2</translation>
    </message>
    <message>
        <source>a mean error of %1. No run gives its memory</source>
        <translation>平均误差：%1。这些运行都未给出显存</translation>
    </message>
    <message>
        <source>a mean error of %1. Time was not checked</source>
        <translation>平均误差：%1。时间未经验证</translation>
    </message>
    <message>
        <source>BF16 pre-training</source>
        <translation>BF16 预训练</translation>
    </message>
    <message>
        <source>Dense models in Megatron-LM</source>
        <translation>Megatron-LM 稠密模型</translation>
    </message>
    <message>
        <source>Experts in Megatron-LM</source>
        <translation>Megatron-LM 专家模型</translation>
    </message>
    <message>
        <source>Fine-tuning in Transformers</source>
        <translation>Transformers 微调</translation>
    </message>
    <message>
        <source>Pre-training in torchtitan</source>
        <translation>torchtitan 预训练</translation>
    </message>
    <message>
        <source>No runs of this kind of job were checked, so the range of its speed is assumed.</source>
        <translation>这类作业未经实测运行验证，因此其速度范围是假定的。</translation>
    </message>
    <message>
        <source>Measured by %1, on %2, with up to %3 and sequences of up to %4 tokens. The estimates have %5.</source>
        <translation>由 %1 在 %2 上测得，最多 %3，序列最长 %4 个 token。估算的%5。</translation>
    </message>
    <message>
        <source>both GPUs</source>
        <translation>两块 GPU</translation>
    </message>
    <message>
        <source>all %1</source>
        <comment>all 8 GPUs</comment>
        <translation>全部 %1</translation>
    </message>
    <message>
        <source>Spread the experts over groups of %1</source>
        <translation>把专家分布到每组 %1 上</translation>
    </message>
    <message>
        <source>Shard the model across %1</source>
        <translation>把模型分片到%1 上</translation>
    </message>
    <message>
        <source>Copy the model to %1</source>
        <translation>把模型复制到%1 上</translation>
    </message>
    <message>
        <source>Shard the optimizer across %1</source>
        <translation>把优化器分片到%1 上</translation>
    </message>
    <message>
        <source>those that are not on the host</source>
        <translation>不在主机上的那部分</translation>
    </message>
    <message>
        <source>the frozen model, in 4 bits</source>
        <translation>冻结的模型，4 位</translation>
    </message>
    <message>
        <source>a share of the frozen model, in 4 bits</source>
        <translation>冻结模型的一部分，4 位</translation>
    </message>
    <message>
        <source>the frozen model</source>
        <translation>冻结的模型</translation>
    </message>
    <message>
        <source>a share of the frozen model</source>
        <translation>冻结模型的一部分</translation>
    </message>
    <message>
        <source>the model itself</source>
        <translation>模型本身</translation>
    </message>
    <message>
        <source>this GPU&apos;s share of the model</source>
        <translation>此 GPU 分到的那部分模型</translation>
    </message>
    <message>
        <source>Memory on the fullest GPU</source>
        <translation>占用最高的 GPU 的显存</translation>
    </message>
    <message>
        <source>Memory on each GPU</source>
        <translation>每块 GPU 的显存</translation>
    </message>
    <message>
        <source>%1 to spare</source>
        <translation>余量 %1</translation>
    </message>
    <message>
        <source>%1 too much</source>
        <translation>超出 %1</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>%1 GPU-hours at %2</source>
        <translation>%1 GPU 小时，单价 %2</translation>
    </message>
    <message>
        <source>no price is given</source>
        <translation>未给出单价</translation>
    </message>
    <message>
        <source>Train on the one GPU</source>
        <translation>在这一块 GPU 上训练</translation>
    </message>
    <message>
        <source>Split each sequence over %1</source>
        <translation>把每个序列切分到 %1 上</translation>
    </message>
    <message>
        <source>Split the model over %1</source>
        <translation>把模型切分到%1 上</translation>
    </message>
    <message>
        <source>Shard the model across %1 groups of %2</source>
        <translation>把模型分片到 %1 个组，每组 %2</translation>
    </message>
    <message>
        <source>Run %1 copies, each split over %2</source>
        <translation>运行 %1 份副本，每份切分到 %2 上</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sequence(s) at a time</source>
        <translation>
            <numerusform>每次 %Ln 个序列</numerusform>
        </translation>
    </message>
    <message>
        <source>Selective recompute</source>
        <translation>选择性重计算</translation>
    </message>
    <message>
        <source>Recompute every layer</source>
        <translation>重计算每一层</translation>
    </message>
    <message>
        <source>No sequence parallelism</source>
        <translation>无序列并行</translation>
    </message>
    <message>
        <source>The frozen weights and the adapters take %1</source>
        <translation>冻结的权重和适配器占 %1</translation>
    </message>
    <message>
        <source>%1, which one GPU can hold.</source>
        <translation>%1，一块 GPU 放得下。</translation>
    </message>
    <message>
        <source>%1, too much for one GPU, so each keeps at most %2.</source>
        <translation>%1，一块 GPU 放不下，所以每块最多保存 %2。</translation>
    </message>
    <message>
        <source>%1, too much for one GPU.</source>
        <translation>%1，一块 GPU 放不下。</translation>
    </message>
    <message>
        <source>likely %1 to %2</source>
        <translation>可能为 %1 至 %2</translation>
    </message>
    <message>
        <source>if it fitted</source>
        <translation>假如放得下</translation>
    </message>
    <message>
        <source>tokens a second</source>
        <translation>token/秒</translation>
    </message>
    <message>
        <source>Time to finish</source>
        <translation>完成用时</translation>
    </message>
    <message>
        <source>It is tight, with %1 to spare, and takes about %2.</source>
        <translation>显存紧张，余量为 %1，约需 %2。</translation>
    </message>
    <message>
        <source>It fits with %1 to spare, and takes about %2.</source>
        <translation>放得下，余量为 %1，约需 %2。</translation>
    </message>
    <message>
        <source>for the adapters only</source>
        <translation>仅适配器需要</translation>
    </message>
    <message>
        <source>none on this GPU at its peak</source>
        <translation>此 GPU 在峰值时没有这部分</translation>
    </message>
    <message>
        <source>how each weight should change</source>
        <translation>每个权重应如何调整</translation>
    </message>
    <message>
        <source>what Adam keeps for each weight</source>
        <translation>Adam 为每个权重保存的状态</translation>
    </message>
    <message>
        <source>kept for the backward pass</source>
        <translation>留给反向传播使用</translation>
    </message>
    <message>
        <source>the scores for each next token</source>
        <translation>下一个 token 的各候选分数</translation>
    </message>
    <message>
        <source>borrowed layers, and work in progress</source>
        <translation>借来的层和中间结果</translation>
    </message>
    <message>
        <source>work in progress</source>
        <translation>中间结果</translation>
    </message>
    <message>
        <source>what the allocator wastes</source>
        <translation>分配器浪费的部分</translation>
    </message>
    <message>
        <source>in case kernels are not fused</source>
        <translation>以防内核未融合</translation>
    </message>
    <message>
        <source>Host traffic</source>
        <translation>主机通信</translation>
    </message>
    <message>
        <source>At %1 an hour they cost %2.</source>
        <translation>按每 GPU 小时 %1 计，成本为 %2。</translation>
    </message>
    <message>
        <source>%1 of weights and gradients ÷ %2 over PCIe.</source>
        <translation>权重和梯度 %1 ÷ PCIe 带宽 %2。</translation>
    </message>
    <message>
        <source>Overlap hides %1 of it in each micro-batch.</source>
        <translation>重叠为每个微批次掩盖其中的 %1。</translation>
    </message>
    <message>
        <source>%1 × (an all-gather of weights, %2, + a reduce-scatter of gradients, %3)</source>
        <translation>%1 ×（一次权重 All-Gather %2 + 一次梯度 Reduce-Scatter %3）</translation>
    </message>
    <message>
        <source>The peak comes at the loss.</source>
        <translation>峰值出现在计算损失时。</translation>
    </message>
    <message>
        <source>The peak comes in the backward pass, when the logits are gone.</source>
        <translation>峰值出现在反向传播中，此时 logits 已释放。</translation>
    </message>
    <message>
        <source>%1 of frozen weights</source>
        <translation>冻结的权重 %1</translation>
    </message>
    <message>
        <source>The passes need %1 more than they allocate, which is lost between the allocator&apos;s blocks.</source>
        <translation>前向和反向传播所需的显存比实际分配的多 %1，这部分浪费在分配器的内存块之间。</translation>
    </message>
    <message>
        <source>%1 GPU-hours × %2.</source>
        <translation>%1 GPU 小时 × %2。</translation>
    </message>
    <message>
        <source>this GPU has no FP8. Use BF16.</source>
        <translation>此 GPU 不支持 FP8。请使用 BF16。</translation>
    </message>
    <message>
        <source>QLoRA computes in BF16, so it does not go with FP8.</source>
        <translation>QLoRA 以 BF16 计算，因此不能与 FP8 同时使用。</translation>
    </message>
    <message>
        <source>The script for %1 runs DDP or FSDP, without TP, PP, CP or EP.</source>
        <translation>%1 的脚本只运行 DDP 或 FSDP，不支持 TP、PP、CP 或 EP。</translation>
    </message>
    <message>
        <source>%1 offloads this only under %2 or above.</source>
        <translation>%1 只有在 %2 或更高阶段才能卸载这部分。</translation>
    </message>
    <message>
        <source>%1 overlaps TP only with sequence parallelism.</source>
        <translation>%1 只有开启序列并行才支持 TP 重叠。</translation>
    </message>
    <message>
        <source>The script for %1 neither shards nor offloads 4-bit weights. The one for Transformers does.</source>
        <translation>%1 的脚本既不能分片也不能卸载 4 位权重。Transformers 的脚本可以。</translation>
    </message>
    <message>
        <source>The export for %1 cannot express layers with %2. The one for Transformers can.</source>
        <translation>面向 %1 的导出无法表示含%2的层。面向 Transformers 的导出可以。</translation>
    </message>
    <message>
        <source>The export for %1 needs one kind of attention in every layer, and then either an MLP or experts. The one for Transformers does not.</source>
        <translation>面向 %1 的导出要求每层都使用同一种注意力，其后接 MLP 或专家。面向 Transformers 的导出没有此要求。</translation>
    </message>
    <message>
        <source>The script for %1 has no FP8. Megatron-LM and torchtitan have it.</source>
        <translation>%1 的脚本不支持 FP8。Megatron-LM 和 torchtitan 支持。</translation>
    </message>
    <message>
        <source>%1 has no LoRA or QLoRA. Transformers and DeepSpeed have them.</source>
        <translation>%1 不支持 LoRA 或 QLoRA。Transformers 和 DeepSpeed 支持。</translation>
    </message>
    <message>
        <source>The export for %1 has no such optimizer. Use 32-bit Adam, or Transformers.</source>
        <translation>面向 %1 的导出不支持这种优化器。请改用 32 位 Adam 或 Transformers。</translation>
    </message>
    <message>
        <source>8-bit Adam cannot step sharded weights, so it takes ZeRO-0.</source>
        <translation>8 位 Adam 无法更新分片的权重，因此需要 ZeRO-0。</translation>
    </message>
    <message>
        <source>8-bit Adam runs only on the GPU, so it does not go with offload.</source>
        <translation>8 位 Adam 只能在 GPU 上运行，因此不能与卸载同时使用。</translation>
    </message>
    <message>
        <source>%1 runs a pipeline only on a model that is rewritten by hand as a list of layers, so there are no launch files for PP %2. Its settings can still be exported.</source>
        <translation>只有把模型手动改写成层的列表，%1 才能运行流水线，因此没有 PP %2 的启动文件。仍可导出它的设置。</translation>
    </message>
    <message>
        <source>%1 offloads everything or nothing.</source>
        <translation>%1 要么全部卸载，要么完全不卸载。</translation>
    </message>
    <message>
        <source>%1 offloads the optimizer, but not the weights.</source>
        <translation>%1 能卸载优化器，但不能卸载权重。</translation>
    </message>
    <message>
        <source>The export for %1 has no chunked loss.</source>
        <translation>面向 %1 的导出不支持分块损失。</translation>
    </message>
    <message>
        <source>%1 has no setting for TP overlap.</source>
        <translation>%1 没有 TP 重叠的设置。</translation>
    </message>
    <message>
        <source>traffic to and from the host</source>
        <translation>与主机之间的通信</translation>
    </message>
    <message>
        <source>a chunked loss</source>
        <translation>分块损失</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（使用 %2）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>另外 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>It may be far off if the layers are not like Llama&apos;s.</source>
        <translation>如果各层与 Llama 的不同，偏差可能很大。</translation>
    </message>
    <message>
        <source>It may be far off, since these keys look like structure and were not read: %1.</source>
        <translation>偏差可能很大，因为以下键看起来与结构有关，但未被读取：%1。</translation>
    </message>
    <message>
        <source>The config is of a quantised model.</source>
        <translation>这是量化模型的配置。</translation>
    </message>
    <message>
        <source>The config is of a quantised model (%1).</source>
        <translation>这是量化模型的配置（%1）。</translation>
    </message>
    <message>
        <source>The figures are for its weights in 16 bits, or under QLoRA in 4.</source>
        <translation>各项数据按 16 位权重计，使用 QLoRA 时按 4 位计。</translation>
    </message>
    <message>
        <source>Its vision and audio parts are left out: only the language model is counted.</source>
        <translation>其视觉和音频部分未计入：只计算语言模型。</translation>
    </message>
    <message>
        <source>Its vision part is left out: only the language model is counted.</source>
        <translation>其视觉部分未计入：只计算语言模型。</translation>
    </message>
    <message>
        <source>Its audio part is left out: only the language model is counted.</source>
        <translation>其音频部分未计入：只计算语言模型。</translation>
    </message>
    <message>
        <source>full attention</source>
        <translation>全注意力</translation>
    </message>
    <message>
        <source>sliding attention</source>
        <translation>滑动窗口注意力</translation>
    </message>
    <message>
        <source>chunked attention</source>
        <translation>分块注意力</translation>
    </message>
    <message>
        <source>sparse attention</source>
        <translation>稀疏注意力</translation>
    </message>
    <message>
        <source>linear attention</source>
        <translation>线性注意力</translation>
    </message>
    <message>
        <source>a convolution</source>
        <translation>卷积</translation>
    </message>
    <message>
        <source>a dense MLP</source>
        <translation>稠密 MLP</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <comment>52 with sliding attention</comment>
        <translation>%1 层含%2</translation>
    </message>
    <message>
        <source>This is for BF16 training of all weights. Plan tries cheaper ways first, such as LoRA, QLoRA and offload.</source>
        <translation>这是按 BF16 训练全部权重计算的。“规划”会先尝试代价更小的办法，例如 LoRA、QLoRA 和卸载。</translation>
    </message>
    <message>
        <source>The GPUs reach %1 of their peak speed (MFU).</source>
        <translation>GPU 达到峰值速度的 %1（MFU）。</translation>
    </message>
    <message>
        <source>%1: %2, %3.</source>
        <translation>%1：%2，%3。</translation>
    </message>
    <message>
        <source>Each count runs the same batch in its own recommended layout.</source>
        <translation>每种 GPU 数量都用各自的推荐方案运行相同的批次。</translation>
    </message>
    <message>
        <source>The run costs least on %1: on fewer, less memory forces a slower layout.</source>
        <translation>使用 %1 时训练成本最低：GPU 再少，显存不足，就只能用更慢的方案。</translation>
    </message>
    <message>
        <source>The run costs least on %1.</source>
        <translation>使用 %1 时训练成本最低。</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>放不下</translation>
    </message>
    <message>
        <source>%1: %2 with %3. %4: %5.</source>
        <translation>%1：%2，采用 %3。%4：%5。</translation>
    </message>
    <message>
        <source>Forward and backward passes</source>
        <translation>前向与反向传播</translation>
    </message>
    <message>
        <source>The whole step of %1, with all waiting drawn together: %2</source>
        <translation>整步共 %1，所有等待合并画出：%2</translation>
    </message>
    <message>
        <source>The whole step of %1</source>
        <translation>整步共 %1</translation>
    </message>
    <message>
        <source>There are too many stages to draw</source>
        <translation>阶段太多，无法绘制</translation>
    </message>
    <message>
        <source>Its first %1, enlarged</source>
        <translation>前 %1 的放大图</translation>
    </message>
    <message>
        <source>Pass by pass</source>
        <translation>逐次传播</translation>
    </message>
    <message>
        <source>The figure has the first %1.</source>
        <translation>图中显示前 %1。</translation>
    </message>
    <message>
        <source>A GPU of the catalogue, such as H100-80GB, h100 or 4090, or a JSON file that describes one.</source>
        <translation>型号目录中的 GPU（例如 H100-80GB、h100 或 4090），或描述一款 GPU 的 JSON 文件。</translation>
    </message>
    <message>
        <source>Attention window</source>
        <translation>可见 token 数（受限的层）</translation>
    </message>
    <message>
        <source>With --export, write all that a launch needs into this folder.</source>
        <translation>与 --export 一起使用，把启动所需的全部文件写入此文件夹。</translation>
    </message>
    <message>
        <source>Let --output replace files.</source>
        <translation>允许 --output 替换文件。</translation>
    </message>
    <message>
        <source>Wrote %1 into %2. README.txt says how to start.</source>
        <translation>已将 %1 写入 %2。启动方法见 README.txt。</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>For sparse attention, Transformers stores a score for every pair of tokens. That memory is not in the estimate.</source>
        <translation>对于稀疏注意力，Transformers 会为每一对 token 保存一个分数。估算中不含这部分显存。</translation>
    </message>
    <message>
        <source>%1&apos;s automatic TP and EP do not work with LoRA or QLoRA.</source>
        <translation>%1 的自动 TP 和 EP 不能与 LoRA 或 QLoRA 一起使用。</translation>
    </message>
    <message>
        <source>Transformers has no flash attention for this model. Use standard attention.</source>
        <translation>Transformers 没有适用于此模型的 Flash 注意力。请使用标准注意力。</translation>
    </message>
    <message>
        <source>slip %1</source>
        <translation>易错项 %1</translation>
    </message>
    <message>
        <source>Nearly all of a step is compute.</source>
        <translation>一步几乎全是计算。</translation>
    </message>
    <message>
        <source>%1: GPUs %2 to %3 each hold %4, and split the sequence.</source>
        <translation>%1：GPU %2 至 %3 各持有%4，并切分序列。</translation>
    </message>
    <message>
        <source>Stage %1 takes twice as long.</source>
        <translation>阶段 %1 的用时是两倍。</translation>
    </message>
    <message>
        <source>Each backward pass first repeats its forward pass.</source>
        <translation>每次反向传播都先重算其前向传播。</translation>
    </message>
    <message>
        <source>Sending takes time too.</source>
        <translation>发送也需要时间。</translation>
    </message>
    <message>
        <source>The matrix shows %1 NVLinks, but %2 has only %3. Choose your GPU&apos;s type.</source>
        <translation>矩阵显示有 %1 条 NVLink，但 %2 只有 %3 条。请选择你的 GPU 型号。</translation>
    </message>
    <message>
        <source>It trains %1 adapters of rank %2.</source>
        <translation>训练的是秩为 %2 的 %1 适配器。</translation>
    </message>
    <message>
        <source>%1, over %2 at %3 and between its groups over PCIe at %4, one way.</source>
        <translation>%1，经 %2 通信，单向带宽 %3；各组之间经 PCIe，单向带宽 %4。</translation>
    </message>
    <message>
        <source>At %1 bytes per parameter, weights, gradients and optimizer take %2</source>
        <translation>按每个参数 %1 字节计，权重、梯度和优化器占 %2</translation>
    </message>
    <message>
        <source>Transformers 5 keeps a layer&apos;s experts in one tensor, which the script cannot quantise, so choose LoRA. The estimate is for experts in 4 bits, as in Transformers 4.</source>
        <translation>Transformers 5 把一层的专家存放在一个张量中，脚本无法对其量化，请改选 LoRA。估算按专家为 4 位计，与 Transformers 4 一致。</translation>
    </message>
    <message>
        <source>Token %1 is %2, and the router&apos;s row for expert %3 is %4. The score is their dot product.</source>
        <translation>Token %1 是 %2，路由器中专家 %3 的那一行是 %4。分数是二者的点积。</translation>
    </message>
    <message>
        <source>Stage %1 has just finished %2.</source>
        <translation>阶段 %1 刚完成%2。</translation>
    </message>
    <message>
        <source>GPU %1 has the queries of %2, and is about to get the keys of %3. A token may not look at a later one.</source>
        <translation>GPU %1 有 %2 的查询，即将得到 %3 的键。token 不能看它之后的 token。</translation>
    </message>
    <message>
        <source>GPU %1 has the queries of %2. Token A looks at one token, B at two, and so on.</source>
        <translation>GPU %1 有 %2 的查询。Token A 看一个 token，B 看两个，依此类推。</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>Your layout</source>
        <translation>你的方案</translation>
    </message>
    <message>
        <source>Row %1 of %2</source>
        <translation>第 %1 行，共 %2 行</translation>
    </message>
    <message>
        <source>Recommended for this job</source>
        <translation>此作业的推荐方案</translation>
    </message>
    <message>
        <source>Why it is recommended</source>
        <translation>为什么推荐它</translation>
    </message>
    <message>
        <source>This layout</source>
        <translation>此方案</translation>
    </message>
    <message>
        <source>Compared with the recommended one</source>
        <translation>与推荐方案对比</translation>
    </message>
    <message>
        <source>million</source>
        <translation>百万</translation>
    </message>
    <message>
        <source>%1 with ZeRO-1, within its usable %2.</source>
        <translation>%1（用 ZeRO-1），未超过其可用的 %2。</translation>
    </message>
    <message>
        <source>%1 with ZeRO-1, more than its usable %2.</source>
        <translation>%1（用 ZeRO-1），超过其可用的 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sequence(s) of %1 tokens at a time</source>
        <translation>
            <numerusform>每次 %Ln 条 %1 个 token 的序列</numerusform>
        </translation>
    </message>
    <message>
        <source>A fused or chunked loss is set in code, with TRL or Liger Kernel.</source>
        <translation>融合损失或分块损失在代码中用 TRL 或 Liger Kernel 设置。</translation>
    </message>
    <message>
        <source>First install PyTorch&apos;s build for ROCm, since its usual one is for NVIDIA&apos;s GPUs.</source>
        <translation>请先安装 ROCm 版的 PyTorch，因为常用版本面向 NVIDIA 的 GPU。</translation>
    </message>
    <message>
        <source>First install a build of PyTorch that supports this GPU, which its usual one no longer does.</source>
        <translation>请先安装支持此 GPU 的 PyTorch 版本，常用版本已不再支持它。</translation>
    </message>
    <message>
        <source>Install %1 with ROCm&apos;s builds of PyTorch, Transformer Engine and APEX, and set MEGATRON in launch.sh to its checkout.</source>
        <translation>安装 %1 以及 ROCm 版的 PyTorch、Transformer Engine 和 APEX，并把 launch.sh 中的 MEGATRON 设为其源码目录。</translation>
    </message>
    <message>
        <source>Install the packages:</source>
        <translation>安装软件包：</translation>
    </message>
    <message>
        <source>For the real run, set MODEL and DATA at the top of launch.sh, and start it in the same way.</source>
        <translation>正式训练时，请在 launch.sh 开头设置 MODEL 和 DATA，然后以同样的方式启动。</translation>
    </message>
    <message>
        <source>It starts from MODEL&apos;s weights, unless you set RANDOM_WEIGHTS=1.</source>
        <translation>除非设置 RANDOM_WEIGHTS=1，训练会从 MODEL 的权重开始。</translation>
    </message>
    <message>
        <source>train.yaml has the learning rate and the number of epochs. The run ends early if it reaches %1 tokens.</source>
        <translation>学习率和训练轮数在 train.yaml 中。达到 %1 个 token 时，训练会提前结束。</translation>
    </message>
    <message>
        <source>DATA may be JSON, JSON lines, CSV, Parquet or plain text. A record has one of these: &quot;messages&quot; or &quot;conversations&quot;; &quot;instruction&quot; and &quot;output&quot;; &quot;question&quot; and &quot;answer&quot;; &quot;prompt&quot; and &quot;completion&quot;; or &quot;text&quot;. The loss counts only the answers, or all of a text. Every record is checked before the model is loaded.</source>
        <translation>DATA 可以是 JSON、JSON Lines、CSV、Parquet 或纯文本。每条记录须包含以下之一：“messages”或“conversations”；“instruction”和“output”；“question”和“answer”；“prompt”和“completion”；或“text”。损失只计算回答，纯文本则计算全文。加载模型之前会检查每条记录。</translation>
    </message>
    <message numerus="yes">
        <source>The run saves every %Ln minute(s) and when it gets SIGTERM, and keeps its last three saves. Start it again and it resumes.</source>
        <translation>
            <numerusform>训练每 %Ln 分钟以及收到 SIGTERM 时保存一次，并保留最近三次保存。再次启动即可继续。</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is in output/result, and is never overwritten. Load it like this:</source>
        <translation>结果位于 output/result，不会被覆盖。加载方法如下：</translation>
    </message>
    <message>
        <source>For the real run, set DATA and TOKENIZER at the top of launch.sh, and start it in the same way.</source>
        <translation>正式训练时，请在 launch.sh 开头设置 DATA 和 TOKENIZER，然后以同样的方式启动。</translation>
    </message>
    <message>
        <source>Also set MODEL to the checkpoint that you fine-tune.</source>
        <translation>还要把 MODEL 设为要微调的检查点。</translation>
    </message>
    <message>
        <source>It starts from random weights, unless you set MODEL to a checkpoint.</source>
        <translation>除非把 MODEL 设为某个检查点，训练会从随机权重开始。</translation>
    </message>
    <message>
        <source>It takes %1 steps, with warm-up and cosine decay. Its learning rate is only a common value to start from, so choose your own.</source>
        <translation>训练共 %1 步，带预热和余弦衰减。学习率只是常用的起始值，请自行选择。</translation>
    </message>
    <message numerus="yes">
        <source>The run saves into &quot;output&quot; about every %Ln minute(s) and when it gets SIGTERM, and keeps the newest save and up to four earlier ones. Start it again and it resumes.</source>
        <translation>
            <numerusform>训练大约每 %Ln 分钟以及收到 SIGTERM 时保存到“output”，并保留最新一次和至多四次更早的保存。再次启动即可继续。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The run saves into &quot;output&quot; about every %Ln minute(s), and keeps its last three saves. Start it again and it resumes from the newest.</source>
        <translation>
            <numerusform>训练大约每 %Ln 分钟保存到“output”，并保留最近三次保存。再次启动即可从最新一次继续。</numerusform>
        </translation>
    </message>
    <message>
        <source>Under Slurm, a run that needs more than one job&apos;s time puts itself back into the queue. &quot;bash launch.sh status&quot; tells how far it has come.</source>
        <translation>在 Slurm 下，若一个作业的时限不够，训练会自动重新排队。“bash launch.sh status”可查看进度。</translation>
    </message>
    <message>
        <source>EP crosses nodes, so install %1, which sends a token only once to each node.</source>
        <translation>EP 跨越了节点，请安装 %1，它对每个节点只发送一次 token。</translation>
    </message>
    <message>
        <source>FP8 needs a build of torchao that is newer than 0.18.</source>
        <translation>FP8 需要比 0.18 更新的 torchao。</translation>
    </message>
    <message>
        <source>Save it as torchtitan_job.py on Python&apos;s path, and start it on %1.</source>
        <translation>将它保存为 torchtitan_job.py 并放在 Python 的搜索路径中，然后在 %1 上启动。</translation>
    </message>
    <message>
        <source>A node&apos;s RAM</source>
        <translation>每节点主机内存</translation>
    </message>
    <message>
        <source>What a node has for offload and for loading, such as 512G or 2T. By default what its usual machine has.</source>
        <translation>一个节点可用于卸载和加载的主机内存，例如 512G 或 2T。默认取常见机型的容量。</translation>
    </message>
    <message>
        <source>Leave it empty for what the usual machine has.</source>
        <translation>留空则取常见机型的容量。</translation>
    </message>
    <message>
        <source>A fused loss holds all logits in one kernel, and a chunked one holds a few at a time. By default the leanest that the framework has.</source>
        <translation>融合损失在一个内核中持有全部 logits，分块损失每次只持有一部分。默认采用框架中最省显存的一种。</translation>
    </message>
    <message>
        <source>Whether TP&apos;s traffic runs beside its matrix products. By default plan turns it on wherever it can, and estimate leaves it off.</source>
        <translation>TP 通信是否与其矩阵乘法同时进行。默认情况下，plan 在可行时开启，estimate 则不开启。</translation>
    </message>
    <message>
        <source>How gradients are kept. fp32 by default, and bf16 in DeepSpeed.</source>
        <translation>梯度的保存格式。默认为 fp32，在 DeepSpeed 中为 bf16。</translation>
    </message>
    <message>
        <source>With its activations it may not fit: the fullest GPU needs %1 of %2 GiB.</source>
        <translation>算上激活值可能放不下：最满的 GPU 需要 %1 GiB，容量为 %2 GiB。</translation>
    </message>
    <message>
        <source>Plan finds a quicker layout. In %1, %2 tokens take %3 with this one and %4 with Plan&apos;s.</source>
        <translation>“规划”能找到更快的方案。在 %1 中训练 %2 个 token，此方案需要 %3，“规划”的方案需要 %4。</translation>
    </message>
    <message>
        <source>%1, but it cannot run</source>
        <translation>%1，但无法运行</translation>
    </message>
    <message>
        <source>%1, but it does not fit</source>
        <translation>%1，但放不下</translation>
    </message>
    <message>
        <source>this family of models, whose estimate is rough</source>
        <translation>此模型系列（估算较粗略）</translation>
    </message>
    <message numerus="yes">
        <source>%1% in time over %Ln run(s) of models left out of the fit</source>
        <translation>
            <numerusform>时间 %1%（%Ln 次运行，模型未参与拟合）</numerusform>
        </translation>
    </message>
    <message>
        <source>Chunked loss</source>
        <translation>分块损失</translation>
    </message>
    <message>
        <source>It may not fit, with only %1 to spare. It would take about %2.</source>
        <translation>可能放不下，只剩 %1 余量。大约需要 %2。</translation>
    </message>
    <message>
        <source>Very tight</source>
        <translation>非常紧张</translation>
    </message>
    <message>
        <source>an assumed %1</source>
        <translation>假定的 %1</translation>
    </message>
    <message>
        <source>Offload takes %1 of each node&apos;s RAM. With the rest, that is %2 of %3 GiB.</source>
        <translation>卸载占用每个节点 %1 的主机内存。连同其余部分共需 %2 GiB，容量为 %3 GiB。</translation>
    </message>
    <message>
        <source>Loading and saving the model take %1 of %2 GiB of each node&apos;s RAM.</source>
        <translation>加载和保存模型需要每个节点 %1 GiB 的主机内存，容量为 %2 GiB。</translation>
    </message>
    <message>
        <source>It may not fit: the fullest GPU needs %1 of %2 GiB, and the estimate can be off by more than is left.</source>
        <translation>可能放不下：最满的 GPU 需要 %1 GiB，容量为 %2 GiB，而估算误差可能超过余量。</translation>
    </message>
    <message>
        <source>The GPUs can hold it, but the node&apos;s RAM is too small.</source>
        <translation>GPU 放得下，但节点的主机内存太小。</translation>
    </message>
    <message>
        <source>a fused loss</source>
        <translation>融合损失</translation>
    </message>
    <message>
        <source>full offload</source>
        <translation>全部卸载</translation>
    </message>
    <message>
        <source>optimizer offload</source>
        <translation>卸载优化器</translation>
    </message>
    <message>
        <source>It uses %1.</source>
        <translation>它使用%1。</translation>
    </message>
    <message>
        <source>%1, may not fit.</source>
        <translation>%1，可能放不下。</translation>
    </message>
    <message>
        <source>%1 read and written on the GPU ÷ %2 + %3 in the node&apos;s RAM ÷ %4.</source>
        <translation>GPU 上读写 %1 ÷ %2 + 主机内存中读写 %3 ÷ %4。</translation>
    </message>
    <message>
        <source>A token crosses the network once for each expert on another node.</source>
        <translation>每有一个专家位于其他节点，token 就跨越网络一次。</translation>
    </message>
    <message>
        <source>%1 × an all-reduce of gradients, 2 × %2</source>
        <translation>%1 × 一次梯度 all-reduce，2 × %2</translation>
    </message>
    <message>
        <source>The peak comes at the end of the backward pass, when every gradient exists and the activations are gone.</source>
        <translation>峰值出现在反向传播结束时，此时梯度已齐全，激活值已释放。</translation>
    </message>
    <message>
        <source>The peak comes in the optimizer&apos;s step, which copies the gradients.</source>
        <translation>峰值出现在优化器更新时，它会复制梯度。</translation>
    </message>
    <message>
        <source>One chunk of %1 tokens × %2 of vocabulary × 2 bytes.</source>
        <translation>一个分块：%1 个 token × 词表中的 %2 项 × 2 字节。</translation>
    </message>
    <message>
        <source>%1 of workspace + %2 for copies of the gradients.</source>
        <translation>工作空间 %1 + 梯度副本 %2。</translation>
    </message>
    <message>
        <source>%1 that the driver leaves to a program − %2 for its context. A fit is tight above %3.</source>
        <translation>驱动留给程序的 %1 − 其上下文占用的 %2。超过 %3 即为紧张。</translation>
    </message>
    <message>
        <source>Shardwise does not know this model&apos;s family, so settings for %1 would be guesswork. Transformers can train it from its checkpoint.</source>
        <translation>Shardwise 不认识此模型所属的系列，因此 %1 的设置只能靠猜测。Transformers 可以从它的检查点开始训练。</translation>
    </message>
    <message>
        <source>This release of %1 has FP8 only on Blackwell GPUs. The earlier one, which reads TOML, has it for this GPU.</source>
        <translation>此版本的 %1 只在 Blackwell GPU 上支持 FP8。读取 TOML 的较早版本在此 GPU 上支持它。</translation>
    </message>
    <message>
        <source>The script takes a fused loss from Liger Kernel, which has none for this model on this GPU. Use the chunked loss.</source>
        <translation>脚本的融合损失来自 Liger Kernel，而它不支持此 GPU 上的这个模型。请使用分块损失。</translation>
    </message>
    <message>
        <source>%1 saves the experts of EP %2 in a form that Transformers cannot load, so there are no launch files. Its settings can still be exported.</source>
        <translation>%1 在 EP %2 下保存专家的格式无法被 Transformers 加载，因此没有启动文件。它的设置仍可导出。</translation>
    </message>
    <message>
        <source>%1 needs an EP of at least TP %2 for a model with experts.</source>
        <translation>对于含专家的模型，%1 要求 EP 不小于 TP %2。</translation>
    </message>
    <message>
        <source>Transformers cannot load a model for %1 with both TP and ZeRO-3.</source>
        <translation>同时使用 TP 和 ZeRO-3 时，Transformers 无法为 %1 加载模型。</translation>
    </message>
    <message>
        <source>%1 GiB of RAM in each node</source>
        <translation>每节点 %1 GiB 主机内存</translation>
    </message>
    <message>
        <source>It has only %1 to spare, and the estimate can be off by more than that. No layout has room.</source>
        <translation>它只剩 %1 余量，而估算误差可能更大。没有余量充足的方案。</translation>
    </message>
    <message>
        <source>It would have room with %1.</source>
        <translation>这样就有余量：%1。</translation>
    </message>
    <message>
        <source>No framework can run this job, so it has the textbook&apos;s pricing.</source>
        <translation>没有框架能运行此作业，因此按教科书公式估算。</translation>
    </message>
    <message>
        <source>Priced for %1.</source>
        <translation>按 %1 估算。</translation>
    </message>
    <message>
        <source>Priced by the textbook, for no framework.</source>
        <translation>按教科书公式估算，不针对任何框架。</translation>
    </message>
    <message>
        <source>%1 would be %2 quicker, with %3.</source>
        <translation>%1 会快 %2，方案为 %3。</translation>
    </message>
    <message>
        <source>Nothing fits.</source>
        <translation>没有放得下的方案。</translation>
    </message>
    <message>
        <source>The layout that comes closest</source>
        <translation>最接近放得下的方案</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, by the textbook</source>
        <translation>%1（按教科书）</translation>
    </message>
    <message>
        <source>No layout of this job has room. The plan command names what would help.</source>
        <translation>此作业没有余量充足的方案。plan 命令会指出可行的办法。</translation>
    </message>
    <message>
        <source>Estimate it with the kernels and the memory of this framework. generic, the default, is the textbook&apos;s pricing.</source>
        <translation>按此框架的内核和显存用量估算代价。默认值 generic 按教科书公式估算。</translation>
    </message>
    <message>
        <source>It may not fit.</source>
        <translation>可能放不下。</translation>
    </message>
    <message>
        <source>Search only what this framework can run, and estimate it as it runs. By default it is the usual one for the job. generic is the textbook&apos;s pricing.</source>
        <translation>只搜索此框架能运行的方案，并按它的运行方式估算代价。默认取此作业常用的框架。generic 按教科书公式估算。</translation>
    </message>
    <message>
        <source>%1 is one of a card&apos;s %2 dies, each of which counts as a GPU.</source>
        <translation>%1 是一张卡上 %2 个芯片之一，每个芯片算作一个 GPU。</translation>
    </message>
    <message>
        <source>This step&apos;s numbers come from a search, which is running.</source>
        <translation>这一步的数字来自一次搜索，搜索仍在进行。</translation>
    </message>
    <message>
        <source>set-aside scene %1</source>
        <translation>已搁置的场景 %1</translation>
    </message>
    <message>
        <source>To be sure, add the output of: sinfo -o &quot;%P %G %D %N&quot;</source>
        <translation>如需确认，请补充此命令的输出：sinfo -o &quot;%P %G %D %N&quot;</translation>
    </message>
    <message>
        <source>Slurm&apos;s output does not say which nodes have GPUs, so all are assumed to.</source>
        <translation>Slurm 的输出没有说明哪些节点有 GPU，因此假定全部都有。</translation>
    </message>
    <message>
        <source>Slurm&apos;s output does not say which nodes have GPUs. Going by their names, %1 of %2 are assumed to.</source>
        <translation>Slurm 的输出没有说明哪些节点有 GPU。根据名称，假定 %2 个节点中有 %1 个带 GPU。</translation>
    </message>
    <message>
        <source>Some GPUs are cut into slices, by MIG or a hypervisor. A job cannot be split across slices, so they are not counted as GPUs. To plan for one, describe a GPU with its memory.</source>
        <translation>部分 GPU 被 MIG 或虚拟机管理程序切成了分片。作业无法跨分片拆分，因此它们不计为 GPU。若要为某个分片做规划，请按其显存描述一个 GPU。</translation>
    </message>
    <message>
        <source>The table names no nodes, so one that is in several partitions counts in each. Add %N to sinfo&apos;s format.</source>
        <translation>表中没有节点名称，因此属于多个分区的节点会在每个分区各计一次。请在 sinfo 的格式中加入 %N。</translation>
    </message>
    <message>
        <source>Some rows of a test have figures that no link could reach. They are left out.</source>
        <translation>某项测试中有些行的数值是任何链路都达不到的，这些行已被略去。</translation>
    </message>
    <message>
        <source>topology.yaml has several topologies. The cluster&apos;s default is used, or else the first with nodes.</source>
        <translation>topology.yaml 中有多个拓扑。使用集群的默认拓扑；若没有，则使用第一个含有节点的拓扑。</translation>
    </message>
    <message>
        <source>no link could reach the figures of this table. Paste it as all_reduce_perf prints it.</source>
        <translation>任何链路都达不到此表中的数值。请按 all_reduce_perf 的原始输出粘贴。</translation>
    </message>
    <message>
        <source>this topology.yaml is damaged here. Check its indentation and its host lists.</source>
        <translation>此 topology.yaml 在这里有损坏。请检查缩进和主机列表。</translation>
    </message>
    <message>
        <source>this is not output that Shardwise knows. Start with nvidia-smi topo -m. It also reads plain nvidia-smi, nvidia-smi -L, nvidia-smi nvlink -s, ibstat, ibstatus, ibv_devinfo, ibdev2netdev, ibnetdiscover, ip link, rocm-smi --showtopo, amd-smi, amd-smi topology, sinfo, scontrol show node, all_reduce_perf, NCCL&apos;s topology XML and Slurm&apos;s topology.conf and topology.yaml.</source>
        <translation>Shardwise 无法识别这段输出。请先试试 nvidia-smi topo -m。它还能读取不带参数的 nvidia-smi、nvidia-smi -L、nvidia-smi nvlink -s、ibstat、ibstatus、ibv_devinfo、ibdev2netdev、ibnetdiscover、ip link、rocm-smi --showtopo、amd-smi、amd-smi topology、sinfo、scontrol show node、all_reduce_perf 的输出，以及 NCCL 的拓扑 XML 和 Slurm 的 topology.conf、topology.yaml。</translation>
    </message>
    <message>
        <source>The bandwidth collapses from %1 on: it peaks at %2, and ends at %3.</source>
        <translation>带宽从 %1 起骤降：峰值为 %2，最后只有 %3。</translation>
    </message>
    <message>
        <source>A healthy link stays at its peak, and training sends large messages. Look for congestion or lost packets, and compare NCCL_ALGO=Ring with Tree.</source>
        <translation>正常的链路会保持峰值，而训练发送的正是大消息。请排查拥塞或丢包，并比较 NCCL_ALGO=Ring 与 Tree。</translation>
    </message>
    <message>
        <source>The measured %1 is more than any link of this cluster could reach with %2, so no estimate uses it. Check the GPU type and the ports.</source>
        <translation>实测的 %1 超过了此集群使用 %2 时任何链路的上限，因此所有估算都不采用它。请检查 GPU 型号和端口。</translation>
    </message>
    <message>
        <source>this is not the address of a model on the Hugging Face Hub. Download the file and open that.</source>
        <translation>这不是 Hugging Face Hub 上某个模型的地址。请先下载文件，再打开它。</translation>
    </message>
    <message>
        <source>this is not a size such as 7B, a file, a preset such as llama-3-8b, or a Hub name such as Qwen/Qwen3-8B.</source>
        <translation>这既不是 7B 这样的大小，也不是文件、llama-3-8b 这样的预设或 Qwen/Qwen3-8B 这样的 Hub 名称。</translation>
    </message>
    <message>
        <source>Presets like it are %1.</source>
        <translation>相近的预设有 %1。</translation>
    </message>
    <message>
        <source>there is no such file or folder, and neither the Hugging Face cache nor the presets have this model.</source>
        <translation>没有这个文件或文件夹，Hugging Face 缓存和预设中也没有这个模型。</translation>
    </message>
    <message>
        <source>Its config.json can be downloaded.</source>
        <translation>可以下载它的 config.json。</translation>
    </message>
    <message>
        <source>Add %1 to fetch its config.json from the Hub.</source>
        <translation>加上 %1 即可从 Hub 获取它的 config.json。</translation>
    </message>
    <message>
        <source>nothing is downloaded while HF_HUB_OFFLINE or TRANSFORMERS_OFFLINE is set.</source>
        <translation>设置了 HF_HUB_OFFLINE 或 TRANSFORMERS_OFFLINE 时不会下载任何内容。</translation>
    </message>
    <message>
        <source>HF_ENDPOINT must be an address that starts with https:// or http://.</source>
        <translation>HF_ENDPOINT 必须是以 https:// 或 http:// 开头的地址。</translation>
    </message>
    <message>
        <source>%1 redirects in a loop, or to an address that is less safe.</source>
        <translation>%1 的重定向形成了循环，或指向了安全性更低的地址。</translation>
    </message>
    <message>
        <source>this model is gated. Accept its terms on %1, and then set HF_TOKEN or run: hf auth login</source>
        <translation>此模型需要授权。请先在 %1 上接受其条款，然后设置 HF_TOKEN，或运行：hf auth login</translation>
    </message>
    <message>
        <source>this model is gated, and your token has no access to it. Accept its terms on %1.</source>
        <translation>此模型需要授权，而你的令牌无权访问。请在 %1 上接受其条款。</translation>
    </message>
    <message>
        <source>%1 has no such model. Check the name, and for a private one check HF_TOKEN.</source>
        <translation>%1 上没有这个模型。请检查名称；若是私有模型，请检查 HF_TOKEN。</translation>
    </message>
    <message>
        <source>it has no config.json. For an adapter or a GGUF file, name the model that it was made from.</source>
        <translation>它没有 config.json。若是适配器或 GGUF 文件，请填写其来源模型的名称。</translation>
    </message>
    <message>
        <source>%1 answered with the HTTP status %2.</source>
        <translation>%1 返回了 HTTP 状态码 %2。</translation>
    </message>
    <message>
        <source>%1 did not answer in time. HF_HUB_DOWNLOAD_TIMEOUT sets the seconds to wait.</source>
        <translation>%1 未及时响应。可用 HF_HUB_DOWNLOAD_TIMEOUT 设置等待的秒数。</translation>
    </message>
    <message>
        <source>the connection to %1 failed (%2).</source>
        <translation>连接 %1 失败（%2）。</translation>
    </message>
    <message>
        <source>This optimizer trains BF16 weights, which this GPU lacks. FP16 needs the 32-bit ones of plain Adam.</source>
        <translation>此优化器训练的是 BF16 权重，而这款 GPU 不支持 BF16。FP16 需要普通 Adam 的 32 位权重。</translation>
    </message>
    <message>
        <source>Transformers has no class for ChatGLM&apos;s own format. Use the model&apos;s version that ends in -hf.</source>
        <translation>Transformers 没有适用于 ChatGLM 自有格式的类。请使用该模型以 -hf 结尾的版本。</translation>
    </message>
    <message>
        <source>Shardwise does not know this variant of &quot;%1&quot;, so the parameter count is approximate.</source>
        <translation>Shardwise 不认识“%1”的这个变体，因此参数量是近似值。</translation>
    </message>
    <message>
        <source>compressed attention</source>
        <translation>压缩注意力</translation>
    </message>
    <message>
        <source>%1, one of a card&apos;s %2 dies</source>
        <translation>%1，一张卡上 %2 个芯片之一</translation>
    </message>
    <message>
        <source>%1, FP16 only</source>
        <translation>%1，仅支持 FP16</translation>
    </message>
    <message>
        <source>A size (7B, 350M), a preset, a Hub name, a config.json or its folder.</source>
        <translation>大小（7B、350M）、预设、Hub 名称、config.json 或其所在文件夹。</translation>
    </message>
    <message>
        <source>Fetch the config.json of a Hub name that is neither in a cache nor a preset.</source>
        <translation>当 Hub 名称既不在缓存中也不是预设时，获取它的 config.json。</translation>
    </message>
    <message>
        <source>Count the parameters of a size, a preset, a Hub name or a config.json.</source>
        <translation>统计某个大小、预设、Hub 名称或 config.json 的参数量。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a PNG picture, and is left as it is. Name the picture to save, such as %1 picture.png.</source>
        <translation>%1：“%2”不是 PNG 图片，已保持原样。请指定要保存的图片，例如 %1 picture.png。</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln node(s) without whole GPUs.</source>
        <translation>
            <numerusform>已略去 %Ln 个没有完整 GPU 的节点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All the tests were read, and there are %Ln more sentence(s) on them.</source>
        <translation>
            <numerusform>所有测试均已读取，另有 %Ln 条相关说明未列出。</numerusform>
        </translation>
    </message>
    <message>
        <source>Memory in GiB</source>
        <translation>显存（GiB）</translation>
    </message>
    <message>
        <source>80 for an 80GB card</source>
        <translation>80GB 的卡填 80</translation>
    </message>
    <message>
        <source>Speed in TFLOPS</source>
        <translation>算力（TFLOPS）</translation>
    </message>
    <message>
        <source>The 16-bit peak, without sparsity</source>
        <translation>16 位峰值，不含稀疏</translation>
    </message>
    <message>
        <source>1 for a PCIe card</source>
        <translation>PCIe 卡填 1</translation>
    </message>
    <message>
        <source>GPU link in GB/s</source>
        <translation>GPU 链路（GB/s）</translation>
    </message>
    <message>
        <source>NVLink or PCIe, one way</source>
        <translation>NVLink 或 PCIe，单向</translation>
    </message>
    <message>
        <source>Network in Gb/s</source>
        <translation>网络（Gb/s）</translation>
    </message>
    <message>
        <source>All of a node&apos;s ports together</source>
        <translation>一个节点所有端口的总和</translation>
    </message>
    <message>
        <source>NVLink connectivity</source>
        <translation>NVLink 连接情况</translation>
    </message>
    <message>
        <source>GPUs in a group</source>
        <translation>每组 GPU 数</translation>
    </message>
    <message>
        <source>NICs and their speed</source>
        <translation>网卡及其速率</translation>
    </message>
    <message>
        <source>Gb/s per node, such as 8 x 400</source>
        <translation>每节点的 Gb/s，例如 8 x 400</translation>
    </message>
    <message>
        <source>The network&apos;s shape</source>
        <translation>网络结构</translation>
    </message>
    <message>
        <source>Oversubscription, such as 2</source>
        <translation>收敛比，例如 2</translation>
    </message>
    <message>
        <source>Total GPUs</source>
        <translation>GPU 总数</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Textbook</source>
        <translation>教科书</translation>
    </message>
    <message>
        <source>Framework</source>
        <translation>框架</translation>
    </message>
    <message>
        <source>The number of GPUs, from 1 to 16.</source>
        <translation>GPU 的数量，1 到 16。</translation>
    </message>
    <message>
        <source>The rows of W, from 1 to 64.</source>
        <translation>W 的行数，1 到 64。</translation>
    </message>
    <message>
        <source>The columns of W, from 1 to 64.</source>
        <translation>W 的列数，1 到 64。</translation>
    </message>
    <message>
        <source>How W is cut.</source>
        <translation>W 的切分方式。</translation>
    </message>
    <message>
        <source>a per-layer embedding</source>
        <translation>每层各自的嵌入</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>可选值：%1。</translation>
    </message>
    <message>
        <source>Do the weights alone fit on one GPU?</source>
        <translation>仅权重能放进一块 GPU 吗？</translation>
    </message>
    <message>
        <source>Do they fit when TP splits them?</source>
        <translation>用 TP 切分后权重放得下吗？</translation>
    </message>
    <message>
        <source>Does a pipeline make them fit?</source>
        <translation>用流水线权重放得下吗？</translation>
    </message>
    <message>
        <source>GPU %1 to GPU %2, chunk %3: %4.</source>
        <translation>GPU %1 发给 GPU %2，块 %3：%4。</translation>
    </message>
    <message>
        <source>%1 to all-reduce the gradients</source>
        <translation>%1 个用于梯度的 All-Reduce</translation>
    </message>
    <message>
        <source>%1 to reduce-scatter the gradients</source>
        <translation>%1 个用于梯度的 Reduce-Scatter</translation>
    </message>
    <message>
        <source>%1 to gather the weights going forward</source>
        <translation>%1 个用于前向时收集权重</translation>
    </message>
    <message>
        <source>%1 to gather the new weights</source>
        <translation>%1 个用于收集新权重</translation>
    </message>
    <message>
        <source>%1 to gather them again going back</source>
        <translation>%1 个用于反向时再次收集权重</translation>
    </message>
    <message numerus="yes">
        <source>GPU %1 sends %Ln number(s).</source>
        <translation>
            <numerusform>GPU %1 发送 %Ln 个数。</numerusform>
        </translation>
    </message>
    <message>
        <source>GPU %1 now holds %2 numbers, up from %3.</source>
        <translation>GPU %1 现在保存 %2 个数，比之前的 %3 个多。</translation>
    </message>
    <message>
        <source>GPU %1 now holds %2 numbers, down from %3.</source>
        <translation>GPU %1 现在保存 %2 个数，比之前的 %3 个少。</translation>
    </message>
    <message>
        <source>In all, GPU 0 sends %1 numbers: %2.</source>
        <translation>GPU 0 总共发送 %1 个数：%2。</translation>
    </message>
    <message>
        <source>Without ZeRO it sends %1, in an all-reduce, which is one reduce-scatter and one all-gather.</source>
        <translation>不用 ZeRO 时它通过 All-Reduce 发送 %1 个，相当于一次 Reduce-Scatter 加一次 All-Gather。</translation>
    </message>
    <message>
        <source>Stage %1 ends %2 and keeps its activations for the way back, so it holds %3.</source>
        <translation>阶段 %1 完成%2，并为反向保留其激活值，因此保存 %3。</translation>
    </message>
    <message>
        <source>Stage %1 ends %2, which frees those activations, so it holds %3.</source>
        <translation>阶段 %1 完成%2，释放了相应的激活值，因此保存 %3。</translation>
    </message>
    <message>
        <source>Stage %1 ends %2, and still holds %3.</source>
        <translation>阶段 %1 完成%2，仍保存 %3。</translation>
    </message>
    <message>
        <source>Stage %1 waits for micro-batch %2 to reach it.</source>
        <translation>阶段 %1 在等待微批次 %2 到达。</translation>
    </message>
    <message>
        <source>Stage %1 starts nothing new until micro-batch %2 has come back.</source>
        <translation>在微批次 %2 返回之前，阶段 %1 不开始新的计算。</translation>
    </message>
    <message>
        <source>Stage %1 waits for micro-batch %2 to come back.</source>
        <translation>阶段 %1 在等待微批次 %2 返回。</translation>
    </message>
    <message>
        <source>Micro-batch %1 waits after stage %2.</source>
        <translation>微批次 %1 在阶段 %2 之后等待。</translation>
    </message>
    <message>
        <source>Micro-batch %1 goes forward through stage %2.</source>
        <translation>微批次 %1 正前向通过阶段 %2。</translation>
    </message>
    <message>
        <source>Micro-batch %1 is recomputed on stage %2.</source>
        <translation>微批次 %1 正在阶段 %2 上重计算。</translation>
    </message>
    <message>
        <source>Micro-batch %1 goes back through stage %2.</source>
        <translation>微批次 %1 正反向通过阶段 %2。</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>前向</translation>
    </message>
    <message>
        <source>weight gradient</source>
        <translation>权重梯度</translation>
    </message>
    <message>
        <source>backward</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>All passes are done.</source>
        <translation>所有计算都已完成。</translation>
    </message>
    <message>
        <source>No pass ends at this time.</source>
        <translation>此刻没有计算结束。</translation>
    </message>
    <message>
        <source>%1 of %2 stages at work.</source>
        <translation>%2 个阶段中有 %1 个在工作。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>In order, the stages run %1. They hold %2 micro-batches.</source>
        <translation>各阶段依次为：%1。它们分别保存 %2 个微批次。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>4 forward</comment>
        <translation>%1 次%2</translation>
    </message>
    <message>
        <source>%1 times %2 in turn</source>
        <translation>%2交替 %1 次</translation>
    </message>
    <message>
        <source>Stage %1: %2. It waits %3 in all, and holds at most %4.</source>
        <translation>阶段 %1：%2。共等待 %3，最多保存 %4 个。</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>，然后 </translation>
    </message>
    <message>
        <source>The time is the same: both run the same passes, and a stage waits %1 in both while the pipeline fills and drains.</source>
        <translation>时间相同：两者执行同样的计算，而且在流水线填充和排空期间，每个阶段都要等待 %1。</translation>
    </message>
    <message>
        <source>Both do the same work, but a stage waits %1 under %2, and %3 under %4.</source>
        <translation>两者工作量相同，但每个阶段在 %2 下等待 %1，在 %4 下等待 %3。</translation>
    </message>
    <message>
        <source>%1 starts each backward pass sooner, which frees activations sooner: stage 1 holds at most %2 micro-batches, not %3.</source>
        <translation>%1 更早开始每次反向传播，从而更早释放激活值：阶段 1 最多保存 %2 个微批次，而不是 %3 个。</translation>
    </message>
    <message numerus="yes">
        <source>kibibyte(s)</source>
        <translation>
            <numerusform>千比字节</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>tebibyte(s)</source>
        <translation>
            <numerusform>太比字节</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>a range</comment>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>Table of %1 by %2.</source>
        <translation>表格，%1 %2。</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>%1, heading %2</source>
        <translation>%1，%2 级标题</translation>
    </message>
    <message>
        <source>Training %1 this way needs %2 more memory than a GPU has.</source>
        <translation>以这种方式训练 %1，所需显存比一块 GPU 的容量多 %2。</translation>
    </message>
    <message>
        <source>%1 of %2 over %3 %4</source>
        <translation>在 %3 %4 上对 %2 做 %1</translation>
    </message>
    <message>
        <source>%1, %2 times</source>
        <translation>%1，共 %2 个</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>常驻</translation>
    </message>
    <message>
        <source>The GPU has %1 parameters of this layer, and keeps %2 for the backward pass. It sends %3 going forward, and %4 going back.</source>
        <translation>这块 GPU 持有该层的 %1 个参数，并为反向传播保存 %2。前向时发送 %3，反向时发送 %4。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln half micro-batch(es)</source>
        <translation>
            <numerusform>%Ln 个半份微批次</numerusform>
        </translation>
    </message>
    <message>
        <source>Which layer, from 1. By default the first of the commonest kind.</source>
        <translation>第几层，从 1 开始。默认为最常见类型的第一层。</translation>
    </message>
    <message>
        <source>Layer %1 of %2, on one of %3</source>
        <translation>%2 的第 %1 层，在 %3 中的一块上</translation>
    </message>
    <message>
        <source>Keep activations as this framework does. generic, the default, is the textbook&apos;s way.</source>
        <translation>按该框架的方式保存激活值。默认值 generic 为教科书的方式。</translation>
    </message>
    <message>
        <source>List one layer&apos;s operations and collectives, as one GPU runs them.</source>
        <translation>列出一块 GPU 在一层中执行的运算和集合通信。</translation>
    </message>
    <message>
        <source>The rule of %1 is: %2.</source>
        <translation>%1 的规则是：%2。</translation>
    </message>
    <message>
        <source>Each forward pass adds one, and only a finished backward pass takes one away.</source>
        <translation>每次前向增加一个，只有完成的反向才会减少一个。</translation>
    </message>
    <message>
        <source>It gives the others %1, and gets theirs.</source>
        <translation>它把%1发给其他 GPU，并得到它们的行。</translation>
    </message>
    <message>
        <source>It gets the sum for %1, and sends the other rows on.</source>
        <translation>它得到%1的总和，并把其余的行发出去。</translation>
    </message>
    <message>
        <source>No question has been answered yet.</source>
        <translation>还没有回答任何问题。</translation>
    </message>
    <message>
        <source>An MFU of your own</source>
        <translation>自定的 MFU</translation>
    </message>
    <message>
        <source>Also give the run&apos;s time at this MFU, such as 40%, as a textbook would. The estimate does not change.</source>
        <translation>另外像教科书那样给出在此 MFU（如 40%）下的训练时间。估算结果不变。</translation>
    </message>
    <message>
        <source>Optional: it gives the run&apos;s time as a textbook would. The estimate does not change.</source>
        <translation>可选：像教科书那样给出训练时间。估算结果不变。</translation>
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
        <translation>层的类型</translation>
    </message>
    <message>
        <source>TP&apos;s GPUs also share out the tokens of the residual stream.</source>
        <translation>TP 的各 GPU 还会分担残差流的 token。</translation>
    </message>
    <message>
        <source>The replicas share out the weights, and gather them for each pass.</source>
        <translation>各副本分担权重，并在每次传播前收集它们。</translation>
    </message>
    <message>
        <source>The forward pass runs again, so that less has to be kept.</source>
        <translation>前向传播再运行一次，从而少保存一些。</translation>
    </message>
    <message>
        <source>The weights are frozen, and small adapters are trained.</source>
        <translation>权重被冻结，只训练小的适配器。</translation>
    </message>
    <message>
        <source>Tokens in a sequence</source>
        <translation>每个序列的 token 数</translation>
    </message>
    <message>
        <source>Sequences in a micro-batch</source>
        <translation>每个微批次的序列数</translation>
    </message>
    <message>
        <source>GPU to show</source>
        <translation>要显示的 GPU</translation>
    </message>
    <message>
        <source>Replicas for ZeRO-3</source>
        <translation>ZeRO-3 的副本数</translation>
    </message>
    <message>
        <source>Recompute selectively</source>
        <translation>选择性重计算</translation>
    </message>
    <message>
        <source>Frozen weights in 4 bits (QLoRA)</source>
        <translation>冻结的权重用 4 位（QLoRA）</translation>
    </message>
    <message>
        <source>this takes %1 GPUs, and the limit is %2.</source>
        <translation>这需要 %1 块 GPU，而上限是 %2。</translation>
    </message>
    <message>
        <source>this model has learned only %1 positions.</source>
        <translation>这个模型只学过 %1 个位置。</translation>
    </message>
    <message>
        <source>One layer of %1</source>
        <translation>%1 的一层</translation>
    </message>
    <message>
        <source>as GPU %1 sees it</source>
        <translation>GPU %1 所见</translation>
    </message>
    <message>
        <source>At an MFU of %1%, with %2 GFLOP per token, the run takes %3.</source>
        <translation>MFU 为 %1%、每个 token %2 GFLOP 时，训练需要 %3。</translation>
    </message>
    <message>
        <source>FLOPs per token</source>
        <translation>每个 token 的 FLOP</translation>
    </message>
    <message>
        <source>%1 GFLOP</source>
        <translation>%1 GFLOP</translation>
    </message>
    <message>
        <source>%1 × %2 parameters that a token is multiplied by + %3 GFLOP of attention. Recompute does not count.</source>
        <translation>%1 × 与 token 相乘的 %2 个参数 + 注意力的 %3 GFLOP。重计算不计入。</translation>
    </message>
    <message>
        <source>At your own MFU</source>
        <translation>按自定的 MFU</translation>
    </message>
    <message>
        <source>%1 tokens × %2 GFLOP ÷ (%3 × %4 × %5).</source>
        <translation>%1 个 token × %2 GFLOP ÷（%3 × %4 × %5）。</translation>
    </message>
    <message>
        <source>arithmetic</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>the link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>受限于</translation>
    </message>
    <message>
        <source>Each head has its own K and V</source>
        <translation>每个头有自己的 K 和 V</translation>
    </message>
    <message>
        <source>%1 GPUs each have a copy of this K and V head</source>
        <translation>%1 块 GPU 各有这个 K、V 头的一份副本</translation>
    </message>
    <message>
        <source>%1 query heads share each K and V head</source>
        <translation>每 %1 个查询头共用一个 K、V 头</translation>
    </message>
    <message>
        <source>A token sees only the last %1</source>
        <translation>token 只看最近的 %1 个</translation>
    </message>
    <message>
        <source>A token sees only its chunk of %1</source>
        <translation>token 只看所在块的 %1 个</translation>
    </message>
    <message>
        <source>An indexer picks %1 tokens to see</source>
        <translation>索引器选出 %1 个 token 来看</translation>
    </message>
    <message>
        <source>Attention over heads</source>
        <translation>各头的注意力</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>Routed experts</source>
        <translation>路由专家</translation>
    </message>
    <message>
        <source>queries</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>键</translation>
    </message>
    <message>
        <source>values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Q down</source>
        <translation>Q 降维</translation>
    </message>
    <message>
        <source>KV down</source>
        <translation>KV 降维</translation>
    </message>
    <message>
        <source>Q up</source>
        <translation>Q 升维</translation>
    </message>
    <message>
        <source>KV up</source>
        <translation>KV 升维</translation>
    </message>
    <message>
        <source>Input projection</source>
        <translation>输入投影</translation>
    </message>
    <message>
        <source>Output projection</source>
        <translation>输出投影</translation>
    </message>
    <message>
        <source>Down to the latent</source>
        <translation>降到潜在向量</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>matrix</comment>
        <translation>降维</translation>
    </message>
    <message>
        <source>Gate</source>
        <comment>matrix</comment>
        <translation>门控</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>matrix</comment>
        <translation>升维</translation>
    </message>
    <message>
        <source>Shared expert</source>
        <translation>共享专家</translation>
    </message>
    <message>
        <source>All %1 heads</source>
        <translation>全部 %1 个头</translation>
    </message>
    <message>
        <source>%1 of the %2 heads</source>
        <translation>%2 个头中的 %1 个</translation>
    </message>
    <message>
        <source>All %1 experts</source>
        <translation>全部 %1 个专家</translation>
    </message>
    <message>
        <source>%1 of the %2 experts</source>
        <translation>%2 个专家中的 %1 个</translation>
    </message>
    <message>
        <source>Width %1</source>
        <translation>宽度 %1</translation>
    </message>
    <message>
        <source>Width %1 of %2</source>
        <translation>宽度 %1，共 %2</translation>
    </message>
    <message>
        <source>All %1 tokens</source>
        <translation>全部 %1 个 token</translation>
    </message>
    <message>
        <source>%1 of the %2 tokens</source>
        <translation>%2 个 token 中的 %1 个</translation>
    </message>
    <message>
        <source>Mix streams</source>
        <translation>混合各流</translation>
    </message>
    <message>
        <source>Norm</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Up projection</source>
        <translation>升维投影</translation>
    </message>
    <message>
        <source>Queries, keys and values</source>
        <translation>查询、键和值</translation>
    </message>
    <message>
        <source>Down projection</source>
        <translation>降维投影</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>to the residual stream</comment>
        <translation>相加</translation>
    </message>
    <message>
        <source>No traffic</source>
        <translation>无通信</translation>
    </message>
    <message>
        <source>Picks %1 of %2</source>
        <translation>从 %2 个中选 %1 个</translation>
    </message>
    <message>
        <source>f(gate) × up</source>
        <translation>f(门控) × 升维</translation>
    </message>
    <message>
        <source>f(up)</source>
        <translation>f(升维)</translation>
    </message>
    <message>
        <source>%1 parameters on this GPU</source>
        <translation>本 GPU 上有 %1 个参数</translation>
    </message>
    <message>
        <source>Ring of K and V</source>
        <translation>K、V 的环</translation>
    </message>
    <message>
        <source>All-gather of weights</source>
        <translation>权重的 All-Gather</translation>
    </message>
    <message>
        <source>Reduce-scatter of gradients</source>
        <translation>梯度的 Reduce-Scatter</translation>
    </message>
    <message>
        <source>%1 like layer %2</source>
        <translation>%1 层同第 %2 层</translation>
    </message>
    <message>
        <source>TP is %1 with sequence parallelism, and CP is %2.</source>
        <translation>TP 为 %1，使用序列并行；CP 为 %2。</translation>
    </message>
    <message>
        <source>TP is %1 without sequence parallelism, and CP is %2.</source>
        <translation>TP 为 %1，不用序列并行；CP 为 %2。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a number and its unit</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>How many tokens of the residual stream does one GPU hold?</source>
        <translation>一块 GPU 保存残差流的多少个 token？</translation>
    </message>
    <message>
        <source>The micro-batch has %1 tokens.</source>
        <translation>微批次有 %1 个 token。</translation>
    </message>
    <message>
        <source>CP cuts the tokens everywhere. TP cuts them in the stream only with sequence parallelism. %1 ÷ %2 = %3.</source>
        <translation>CP 处处切分 token。TP 只有在序列并行时才切分残差流中的 token。%1 ÷ %2 = %3。</translation>
    </message>
    <message>
        <source>What part of this matrix does one GPU hold?</source>
        <translation>一块 GPU 保存这个矩阵的哪一部分？</translation>
    </message>
    <message>
        <source>The step is “%1”, and its first matrix is %2, as inputs × outputs.</source>
        <translation>这一步是“%1”，它的第一个矩阵是 %2（输入 × 输出）。</translation>
    </message>
    <message>
        <source>Which collective comes straight after the step “%1”?</source>
        <translation>紧接在“%1”这一步之后的是哪种集合通信？</translation>
    </message>
    <message>
        <source>EP is %1.</source>
        <translation>EP 为 %1。</translation>
    </message>
    <message>
        <source>How much does one GPU send in this collective?</source>
        <translation>在这次集合通信中，一块 GPU 发送多少？</translation>
    </message>
    <message>
        <source>%1 over %2. The whole tensor has %3 numbers, of 2 bytes each.</source>
        <translation>%1，在 %2 之间。整个张量有 %3 个数，每个 2 字节。</translation>
    </message>
    <message>
        <source>The tensor has %1. An all-reduce sends %2/%3 of it twice.</source>
        <translation>张量有 %1。All-Reduce 把它的 %2/%3 发送两次。</translation>
    </message>
    <message>
        <source>The tensor has %1. A GPU sends %2/%3 of it, which is all but one piece.</source>
        <translation>张量有 %1。一块 GPU 发送它的 %2/%3，即除一块之外的全部。</translation>
    </message>
    <message>
        <source>What limits the step “%1”?</source>
        <translation>是什么限制了“%1”这一步？</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>The reduce-scatter becomes an all-gather, since each slice of the matrix needs the gradients of all %1 tokens.</source>
        <translation>Reduce-Scatter 变成 All-Gather，因为矩阵的每个切片都需要全部 %1 个 token 的梯度。</translation>
    </message>
    <message>
        <source>Each slice of the next matrices needs all %1 tokens, so the %2 GPUs gather theirs, %3 from each.</source>
        <translation>后面矩阵的每个切片都需要全部 %1 个 token，所以 %2 块 GPU 把各自的 %3 个收集到一起。</translation>
    </message>
    <message>
        <source>The %1 GPUs add up their partial sums, and each keeps the result for its own %2 tokens.</source>
        <translation>%1 块 GPU 把部分和相加，每块只保留自己那 %2 个 token 的结果。</translation>
    </message>
    <message>
        <source>The all-gather becomes a reduce-scatter. The %1 GPUs add up their partial gradients, and each keeps those of its own %2 tokens.</source>
        <translation>All-Gather 变成 Reduce-Scatter。%1 块 GPU 把部分梯度相加，每块只保留自己那 %2 个 token 的梯度。</translation>
    </message>
    <message>
        <source>The %1 GPUs add up their partial sums, and each gets the whole result.</source>
        <translation>%1 块 GPU 把部分和相加，每块都得到完整的结果。</translation>
    </message>
    <message>
        <source>Going forward, every GPU had this input already. Going back, the %1 GPUs have to add up their partial gradients of it.</source>
        <translation>前向时每块 GPU 已经有这个输入。反向时，%1 块 GPU 必须把它的部分梯度相加。</translation>
    </message>
    <message>
        <source>The replicas add up their gradients, and each keeps only those of its own shard. The gathered weights are dropped.</source>
        <translation>各副本把梯度相加，每个只保留自己分片的梯度。收集来的权重被丢弃。</translation>
    </message>
    <message>
        <source>ZeRO-3 leaves each replica only a shard of its slices, so the replicas first gather the layer&apos;s weights.</source>
        <translation>ZeRO-3 让每个副本只保留切片的一个分片，所以各副本先收集这一层的权重。</translation>
    </message>
    <message>
        <source>The weights were dropped after the forward pass, so the replicas gather them again.</source>
        <translation>权重在前向传播后已被丢弃，所以各副本再收集一次。</translation>
    </message>
    <message>
        <source>A copy of each token travels to each of its experts, wherever among the %1 GPUs that lives.</source>
        <translation>每个 token 的副本前往它的每个专家，无论专家在 %1 块 GPU 中的哪一块上。</translation>
    </message>
    <message>
        <source>The gradients travel back to the GPUs that their tokens came from.</source>
        <translation>梯度返回其 token 原来所在的 GPU。</translation>
    </message>
    <message>
        <source>The experts&apos; results travel back to the GPUs that their tokens came from.</source>
        <translation>专家的结果返回其 token 原来所在的 GPU。</translation>
    </message>
    <message>
        <source>The gradients travel to the experts that made these results.</source>
        <translation>梯度前往算出这些结果的专家。</translation>
    </message>
    <message>
        <source>GPU %1 has %2 of the %3 columns (column-parallel), and needs nothing from the others.</source>
        <translation>GPU %1 有 %3 列中的 %2 列（列并行），不需要其他 GPU 的任何东西。</translation>
    </message>
    <message>
        <source>GPU %1 has %2 of the %3 rows (row-parallel), so it gets only a partial sum.</source>
        <translation>GPU %1 有 %3 行中的 %2 行（行并行），所以只得到部分和。</translation>
    </message>
    <message>
        <source>GPU %1 does this for only %2 of the tokens.</source>
        <translation>GPU %1 只对其中 %2 个 token 这样做。</translation>
    </message>
    <message>
        <source>All %1 GPUs of the TP group repeat this same work.</source>
        <translation>TP 组的 %1 块 GPU 都重复同样的工作。</translation>
    </message>
    <message>
        <source>The gradient goes both ways: straight up the residual stream, and into this sublayer.</source>
        <translation>梯度走两条路：沿残差流直接向上，同时进入这个子层。</translation>
    </message>
    <message>
        <source>Flash attention kept no scores. It computes them again, and from them the gradients of Q, K and V.</source>
        <translation>Flash Attention 没有保存分数。它重新计算分数，再由此得到 Q、K、V 的梯度。</translation>
    </message>
    <message>
        <source>The scores that were kept give the gradients of Q, K and V.</source>
        <translation>由保存的分数得到 Q、K、V 的梯度。</translation>
    </message>
    <message>
        <source>The gradient of the output becomes the gradient of the input.</source>
        <translation>输出的梯度变成输入的梯度。</translation>
    </message>
    <message>
        <source>The weights are frozen, so one product is enough, for the gradient of the inputs. Only adapters get gradients of their own.</source>
        <translation>权重已冻结，所以只需一次乘积，用来求输入的梯度。只有适配器有自己的梯度。</translation>
    </message>
    <message>
        <source>This takes two products, one for the gradient of the inputs and one for that of the weights.</source>
        <translation>这需要两次乘积，一次求输入的梯度，一次求权重的梯度。</translation>
    </message>
    <message>
        <source>With only some columns, the inputs&apos; gradient is a partial sum.</source>
        <translation>由于只有部分列，输入的梯度是部分和。</translation>
    </message>
    <message>
        <source>Each token is a row of %1 numbers, which flows down the residual stream. These parts read it and add their results to it: %2.</source>
        <translation>每个 token 是一行 %1 个数，沿残差流向下流动。以下部分读取它，并把结果加到它上面：%2。</translation>
    </message>
    <message>
        <source>%1, backward</source>
        <translation>%1（反向）</translation>
    </message>
    <message>
        <source>Only the layer&apos;s input was kept, so the whole forward pass runs again, with its collectives.</source>
        <translation>只保存了这一层的输入，所以整个前向传播连同其集合通信要再运行一次。</translation>
    </message>
    <message>
        <source>Attention&apos;s scores were not kept, so they are computed again.</source>
        <translation>注意力的分数没有保存，所以要重新计算。</translation>
    </message>
    <message>
        <source>The small operations run again, and so does every second matrix product.</source>
        <translation>小的运算再运行一次，每隔一个的矩阵乘积也是如此。</translation>
    </message>
    <message>
        <source>The %1 GPUs that share the sequence exchange what they need of it.</source>
        <translation>分担这个序列的 %1 块 GPU 交换各自需要的部分。</translation>
    </message>
    <message>
        <source>Meanwhile K and V go round a ring of %1 GPUs.</source>
        <translation>与此同时，K 和 V 沿 %1 块 GPU 的环传递。</translation>
    </message>
    <message>
        <source>Limited by %1.</source>
        <translation>受限于%1。</translation>
    </message>
    <message>
        <source>It is fused into a neighbour.</source>
        <translation>它已融合到相邻的运算中。</translation>
    </message>
    <message>
        <source>The GPU sends %1, in %2.</source>
        <translation>这块 GPU 发送 %1，用时 %2。</translation>
    </message>
    <message>
        <source>Reading and writing memory takes %1.</source>
        <translation>读写显存用时 %1。</translation>
    </message>
    <message>
        <source>The arithmetic takes %1, and reading and writing memory %2.</source>
        <translation>运算用时 %1，读写显存用时 %2。</translation>
    </message>
    <message>
        <source>Its input is %1.</source>
        <translation>它的输入是 %1。</translation>
    </message>
    <message>
        <source>Matrix %1: this GPU has %2 of %3.</source>
        <translation>矩阵%1：本 GPU 有 %3 中的 %2。</translation>
    </message>
    <message>
        <source>Matrix %1: %2, uncut.</source>
        <translation>矩阵%1：%2，未切分。</translation>
    </message>
    <message>
        <source>It has an adapter.</source>
        <translation>它带有适配器。</translation>
    </message>
    <message>
        <source>The GPU sends %1.</source>
        <translation>这块 GPU 发送 %1。</translation>
    </message>
    <message>
        <source>It keeps %1 for the backward pass.</source>
        <translation>它为反向传播保存 %1。</translation>
    </message>
    <message>
        <source>%1 tokens of the residual stream</source>
        <translation>残差流的 %1 个 token</translation>
    </message>
    <message>
        <source>heads %1</source>
        <translation>头 %1</translation>
    </message>
    <message>
        <source>columns %1 of the MLP</source>
        <translation>MLP 的列 %1</translation>
    </message>
    <message>
        <source>experts %1</source>
        <translation>专家 %1</translation>
    </message>
    <message>
        <source>GPU %1 has %2.</source>
        <translation>GPU %1 有%2。</translation>
    </message>
    <message>
        <source>This GPU stores %1 of weights and keeps %2, where a single GPU would store %3 and keep %4. It sends %5 going forward, and %6 going back.</source>
        <translation>这块 GPU 存储 %1 的权重并保存 %2，而单块 GPU 要存储 %3 并保存 %4。它前向发送 %5，反向发送 %6。</translation>
    </message>
    <message>
        <source>The norm rescales each token&apos;s row to a standard size.</source>
        <translation>归一化把每个 token 的行缩放到标准大小。</translation>
    </message>
    <message>
        <source>Three matrices turn each token into a query, a key and a value for its heads.</source>
        <translation>三个矩阵把每个 token 变成各个头的查询、键和值。</translation>
    </message>
    <message>
        <source>Small matrices squeeze each token into a short latent, from which its heads are rebuilt.</source>
        <translation>小矩阵把每个 token 压缩成一个短的潜在向量，各个头再由它重建。</translation>
    </message>
    <message>
        <source>Latent norm</source>
        <translation>潜在向量的归一化</translation>
    </message>
    <message>
        <source>A norm rescales the latent.</source>
        <translation>归一化对潜在向量做缩放。</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>A matrix widens each token into a query for each head.</source>
        <translation>一个矩阵把每个 token 加宽成每个头的查询。</translation>
    </message>
    <message>
        <source>Keys and values</source>
        <translation>键和值</translation>
    </message>
    <message>
        <source>A matrix widens the latent into a key and a value for each head.</source>
        <translation>一个矩阵把潜在向量加宽成每个头的键和值。</translation>
    </message>
    <message>
        <source>Norm of Q and K</source>
        <translation>Q、K 的归一化</translation>
    </message>
    <message>
        <source>A norm rescales the queries and the keys, which keeps their scores from growing.</source>
        <translation>归一化对查询和键做缩放，防止分数变得过大。</translation>
    </message>
    <message>
        <source>Rotary positions</source>
        <translation>旋转位置编码</translation>
    </message>
    <message>
        <source>Queries and keys are rotated by an angle that follows the token&apos;s position, so that scores depend on distance.</source>
        <translation>查询和键按 token 的位置旋转一个角度，使分数取决于距离。</translation>
    </message>
    <message>
        <source>Indexer</source>
        <translation>索引器</translation>
    </message>
    <message>
        <source>A small attention of its own scores every earlier token, to pick those that the heads look at.</source>
        <translation>一个独立的小型注意力给之前的每个 token 打分，选出各个头要看的那些。</translation>
    </message>
    <message>
        <source>Output gate</source>
        <translation>输出门控</translation>
    </message>
    <message>
        <source>A learned gate scales each head&apos;s result.</source>
        <translation>一个学得的门控对每个头的结果做缩放。</translation>
    </message>
    <message>
        <source>The output projection mixes the heads&apos; results back into the width of the stream.</source>
        <translation>输出投影把各个头的结果混合回残差流的宽度。</translation>
    </message>
    <message>
        <source>The result is added to the residual stream.</source>
        <translation>结果被加到残差流上。</translation>
    </message>
    <message>
        <source>Gate and up projections</source>
        <translation>门控与升维投影</translation>
    </message>
    <message>
        <source>Two matrices widen each token, one into a gate and one into the values that it lets through.</source>
        <translation>两个矩阵把每个 token 加宽，一个得到门控，另一个得到由门控放行的值。</translation>
    </message>
    <message>
        <source>A matrix widens each token.</source>
        <translation>一个矩阵把每个 token 加宽。</translation>
    </message>
    <message>
        <source>A smooth function f, such as SiLU or GELU, bends each number by itself. So a GPU needs only its own columns.</source>
        <translation>平滑函数 f（如 SiLU 或 GELU）单独变换每个数。所以 GPU 只需要自己的列。</translation>
    </message>
    <message>
        <source>The down projection narrows each token back to the width of the stream.</source>
        <translation>降维投影把每个 token 变回残差流的宽度。</translation>
    </message>
    <message>
        <source>The router scores every expert for each token, and picks the best few.</source>
        <translation>路由器为每个 token 给所有专家打分，并选出最好的几个。</translation>
    </message>
    <message>
        <source>A matrix narrows each token, so that less has to travel to the experts.</source>
        <translation>一个矩阵把每个 token 变窄，从而减少发往专家的数据。</translation>
    </message>
    <message>
        <source>Up from the latent</source>
        <translation>从潜在向量升维</translation>
    </message>
    <message>
        <source>A matrix widens the experts&apos; result back to the width of the stream.</source>
        <translation>一个矩阵把专家的结果加宽回残差流的宽度。</translation>
    </message>
    <message>
        <source>Sorting by expert</source>
        <translation>按专家排序</translation>
    </message>
    <message>
        <source>Each token is copied once for each of its experts, and the copies are sorted by expert.</source>
        <translation>每个 token 为它的每个专家复制一份，这些副本再按专家排序。</translation>
    </message>
    <message>
        <source>Experts: up projection</source>
        <translation>专家：升维投影</translation>
    </message>
    <message>
        <source>Each expert is a small MLP, which first widens the tokens that chose it. The sizes assume an even load.</source>
        <translation>每个专家是一个小的 MLP，先把选中它的 token 加宽。图中的尺寸假定负载均匀。</translation>
    </message>
    <message>
        <source>Experts: activation</source>
        <translation>专家：激活</translation>
    </message>
    <message>
        <source>Each expert bends its numbers with its activation function.</source>
        <translation>每个专家用激活函数变换自己的数。</translation>
    </message>
    <message>
        <source>Experts: down projection</source>
        <translation>专家：降维投影</translation>
    </message>
    <message>
        <source>Each token&apos;s results are added up, weighted by the router&apos;s scores.</source>
        <translation>每个 token 的各个结果按路由器的分数加权相加。</translation>
    </message>
    <message>
        <source>Learned weights mix the several residual streams into this sublayer&apos;s input.</source>
        <translation>学得的权重把多条残差流混合成这个子层的输入。</translation>
    </message>
    <message>
        <source>This kind of sublayer is drawn as one box, with the totals of its operations.</source>
        <translation>这种子层画成一个方框，标出其各项运算的总数。</translation>
    </message>
    <message>
        <source>one of %1 partial sums</source>
        <translation>%1 个部分和之一</translation>
    </message>
    <message>
        <source>Residual stream</source>
        <translation>残差流</translation>
    </message>
    <message>
        <source>A model that is a stack of layers, each with attention and an MLP.</source>
        <translation>由多层堆叠而成的模型，每层有注意力和 MLP。</translation>
    </message>
    <message>
        <source>The tokens&apos; rows as they flow through the layers. Each part of a layer adds its result to them.</source>
        <translation>流经各层的 token 行。层的每个部分都把自己的结果加到上面。</translation>
    </message>
    <message>
        <source>It rescales each token&apos;s row to a standard size.</source>
        <translation>把每个 token 的行缩放到标准大小。</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>softmax</translation>
    </message>
    <message>
        <source>It turns scores into shares that add up to 1.</source>
        <translation>把分数变成总和为 1 的份额。</translation>
    </message>
    <message>
        <source>TFLOPS</source>
        <translation>TFLOPS</translation>
    </message>
    <message>
        <source>A thousand billion FLOPs a second.</source>
        <translation>每秒一万亿个 FLOP。</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>桶</translation>
    </message>
    <message>
        <source>Many small gradients, packed so that one collective carries them all.</source>
        <translation>打包在一起的许多小梯度，一次集合通信就能全部传送。</translation>
    </message>
    <message>
        <source>Column-parallel, row-parallel</source>
        <translation>列并行、行并行</translation>
    </message>
    <message>
        <source>A matrix of inputs × outputs that is cut by its outputs, or by its inputs. Only the second gives partial sums.</source>
        <translation>“输入 × 输出”的矩阵按输出切分或按输入切分。只有后者会产生部分和。</translation>
    </message>
    <message>
        <source>A program that trains models, such as Megatron-LM.</source>
        <translation>训练模型的程序，如 Megatron-LM。</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>嵌入</translation>
    </message>
    <message>
        <source>The first matrix of a model, which holds a row of numbers for every possible token.</source>
        <translation>模型的第一个矩阵，为每个可能的 token 保存一行数。</translation>
    </message>
    <message>
        <source>It is priced at the stream&apos;s full width, not the latent&apos;s.</source>
        <translation>它按残差流的完整宽度计价，而不是潜在向量的宽度。</translation>
    </message>
    <message>
        <source>In each head, a token scores its query against its own key and the earlier ones, and a softmax of the scores mixes their values. Heads work alone, so GPUs can share them out.</source>
        <translation>在每个头中，token 用查询对自己的键和之前的键打分，再按分数的 softmax 混合它们的值。各个头独立工作，所以可以分给不同的 GPU。</translation>
    </message>
    <message>
        <source>Each expert narrows its tokens again. EP shares out whole experts. Here TP does not cut them, though frameworks can.</source>
        <translation>每个专家再把 token 变窄。EP 按整个专家分配。这里 TP 不切分专家，不过框架可以这样做。</translation>
    </message>
    <message>
        <source>“%1” is not a word of a program. The nearest is “%2”.</source>
        <translation>“%1”不是程序中的单词。最接近的是“%2”。</translation>
    </message>
    <message>
        <source>that is not one of the cards here. Choose from %1.</source>
        <translation>这里没有这张卡片。请从 %1 中选择。</translation>
    </message>
    <message>
        <source>stage %1 has no use for this card.</source>
        <translation>阶段 %1 用不到这张卡片。</translation>
    </message>
    <message>
        <source>each GPU sends another chunk, so name it by the GPU&apos;s number r, as in “r” or “r-1”.</source>
        <translation>每块 GPU 发送的块不同，所以请用 GPU 的编号 r 来表示，例如“r”或“r-1”。</translation>
    </message>
    <message>
        <source>this card is for all micro-batches at once, so it names none.</source>
        <translation>这张卡片同时针对所有微批次，所以不写微批次。</translation>
    </message>
    <message>
        <source>this card has a number too many.</source>
        <translation>这张卡片多了一个数字。</translation>
    </message>
    <message>
        <source>this card takes one of these layers: %1.</source>
        <translation>这张卡片需要以下层之一：%1。</translation>
    </message>
    <message>
        <source>this card takes a micro-batch from 1 to %1.</source>
        <translation>这张卡片需要 1 到 %1 之间的微批次。</translation>
    </message>
    <message>
        <source>a heading is “stage” and a number from 1 to %1, on a line of its own.</source>
        <translation>标题是“stage”加上 1 到 %1 之间的数字，单独占一行。</translation>
    </message>
    <message>
        <source>a program can have at most %1 cards and %2 characters.</source>
        <translation>一个程序最多有 %1 张卡片和 %2 个字符。</translation>
    </message>
    <message>
        <source>this is not a puzzle, which has &quot;format&quot;: &quot;shardwise-puzzle&quot;.</source>
        <translation>这不是谜题，谜题应有 &quot;format&quot;: &quot;shardwise-puzzle&quot;。</translation>
    </message>
    <message>
        <source>Your step</source>
        <translation>你的一步</translation>
    </message>
    <message>
        <source>the weights of layer %1</source>
        <translation>第 %1 层的权重</translation>
    </message>
    <message>
        <source>the gradients of layer %1</source>
        <translation>第 %1 层的梯度</translation>
    </message>
    <message>
        <source>the targets</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>the samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>the activations of layer %1</source>
        <translation>第 %1 层的激活值</translation>
    </message>
    <message>
        <source>the errors from the comparison</source>
        <translation>比较得到的误差</translation>
    </message>
    <message>
        <source>the errors from layer %1</source>
        <translation>来自第 %1 层的误差</translation>
    </message>
    <message>
        <source>%1 for micro-batch %2</source>
        <translation>%1（微批次 %2）</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a card and its title</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The run stops at %1: it needs %2, which %3 freed.</source>
        <translation>运行停在%1：它需要%2，但已被%3 释放。</translation>
    </message>
    <message>
        <source>The run stops at %1: it needs %2, and each GPU holds only its own rows.</source>
        <translation>运行停在%1：它需要%2，而每块 GPU 只有自己的行。</translation>
    </message>
    <message>
        <source>The run stops at %1: it needs %2, which no card has made yet.</source>
        <translation>运行停在%1：它需要%2，但还没有卡片产生过。</translation>
    </message>
    <message>
        <source>stage %1 waits at card %2 for %3</source>
        <translation>阶段 %1 在卡片 %2 等待%3</translation>
    </message>
    <message>
        <source>The job hangs: %1, which no stage ever sends.</source>
        <translation>作业卡住了：%1，但没有任何阶段发送它。</translation>
    </message>
    <message>
        <source>The job hangs: %1.</source>
        <translation>作业卡住了：%1。</translation>
    </message>
    <message>
        <source>The result differs from one GPU&apos;s: %1 uses %2 after they were updated.</source>
        <translation>结果与一块 GPU 不同：%1在更新之后才使用%2。</translation>
    </message>
    <message>
        <source>The result differs from one GPU&apos;s: %1 uses %2, which are not the sum over the whole batch.</source>
        <translation>结果与一块 GPU 不同：%1使用的%2不是整个批次的总和。</translation>
    </message>
    <message>
        <source>The result differs from one GPU&apos;s: %1 uses %2, which are not what one GPU has there.</source>
        <translation>结果与一块 GPU 不同：%1使用的%2与单块 GPU 在此处的不同。</translation>
    </message>
    <message numerus="yes">
        <source>At %1, GPU 0 has the whole sum for %2 of %3 chunks: its chunk %4 holds the gradients of GPU(s) %5.</source>
        <translation>
            <numerusform>在%1，GPU 0 的 %3 个块中有 %2 个是完整的总和：它的块 %4 含有 GPU %5 的梯度。</numerusform>
        </translation>
    </message>
    <message>
        <source>Memory passes the cap at %1: the GPU holds %2 numbers, and has room for %3.</source>
        <translation>显存在%1超出上限：GPU 保存了 %2 个数，而空间只够 %3 个。</translation>
    </message>
    <message>
        <source>Memory passes the cap at %1: the GPU keeps %2 numbers of activations, and has room for %3.</source>
        <translation>显存在%1超出上限：GPU 保存了 %2 个激活值，而空间只够 %3 个。</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>The run stops at %1: %2 have been added up so often that they overflow.</source>
        <translation>运行停在%1：%2被累加太多次，已经溢出。</translation>
    </message>
    <message>
        <source>The next step could not start: %1 frees rows of layer %2 that this step began with.</source>
        <translation>下一步将无法开始：%1释放了这一步开始时就有的第 %2 层的行。</translation>
    </message>
    <message>
        <source>The step ends with borrowed weights: %1 gathers layer %2, and no card frees it afterwards.</source>
        <translation>这一步结束时还留有借来的权重：%1收集了第 %2 层，之后没有卡片释放它。</translation>
    </message>
    <message>
        <source>The result differs from one GPU&apos;s: %1 uses %2, of which each GPU has only a part of the sum.</source>
        <translation>结果与一块 GPU 不同：%1使用%2，而每块 GPU 只有其总和的一部分。</translation>
    </message>
    <message>
        <source>Layer %1 now differs between the GPUs: at %2, each updated it from different gradients.</source>
        <translation>第 %1 层现在在各 GPU 之间不同：在%2，每块 GPU 用不同的梯度更新了它。</translation>
    </message>
    <message>
        <source>Layer %1 now differs between the GPUs: at %2, each updated only its own rows, and its other rows stayed old.</source>
        <translation>第 %1 层现在在各 GPU 之间不同：在%2，每块 GPU 只更新了自己的行，其他行仍是旧的。</translation>
    </message>
    <message>
        <source>Layer %1 learns nothing: %2 comes before any backward pass through it.</source>
        <translation>第 %1 层什么也没学到：%2排在它的所有反向传播之前。</translation>
    </message>
    <message>
        <source>The GPUs agree, but not with one GPU: %1 adds up %2, which were already a sum.</source>
        <translation>各 GPU 彼此一致，但与单块 GPU 不同：%1把已经是总和的%2又加了一遍。</translation>
    </message>
    <message>
        <source>Layer %1 learns nothing: no card updates it.</source>
        <translation>第 %1 层什么也没学到：没有卡片更新它。</translation>
    </message>
    <message>
        <source>The result differs from one GPU&apos;s: %1 updates layer %2 a second time.</source>
        <translation>结果与一块 GPU 不同：%1第二次更新了第 %2 层。</translation>
    </message>
    <message numerus="yes">
        <source>The result is right, but it takes %1 and the goal is %2: %3 waits before card(s) %4.</source>
        <translation>
            <numerusform>结果正确，但用时 %1，而目标是 %2：%3 在卡片 %4 之前等待。</numerusform>
        </translation>
    </message>
    <message>
        <source>stage %1</source>
        <translation>阶段 %1</translation>
    </message>
    <message>
        <source>each GPU</source>
        <translation>每块 GPU</translation>
    </message>
    <message>
        <source>The result is right, but it takes %1 and the goal is %2.</source>
        <translation>结果正确，但用时 %1，而目标是 %2。</translation>
    </message>
    <message>
        <source>Time at most %1</source>
        <translation>时间至多 %1</translation>
    </message>
    <message>
        <source>Memory at most %1 numbers</source>
        <translation>显存至多 %1 个数</translation>
    </message>
    <message>
        <source>Activations at most %1 numbers</source>
        <translation>激活值至多 %1 个数</translation>
    </message>
    <message>
        <source>Traffic at most %1 numbers</source>
        <translation>通信量至多 %1 个数</translation>
    </message>
    <message>
        <source>The result is right, but a GPU sends %1 numbers and the goal is %2.</source>
        <translation>结果正确，但一块 GPU 发送了 %1 个数，而目标是 %2。</translation>
    </message>
    <message>
        <source>It works: the new weights and the optimizer state equal one GPU&apos;s.</source>
        <translation>成功了：新权重和优化器状态与一块 GPU 的相同。</translation>
    </message>
    <message>
        <source>It works: the result equals one GPU&apos;s, and every limit is kept.</source>
        <translation>成功了：结果与一块 GPU 的相同，且没有超出任何限制。</translation>
    </message>
    <message>
        <source>Equals one GPU</source>
        <translation>与一块 GPU 相同</translation>
    </message>
    <message>
        <source>It hangs</source>
        <translation>卡住</translation>
    </message>
    <message>
        <source>It differs</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>It stops</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>GPU %1 holds no activations or errors.</source>
        <translation>GPU %1 没有保存激活值或误差。</translation>
    </message>
    <message>
        <source>Forward</source>
        <comment>card</comment>
        <translation>前向</translation>
    </message>
    <message>
        <source>Recompute</source>
        <comment>card</comment>
        <translation>重计算</translation>
    </message>
    <message>
        <source>Compare with targets</source>
        <translation>与目标值比较</translation>
    </message>
    <message>
        <source>Backward</source>
        <comment>card</comment>
        <translation>反向</translation>
    </message>
    <message>
        <source>Backward input</source>
        <translation>反向输入</translation>
    </message>
    <message>
        <source>Backward weights</source>
        <translation>反向权重</translation>
    </message>
    <message>
        <source>Update</source>
        <comment>card</comment>
        <translation>更新</translation>
    </message>
    <message>
        <source>Free activations</source>
        <translation>释放激活值</translation>
    </message>
    <message>
        <source>Free weights</source>
        <translation>释放权重</translation>
    </message>
    <message>
        <source>Free gradients</source>
        <translation>释放梯度</translation>
    </message>
    <message>
        <source>All-reduce gradients</source>
        <translation>All-Reduce 梯度</translation>
    </message>
    <message>
        <source>Reduce-scatter gradients</source>
        <translation>Reduce-Scatter 梯度</translation>
    </message>
    <message>
        <source>All-gather weights</source>
        <translation>All-Gather 权重</translation>
    </message>
    <message>
        <source>All-reduce activations</source>
        <translation>All-Reduce 激活值</translation>
    </message>
    <message>
        <source>All-reduce errors</source>
        <translation>All-Reduce 误差</translation>
    </message>
    <message>
        <source>Send activations</source>
        <translation>发送激活值</translation>
    </message>
    <message>
        <source>Send errors</source>
        <translation>发送误差</translation>
    </message>
    <message>
        <source>Add chunk</source>
        <translation>累加块</translation>
    </message>
    <message>
        <source>Copy chunk</source>
        <translation>复制块</translation>
    </message>
    <message>
        <source>The layer&apos;s weights turn its input into its activations. The input is kept for backward.</source>
        <translation>该层的权重把输入变成激活值。输入会保留给反向传播。</translation>
    </message>
    <message>
        <source>The forward pass runs again, and brings back the layer&apos;s activations.</source>
        <translation>再运行一次前向传播，找回该层的激活值。</translation>
    </message>
    <message>
        <source>The last layer&apos;s activations, less the targets, are the errors that backward starts from.</source>
        <translation>最后一层的激活值减去目标值，就是反向传播起始的误差。</translation>
    </message>
    <message>
        <source>It uses up the layer&apos;s input and the errors at its output, and gives the gradients and the errors for the layer before.</source>
        <translation>它用掉该层的输入和输出处的误差，给出梯度以及前一层的误差。</translation>
    </message>
    <message>
        <source>Half of a backward pass: only the errors for the layer before.</source>
        <translation>反向传播的一半：只算前一层的误差。</translation>
    </message>
    <message>
        <source>The other half of a backward pass: only the gradients. It frees the layer&apos;s input and errors.</source>
        <translation>反向传播的另一半：只算梯度。它会释放该层的输入和误差。</translation>
    </message>
    <message>
        <source>The gradients are added to the optimizer state, and the weights move. A GPU updates only the rows whose state it keeps.</source>
        <translation>梯度加到优化器状态上，权重随之移动。GPU 只更新它保存了状态的那些行。</translation>
    </message>
    <message>
        <source>The activations that this layer gave are thrown away.</source>
        <translation>丢弃这一层给出的激活值。</translation>
    </message>
    <message>
        <source>Each GPU keeps only its own rows of the layer&apos;s weights.</source>
        <translation>每块 GPU 只保留该层权重中自己的行。</translation>
    </message>
    <message>
        <source>Each GPU keeps only its own rows of the layer&apos;s gradients.</source>
        <translation>每块 GPU 只保留该层梯度中自己的行。</translation>
    </message>
    <message>
        <source>Every replica gets the sum of all replicas&apos; gradients.</source>
        <translation>每个副本得到所有副本梯度的总和。</translation>
    </message>
    <message>
        <source>Each replica gets the sum of the gradients for its own rows only. That is half of an all-reduce&apos;s traffic.</source>
        <translation>每个副本只得到自己那些行的梯度总和。通信量是 All-Reduce 的一半。</translation>
    </message>
    <message>
        <source>Each replica gives its own rows of the weights to all the others.</source>
        <translation>每个副本把自己的权重行交给其他所有副本。</translation>
    </message>
    <message>
        <source>The GPUs that share a layer add up what its forward pass gave them.</source>
        <translation>分担同一层的 GPU 把该层前向给出的结果加起来。</translation>
    </message>
    <message>
        <source>The GPUs that share a layer add up the errors that its backward pass gave them.</source>
        <translation>分担同一层的 GPU 把该层反向给出的误差加起来。</translation>
    </message>
    <message>
        <source>The activations go to the next stage, whose forward pass waits for them.</source>
        <translation>激活值发往下一个阶段，那里的前向传播在等它们。</translation>
    </message>
    <message>
        <source>The errors go to the stage before, whose backward pass waits for them.</source>
        <translation>误差发往前一个阶段，那里的反向传播在等它们。</translation>
    </message>
    <message>
        <source>Each GPU r sends this chunk of its gradients to GPU r + 1, which adds it to its own.</source>
        <translation>每块 GPU r 把梯度的这一块发给 GPU r + 1，后者把它加到自己的块上。</translation>
    </message>
    <message>
        <source>Each GPU r sends this chunk of its gradients to GPU r + 1, where it replaces the one that was there.</source>
        <translation>每块 GPU r 把梯度的这一块发给 GPU r + 1，替换那里原有的块。</translation>
    </message>
    <message>
        <source>%1 layer %2</source>
        <translation>%1第 %2 层</translation>
    </message>
    <message>
        <source>card %1 of stage %2</source>
        <translation>阶段 %2 的卡片 %1</translation>
    </message>
    <message>
        <source>card %1</source>
        <translation>卡片 %1</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>已开始</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>未尝试</translation>
    </message>
    <message>
        <source>Solved after seeing the solution</source>
        <translation>看过解法后解出</translation>
    </message>
    <message numerus="yes">
        <source>Solved with %Ln hint(s)</source>
        <translation>
            <numerusform>用 %Ln 条提示解出</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>List the puzzles. With --json, their hints and solutions come too.</source>
        <translation>列出谜题。加上 --json 还会给出提示和解法。</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>已满足</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>未满足</translation>
    </message>
    <message>
        <source>give either --list or a puzzle.</source>
        <translation>请给出 --list 或一道谜题，二者选一。</translation>
    </message>
    <message>
        <source>Run your own program for a puzzle, or without a file, print one to start from.</source>
        <translation>运行你为谜题写的程序；不给文件时，输出一个起始程序。</translation>
    </message>
    <message>
        <source>DP times the micro-batches can be at most %1.</source>
        <translation>DP 乘以微批次数最多为 %1。</translation>
    </message>
    <message>
        <source>&quot;data&quot; must be a PNG or JPEG file in Base64.</source>
        <translation>“data”必须是 Base64 编码的 PNG 或 JPEG 文件。</translation>
    </message>
    <message>
        <source>slide %1</source>
        <translation>幻灯片 %1</translation>
    </message>
    <message>
        <source>its pictures take more than %1 together.</source>
        <translation>其中的图片合计超过 %1。</translation>
    </message>
    <message>
        <source>%1, over %2,</source>
        <translation>%1，除以 %2，</translation>
    </message>
    <message>
        <source>to the power of %1</source>
        <translation>的 %1 次方</translation>
    </message>
    <message>
        <source>a picture has to be a PNG or JPEG file of up to %1 pixels each way.</source>
        <translation>图片必须是每边不超过 %1 像素的 PNG 或 JPEG 文件。</translation>
    </message>
    <message>
        <source>Slide %1</source>
        <translation>幻灯片 %1</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>The figure as text</source>
        <translation>图的文字版</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>All on one page</source>
        <translation>全部显示在一页</translation>
    </message>
    <message>
        <source>Right and Left turn the pages.</source>
        <translation>用左右箭头翻页。</translation>
    </message>
    <message>
        <source>There are no slides to export. Name a workspace or a lesson, or add --lecture.</source>
        <translation>没有可导出的幻灯片。请指定工作区或课程，或加上 --lecture。</translation>
    </message>
    <message>
        <source>a file that ends in .pdf or .html</source>
        <translation>以 .pdf 或 .html 结尾的文件</translation>
    </message>
    <message>
        <source>Start presenting, from the first slide.</source>
        <translation>从第一张幻灯片开始演示。</translation>
    </message>
    <message>
        <source>Open the lecture that ships with Shardwise.</source>
        <translation>打开 Shardwise 自带的讲座。</translation>
    </message>
    <message>
        <source>Save the slides of the workspace, the lesson or the lecture, and exit.</source>
        <translation>保存工作区、课程或讲座的幻灯片，然后退出。</translation>
    </message>
    <message>
        <source>Put the notes into the exported slides.</source>
        <translation>在导出的幻灯片中包含备注。</translation>
    </message>
    <message>
        <source>Give either --lecture or a file.</source>
        <translation>--lecture 和文件只能给出一个。</translation>
    </message>
    <message>
        <source>a choice needs at least two options.</source>
        <translation>选择题至少需要两个选项。</translation>
    </message>
    <message>
        <source>Puzzle: %1</source>
        <translation>谜题：%1</translation>
    </message>
    <message>
        <source>this is not an assignment.</source>
        <translation>这不是作业文件。</translation>
    </message>
    <message>
        <source>question %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>an earlier question has the same &quot;id&quot;.</source>
        <translation>前面有一道题的 &quot;id&quot; 与此相同。</translation>
    </message>
    <message>
        <source>A line of the program cannot be read.</source>
        <translation>程序中有一行无法识别。</translation>
    </message>
    <message>
        <source>The program does not run to its end.</source>
        <translation>程序没有运行到结束。</translation>
    </message>
    <message>
        <source>A goal is not met: %1.</source>
        <translation>有一个目标未达成：%1。</translation>
    </message>
    <message>
        <source>There is no answer.</source>
        <translation>没有作答。</translation>
    </message>
    <message>
        <source>The choice was “%1”.</source>
        <translation>所选的是“%1”。</translation>
    </message>
    <message>
        <source>The number is in %1, not in %2.</source>
        <translation>这个数的单位是 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>The answer is not a number of the kind that was asked for.</source>
        <translation>答案不是所要求的那种数。</translation>
    </message>
    <message>
        <source>it is for another assignment with the same title.</source>
        <translation>它属于另一份同名的作业。</translation>
    </message>
    <message>
        <source>it is for “%1”, not for this assignment.</source>
        <translation>它属于“%1”，而不是这份作业。</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>this page has no answers. Its own button saves them.</source>
        <translation>这个网页没有答案。要用网页上的按钮保存答案。</translation>
    </message>
    <message>
        <source>its name or its time cannot be read.</source>
        <translation>无法读取其中的姓名或时间。</translation>
    </message>
    <message>
        <source>Name or id</source>
        <translation>姓名或学号</translation>
    </message>
    <message>
        <source>it cannot be empty.</source>
        <translation>不能为空。</translation>
    </message>
    <message>
        <source>it can have at most %1 characters.</source>
        <translation>最多 %1 个字符。</translation>
    </message>
    <message>
        <source>this is not a hand-in.</source>
        <translation>这不是答卷。</translation>
    </message>
    <message>
        <source>the file is incomplete, so its answers cannot be read.</source>
        <translation>文件不完整，无法读取其中的答案。</translation>
    </message>
    <message>
        <source>the file is damaged, so its answers cannot be read.</source>
        <translation>文件已损坏，无法读取其中的答案。</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>你的答案：%1</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>It runs at DP %1, TP %2 and PP %3. Layers: %4. Micro-batches: %5.</source>
        <translation>它以 DP %1、TP %2 和 PP %3 运行。层数：%4。微批次数：%5。</translation>
    </message>
    <message>
        <source>These are the cards that you may use:</source>
        <translation>你可以使用这些卡片：</translation>
    </message>
    <message>
        <source>Your program, with a card on each line</source>
        <translation>你的程序，每行一张卡片</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Your answer, in %1</source>
        <translation>你的答案，单位为 %1</translation>
    </message>
    <message>
        <source>The button at the end saves this page with your answers. Hand in that file, or open it later to go on.</source>
        <translation>末尾的按钮会把本页连同你的答案一起保存。请提交那个文件，也可以以后打开它继续作答。</translation>
    </message>
    <message>
        <source>Save the hand-in</source>
        <translation>保存答卷</translation>
    </message>
    <message>
        <source>Feedback on %1</source>
        <translation>%1 的反馈</translation>
    </message>
    <message>
        <source>this is an archive. Unpack it first.</source>
        <translation>这是压缩包。请先解压。</translation>
    </message>
    <message>
        <source>this is an assignment, not a hand-in.</source>
        <translation>这是作业文件，不是答卷。</translation>
    </message>
    <message>
        <source>there are more than %1 files. Choose the folder of the hand-ins alone.</source>
        <translation>文件超过 %1 个。请只选择答卷所在的文件夹。</translation>
    </message>
    <message>
        <source>Files that count: %1 of %2.</source>
        <translation>%2 个文件中计入 %1 个。</translation>
    </message>
    <message>
        <source>The median is %1 of %2.</source>
        <translation>中位数是 %1 分，共 %2 分。</translation>
    </message>
    <message>
        <source>Question %1 was missed most.</source>
        <translation>第 %1 题错得最多。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln student(s): %1</source>
        <translation>
            <numerusform>%Ln 名学生：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>No known slip gives their answer.</source>
        <translation>已知的错误都得不出这个答案。</translation>
    </message>
    <message>
        <source>Nobody missed it.</source>
        <translation>没有人答错。</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>Not right.</source>
        <translation>不对。</translation>
    </message>
    <message>
        <source>The answer is: %1</source>
        <translation>答案是：%1</translation>
    </message>
    <message>
        <source>feedback</source>
        <translation>反馈</translation>
    </message>
    <message>
        <source>The size of the training state</source>
        <translation>训练状态的大小</translation>
    </message>
    <message>
        <source>The largest model that fits a GPU</source>
        <translation>一块 GPU 能容纳的最大模型</translation>
    </message>
    <message>
        <source>The size of the activations</source>
        <translation>激活值的大小</translation>
    </message>
    <message>
        <source>The activations under full recompute</source>
        <translation>完全重计算时的激活值</translation>
    </message>
    <message>
        <source>The time of an all-reduce</source>
        <translation>一次 all-reduce 的时间</translation>
    </message>
    <message>
        <source>The traffic of an all-gather</source>
        <translation>一次 all-gather 的通信量</translation>
    </message>
    <message>
        <source>The tokens that hide an all-reduce</source>
        <translation>掩盖 all-reduce 所需的 token 数</translation>
    </message>
    <message>
        <source>The wait after the backward pass</source>
        <translation>反向传播之后的等待</translation>
    </message>
    <message>
        <source>The memory of a GPU under ZeRO</source>
        <translation>ZeRO 下一块 GPU 的显存</translation>
    </message>
    <message>
        <source>The traffic of a GPU under ZeRO</source>
        <translation>ZeRO 下一块 GPU 的通信量</translation>
    </message>
    <message>
        <source>The traffic of a GPU under TP</source>
        <translation>TP 下一块 GPU 的通信量</translation>
    </message>
    <message>
        <source>What sequence parallelism saves</source>
        <translation>序列并行省下多少</translation>
    </message>
    <message>
        <source>The bubble&apos;s share of a step</source>
        <translation>气泡在一步中的占比</translation>
    </message>
    <message>
        <source>The micro-batches for a given bubble</source>
        <translation>给定气泡所需的微批次数</translation>
    </message>
    <message>
        <source>The traffic of ring attention</source>
        <translation>环形注意力的通信量</translation>
    </message>
    <message>
        <source>The busiest GPU of ring attention</source>
        <translation>环形注意力中最忙的 GPU</translation>
    </message>
    <message>
        <source>The traffic to the experts</source>
        <translation>发往专家的通信量</translation>
    </message>
    <message>
        <source>The weights of a LoRA adapter</source>
        <translation>LoRA 适配器的权重数</translation>
    </message>
    <message>
        <source>The memory of QLoRA</source>
        <translation>QLoRA 的显存</translation>
    </message>
    <message>
        <source>The wait for the busiest expert</source>
        <translation>等待最忙的专家</translation>
    </message>
    <message>
        <source>Only the weights are counted.</source>
        <translation>只算了权重。</translation>
    </message>
    <message>
        <source>The optimizer&apos;s state is left out.</source>
        <translation>漏掉了优化器状态。</translation>
    </message>
    <message>
        <source>Only one layer is counted.</source>
        <translation>只算了一层。</translation>
    </message>
    <message>
        <source>A number is counted as 1 byte, not 2.</source>
        <translation>把一个数算成了 1 字节，而不是 2 字节。</translation>
    </message>
    <message>
        <source>The factor (n − 1) ÷ n is left out.</source>
        <translation>漏掉了系数 (n − 1) ÷ n。</translation>
    </message>
    <message>
        <source>The reduce-scatter is counted, but not the all-gather.</source>
        <translation>算了 reduce-scatter，却没算 all-gather。</translation>
    </message>
    <message>
        <source>Only the GPU&apos;s own piece is counted, not those that it passes on.</source>
        <translation>只算了 GPU 自己的那一块，没算它转发的。</translation>
    </message>
    <message>
        <source>The backward pass is not taken off.</source>
        <translation>没有减去反向传播的时间。</translation>
    </message>
    <message>
        <source>The state is shared out as in another ZeRO stage.</source>
        <translation>状态是按另一个 ZeRO 阶段分摊的。</translation>
    </message>
    <message>
        <source>The all-gather of the backward pass is left out.</source>
        <translation>漏掉了反向传播的 all-gather。</translation>
    </message>
    <message>
        <source>A second all-gather is counted, which only ZeRO-3 has.</source>
        <translation>多算了一次 all-gather，只有 ZeRO-3 才有它。</translation>
    </message>
    <message>
        <source>That is what a GPU keeps, not what it saves.</source>
        <translation>那是 GPU 保留的量，不是省下的量。</translation>
    </message>
    <message>
        <source>The idle time is divided by the work, not by the whole step.</source>
        <translation>空闲时间除以了工作时间，而不是整步时间。</translation>
    </message>
    <message>
        <source>A stage is counted as idle for one beat too many.</source>
        <translation>阶段的空闲多算了一拍。</translation>
    </message>
    <message>
        <source>The whole sequence is sent, not one GPU&apos;s part of it.</source>
        <translation>发送的算成了整个序列，而不是一块 GPU 的那部分。</translation>
    </message>
    <message>
        <source>All the rounds are counted, not one.</source>
        <translation>算了所有轮次，而不是一轮。</translation>
    </message>
    <message>
        <source>A token is also scored against later ones.</source>
        <translation>token 还与后面的 token 算了分数。</translation>
    </message>
    <message>
        <source>A token&apos;s score against itself is left out.</source>
        <translation>漏掉了 token 与自身的分数。</translation>
    </message>
    <message>
        <source>Each token is sent to only one expert.</source>
        <translation>每个 token 只发给了一个专家。</translation>
    </message>
    <message>
        <source>The busiest GPU is counted as waiting too.</source>
        <translation>把最忙的 GPU 也算成了在等待。</translation>
    </message>
    <message>
        <source>Only one of the two matrices is counted.</source>
        <translation>两个矩阵只算了一个。</translation>
    </message>
    <message>
        <source>The adapters are left out.</source>
        <translation>漏掉了适配器。</translation>
    </message>
    <message>
        <source>The frozen weights are counted at 16 bits, not 4.</source>
        <translation>冻结的权重按 16 位算了，而不是 4 位。</translation>
    </message>
    <message>
        <source>The NVLink groups of a node</source>
        <translation>节点的 NVLink 组</translation>
    </message>
    <message>
        <source>The largest TP of a node</source>
        <translation>节点上最大的 TP</translation>
    </message>
    <message>
        <source>The memory of a GPU under TP and PP</source>
        <translation>TP 和 PP 下一块 GPU 的显存</translation>
    </message>
    <message>
        <source>The link between the sockets</source>
        <translation>CPU 插槽之间的链路</translation>
    </message>
    <message>
        <source>The layout that the sizing steps reach</source>
        <translation>估算步骤得出的并行方案</translation>
    </message>
    <message>
        <source>Goals: %1.</source>
        <translation>目标：%1。</translation>
    </message>
    <message>
        <source>Give up to %1 options of up to %2 characters.</source>
        <translation>最多给出 %1 个选项，每个不超过 %2 个字符。</translation>
    </message>
    <message>
        <source>Type a number from 0 to %1.</source>
        <translation>请输入 0 到 %1 之间的数。</translation>
    </message>
    <message>
        <source>This is %1 characters, and the limit is %2.</source>
        <translation>这里有 %1 个字符，上限是 %2。</translation>
    </message>
    <message>
        <source>Write the question.</source>
        <translation>请写出题目。</translation>
    </message>
    <message>
        <source>Give a second option, or none.</source>
        <translation>请再给一个选项，或者不给选项。</translation>
    </message>
    <message>
        <source>Choose the right option.</source>
        <translation>请选出正确选项。</translation>
    </message>
    <message>
        <source>Give the answer.</source>
        <translation>请给出答案。</translation>
    </message>
    <message>
        <source>With csv, print a row for each student.</source>
        <translation>用 csv 时，每名学生输出一行。</translation>
    </message>
    <message>
        <source>Write a page of feedback for each student into this folder.</source>
        <translation>在此文件夹中为每名学生写一页反馈。</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Questions, most missed first</source>
        <translation>题目，错得最多的在前</translation>
    </message>
    <message>
        <source>Missed by %1.</source>
        <translation>%1 人答错。</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>未计入</translation>
    </message>
    <message>
        <source>give the hand-ins, or their folder, after the assignment.</source>
        <translation>请在作业之后给出答卷或其文件夹。</translation>
    </message>
    <message>
        <source>this is the students&apos; copy. Marking needs the teacher&apos;s.</source>
        <translation>这是学生版。批改需要教师版。</translation>
    </message>
    <message>
        <source>Mark a class&apos;s hand-ins against the teacher&apos;s copy of an assignment.</source>
        <translation>对照作业的教师版批改全班的答卷。</translation>
    </message>
    <message>
        <source>another hand-in of %1 has the same time, and counts: %2.</source>
        <translation>%1 的另一份答卷时间相同，以那份为准：%2。</translation>
    </message>
    <message>
        <source>a later hand-in of %1 counts: %2.</source>
        <translation>以 %1 较晚的答卷为准：%2。</translation>
    </message>
    <message>
        <source>it has more than %1 values.</source>
        <translation>其中的值超过 %1 个。</translation>
    </message>
    <message>
        <source>this is not valid %1 (%2).</source>
        <translation>这不是有效的 %1（%2）。</translation>
    </message>
    <message>
        <source>its sections are nested too deeply.</source>
        <translation>各节嵌套过深。</translation>
    </message>
    <message>
        <source>The model of the flags</source>
        <translation>参数所描述的模型</translation>
    </message>
    <message>
        <source>%1 is a config of the same kind. Give the files of one run.</source>
        <translation>%1 是同一类配置。请只给出一次运行的文件。</translation>
    </message>
    <message>
        <source>a run can have at most %1 files.</source>
        <translation>一次运行最多 %1 个文件。</translation>
    </message>
    <message>
        <source>Fuse the loss.</source>
        <translation>融合损失函数。</translation>
    </message>
    <message>
        <source>Compute the loss in chunks, which needs the package liger-kernel.</source>
        <translation>分块计算损失，这需要 liger-kernel 包。</translation>
    </message>
    <message>
        <source>Take micro-batches of %1, and accumulate more of them.</source>
        <translation>把微批次改为 %1，并累积更多次。</translation>
    </message>
    <message>
        <source>Shard with ZeRO-%1.</source>
        <translation>用 ZeRO-%1 分片。</translation>
    </message>
    <message>
        <source>Recompute the activations.</source>
        <translation>重计算激活值。</translation>
    </message>
    <message>
        <source>Keep Adam&apos;s state in 8 bits, which needs the package bitsandbytes.</source>
        <translation>用 8 位保存 Adam 的状态，这需要 bitsandbytes 包。</translation>
    </message>
    <message>
        <source>Offload to the host, which takes %1 of its RAM.</source>
        <translation>卸载到主机，这要占用 %1 内存。</translation>
    </message>
    <message>
        <source>Train LoRA adapters, and not all the weights.</source>
        <translation>训练 LoRA 适配器，而不是全部权重。</translation>
    </message>
    <message>
        <source>Train QLoRA adapters on weights of 4 bits.</source>
        <translation>在 4 位权重上训练 QLoRA 适配器。</translation>
    </message>
    <message>
        <source>Shorten the sequences to %1 tokens. Longer examples lose their ends.</source>
        <translation>把序列缩短到 %1 个 token。更长的样本会被截尾。</translation>
    </message>
    <message>
        <source>a network that is slower than is usual for this GPU, or NCCL falling back on TCP</source>
        <translation>网络比这种 GPU 通常配备的慢，或 NCCL 退回到了 TCP</translation>
    </message>
    <message>
        <source>GPUs without the fast links that are usual for their type</source>
        <translation>GPU 缺少该型号通常具备的高速链路</translation>
    </message>
    <message>
        <source>too few CPU cores for the offload</source>
        <translation>用于卸载的 CPU 核心太少</translation>
    </message>
    <message>
        <source>memory so full that PyTorch keeps freeing its cache</source>
        <translation>显存太满，PyTorch 不断释放缓存</translation>
    </message>
    <message>
        <source>Look for %1.</source>
        <translation>请排查：%1。</translation>
    </message>
    <message>
        <source>a data loader that falls behind</source>
        <translation>数据加载跟不上</translation>
    </message>
    <message>
        <source>It was still making the optimizer&apos;s state, so that may not be enough.</source>
        <translation>当时还在创建优化器状态，所以这样做可能还不够。</translation>
    </message>
    <message>
        <source>The %1 has %2, so the log is from another type of GPU.</source>
        <translation>%1 有 %2，所以这份日志来自另一种 GPU。</translation>
    </message>
    <message>
        <source>A step took %1, and the likely range is %2 to %3.</source>
        <translation>一步用了 %1，可能的范围是 %2 到 %3。</translation>
    </message>
    <message>
        <source>That is slow.</source>
        <translation>这偏慢。</translation>
    </message>
    <message>
        <source>That is normal.</source>
        <translation>这很正常。</translation>
    </message>
    <message>
        <source>the model&apos;s vision tower</source>
        <translation>模型的视觉部分</translation>
    </message>
    <message>
        <source>the checkpoint&apos;s own quantisation</source>
        <translation>检查点自带的量化</translation>
    </message>
    <message>
        <source>Run on %1, with a global batch of %2.</source>
        <translation>在 %1 上运行，全局批次为 %2。</translation>
    </message>
    <message>
        <source>Move to the %1.</source>
        <translation>改用 %1。</translation>
    </message>
    <message>
        <source>add to %1</source>
        <translation>添加到 %1</translation>
    </message>
    <message>
        <source>add to %1, under %2</source>
        <translation>添加到 %1 的 %2 之下</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>the default of %1</source>
        <translation>%1 的默认值</translation>
    </message>
    <message>
        <source>worked out</source>
        <translation>推算得出</translation>
    </message>
    <message>
        <source>you</source>
        <translation>你</translation>
    </message>
    <message>
        <source>this script is too long or too deeply nested to follow.</source>
        <translation>这个脚本太长或嵌套过深，无法解析。</translation>
    </message>
    <message>
        <source>The time of a step that you have measured, to see whether it is normal.</source>
        <translation>你测得的一步的时间，用来判断是否正常。</translation>
    </message>
    <message>
        <source>There is no sure verdict, since the estimate leaves out %1.</source>
        <translation>无法给出确定的结论，因为估算没有计入 %1。</translation>
    </message>
    <message>
        <source>The command names a config that is not among the files. Add it.</source>
        <translation>命令提到的一个配置不在这些文件中。请把它加上。</translation>
    </message>
    <message>
        <source>For an estimate, give what the files do not say: %1.</source>
        <translation>要得到估算，请给出文件中没有的信息：%1。</translation>
    </message>
    <message>
        <source>Without that, the fullest GPU would need %1 of %2.</source>
        <translation>不计这些，最满的 GPU 需要 %2 中的 %1。</translation>
    </message>
    <message>
        <source>A step takes about %1.</source>
        <translation>一步约需 %1。</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>读到的内容</translation>
    </message>
    <message>
        <source>Read your own configs, scripts and logs: why the run failed, and what to change.</source>
        <translation>读取你自己的配置、脚本和日志：运行为何失败，该改什么。</translation>
    </message>
    <message>
        <source>A type of GPU, with your price for an hour of one. Give it once for each type.</source>
        <translation>一种 GPU 及其每卡每小时的价格。每种给出一次。</translation>
    </message>
    <message>
        <source>The hours within which the run has to finish.</source>
        <translation>运行必须在多少小时内完成。</translation>
    </message>
    <message>
        <source>The most GPUs that you can rent. %1 by default.</source>
        <translation>你最多能租多少块 GPU。默认为 %1。</translation>
    </message>
    <message>
        <source>give at most %1.</source>
        <translation>最多给出 %1 个。</translation>
    </message>
    <message>
        <source>give a price for every type, or for none.</source>
        <translation>请为每种型号都给出价格，或者都不给。</translation>
    </message>
    <message>
        <source>No count has room</source>
        <translation>任何数量都放不下</translation>
    </message>
    <message>
        <source>a tight fit</source>
        <translation>勉强放得下</translation>
    </message>
    <message>
        <source>At the slow end of the likely range it takes %1, and misses the deadline.</source>
        <translation>按可能范围中较慢的一端，需要 %1，会错过期限。</translation>
    </message>
    <message>
        <source>At the slow end of the likely range it takes %1.</source>
        <translation>按可能范围中较慢的一端，需要 %1。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>%1 on %2 tokens</source>
        <translation>%1，训练 %2 个 token</translation>
    </message>
    <message>
        <source>Find the type and count of GPUs that is cheapest and in time, at your prices.</source>
        <translation>按你的价格，找出最便宜且来得及的 GPU 型号和数量。</translation>
    </message>
    <message>
        <source>%1, in place of what the files say.</source>
        <translation>%1，取代文件中的值。</translation>
    </message>
    <message>
        <source>how %1 differs from Transformers</source>
        <translation>%1 与 Transformers 的差别</translation>
    </message>
    <message>
        <source>the launch files do not train with DPO. Give this layout&apos;s settings to TRL&apos;s DPOTrainer.</source>
        <translation>启动文件不支持 DPO 训练。请把此方案的设置交给 TRL 的 DPOTrainer。</translation>
    </message>
    <message>
        <source>the launch files pad their examples, and do not pack them.</source>
        <translation>启动文件会填充样本，而不会打包。</translation>
    </message>
    <message>
        <source>%1 has no DPO. TRL has it, on Transformers or DeepSpeed.</source>
        <translation>%1 没有 DPO。TRL 有，可用于 Transformers 或 DeepSpeed。</translation>
    </message>
    <message>
        <source>give the one function that builds the job&apos;s whole Trainer.Config.</source>
        <translation>请只给出构建该任务完整 Trainer.Config 的那一个函数。</translation>
    </message>
    <message>
        <source>Measured step</source>
        <translation>实测单步</translation>
    </message>
    <message>
        <source>Or a GPU&apos;s rate</source>
        <translation>或单卡速率</translation>
    </message>
    <message>
        <source>The tokens that each GPU trains on in a second, to see whether that is normal.</source>
        <translation>每块 GPU 每秒训练的 token 数，用来判断是否正常。</translation>
    </message>
    <message>
        <source>tokens/s</source>
        <translation>token/秒</translation>
    </message>
    <message>
        <source>It probably ran out of memory on the logits</source>
        <translation>很可能是 logits 耗尽了内存</translation>
    </message>
    <message>
        <source>It ran out of memory on the logits</source>
        <translation>Logits 耗尽了内存</translation>
    </message>
    <message>
        <source>That is exactly %1 tokens × %2 entries × %3 bytes.</source>
        <translation>这正好是 %1 个 token × %2 项 × %3 字节。</translation>
    </message>
    <message>
        <source>The traceback ends in the loss.</source>
        <translation>回溯止于损失计算。</translation>
    </message>
    <message>
        <source>It probably ran out of memory at the optimizer&apos;s first step</source>
        <translation>很可能是在优化器的第一步耗尽了内存</translation>
    </message>
    <message>
        <source>The traceback ends in the optimizer.</source>
        <translation>回溯止于优化器。</translation>
    </message>
    <message>
        <source>Adam makes its state only then, so the first passes still fit.</source>
        <translation>Adam 到那时才创建状态，所以最初的传播还放得下。</translation>
    </message>
    <message>
        <source>The run probably needs more than the GPU has</source>
        <translation>此运行所需的内存很可能超过了 GPU 的容量</translation>
    </message>
    <message>
        <source>By the estimate they are the largest part, at %1.</source>
        <translation>按估算，这是最大的一部分，有 %1。</translation>
    </message>
    <message>
        <source>It probably ran out of memory on the activations</source>
        <translation>很可能是激活值耗尽了内存</translation>
    </message>
    <message>
        <source>The layers keep them for the backward pass, so they grow with the tokens of a micro-batch.</source>
        <translation>各层为反向传播保留它们，所以它们随微批次的 token 数增长。</translation>
    </message>
    <message>
        <source>It probably ran out of memory on the model&apos;s state</source>
        <translation>很可能是模型状态耗尽了内存</translation>
    </message>
    <message>
        <source>The state is the weights, the gradients and the optimizer&apos;s numbers. No smaller batch shrinks it.</source>
        <translation>状态包括权重、梯度和优化器的数值。减小批次不会让它变小。</translation>
    </message>
    <message>
        <source>Another process probably took the memory</source>
        <translation>很可能是别的进程占用了内存</translation>
    </message>
    <message>
        <source>Other processes held %1.</source>
        <translation>其他进程占用了 %1。</translation>
    </message>
    <message>
        <source>Look for them with nvidia-smi, and end them or choose a free GPU.</source>
        <translation>请用 nvidia-smi 找出它们，然后结束它们或换一块空闲的 GPU。</translation>
    </message>
    <message>
        <source>The memory was probably fragmented</source>
        <translation>内存很可能碎片化了</translation>
    </message>
    <message>
        <source>Another %1 was reserved but unused.</source>
        <translation>另有 %1 已预留但未使用。</translation>
    </message>
    <message>
        <source>That was in pieces too small for the request. Set PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True.</source>
        <translation>这些碎片都比请求的小。请设置 PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True。</translation>
    </message>
    <message>
        <source>While PyTorch held %1 of %2 (%3), it asked for %4.</source>
        <translation>PyTorch 已占用 %2 中的 %1（%3），这时又请求了 %4。</translation>
    </message>
    <message>
        <source>That is quick.</source>
        <translation>这很快。</translation>
    </message>
    <message>
        <source>If your examples are shorter than the sequence, give their typical length.</source>
        <translation>如果样本比序列短，请给出典型长度。</translation>
    </message>
    <message>
        <source>as fast</source>
        <translation>速度不变</translation>
    </message>
    <message>
        <source>%1 times as fast</source>
        <translation>速度是原来的 %1 倍</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>快 %1</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>慢 %1</translation>
    </message>
    <message>
        <source>It then needs %1 of %2, and is %3.</source>
        <translation>届时需要 %2 中的 %1，%3。</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>键 %1</translation>
    </message>
    <message>
        <source>Next token</source>
        <translation>下一个 token</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>训练目标</translation>
    </message>
    <message>
        <source>Predict the next token, or learn from pairs with DPO, whose batches count pairs. sft by default.</source>
        <translation>预测下一个 token，或用 DPO 从成对样本中学习（批次按对计数）。默认为 sft。</translation>
    </message>
    <message>
        <source>None, or run before</source>
        <translation>无，或预先运行</translation>
    </message>
    <message>
        <source>Runs in each step</source>
        <translation>每步都运行</translation>
    </message>
    <message>
        <source>DPO&apos;s reference model</source>
        <translation>DPO 的参考模型</translation>
    </message>
    <message>
        <source>Whether DPO runs its reference model in each step. on by default.</source>
        <translation>DPO 是否每步都运行参考模型。默认为 on。</translation>
    </message>
    <message>
        <source>Typical example</source>
        <translation>典型样本</translation>
    </message>
    <message>
        <source>The mean tokens of an example. Time follows it, and memory the full sequence.</source>
        <translation>样本的平均 token 数。时间按它计算，内存按完整序列计算。</translation>
    </message>
    <message>
        <source>Padded</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>打包</translation>
    </message>
    <message>
        <source>Short examples</source>
        <translation>短样本</translation>
    </message>
    <message>
        <source>Whether short examples are padded, or packed into full sequences. padded by default.</source>
        <translation>短样本是填充，还是打包成完整序列。默认为 padded。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>The examples of your data, in place of the run&apos;s tokens.</source>
        <translation>数据中的样本数，用来代替整个运行的 token 数。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>The passes over those examples. 1 by default.</source>
        <translation>遍历这些样本的次数。默认为 1。</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>期限</translation>
    </message>
    <message>
        <source>Optional: the hours within which the run has to finish. 3d means three days.</source>
        <translation>可选：运行必须在多少小时内完成。3d 表示三天。</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>最多</translation>
    </message>
    <message>
        <source>The most GPUs that you can rent.</source>
        <translation>您最多能租用的 GPU 数。</translation>
    </message>
    <message>
        <source>offer %1</source>
        <translation>报价 %1</translation>
    </message>
    <message>
        <source>its page has nothing to show.</source>
        <translation>它的页面没有可显示的内容。</translation>
    </message>
    <message>
        <source>measurement %1</source>
        <translation>实测值 %1</translation>
    </message>
    <message>
        <source>examples shorter than the sequence</source>
        <translation>比序列短的样本</translation>
    </message>
    <message>
        <source>time × %1</source>
        <translation>时间 × %1</translation>
    </message>
    <message>
        <source>%1 more memory</source>
        <translation>内存多 %1</translation>
    </message>
    <message>
        <source>activations and buffers × %1</source>
        <translation>激活值和缓冲区 × %1</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>没有变化</translation>
    </message>
    <message>
        <source>Corrected by your measured run: %1.</source>
        <translation>已按您的实测运行校正：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) at a time</source>
        <translation>
            <numerusform>每次 %Ln 对</numerusform>
        </translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>已实测</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) of sequences of %1 tokens</source>
        <translation>
            <numerusform>%Ln 对序列，每条 %1 个 token</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, packed with examples of about %2</source>
        <translation>%1，由约 %2 个 token 的样本打包而成</translation>
    </message>
    <message>
        <source>%1 at most, and typically %2</source>
        <translation>%1（上限），通常为 %2</translation>
    </message>
    <message>
        <source>%1 × (%2 all-gathers of weights × %3 + a reduce-scatter of gradients, %4)</source>
        <translation>%1 ×（%2 次权重 All-Gather × %3 + 一次梯度 Reduce-Scatter，%4）</translation>
    </message>
    <message>
        <source>All of it × %1, as you measured.</source>
        <translation>全部 × %1，依据您的实测。</translation>
    </message>
    <message>
        <source>That is %1, which your measured run corrects.</source>
        <translation>合计 %1，再按您的实测运行校正。</translation>
    </message>
    <message>
        <source>Allow more GPUs, or make the job smaller.</source>
        <translation>请允许更多 GPU，或缩小任务。</translation>
    </message>
    <message>
        <source>%1 GPU-hours</source>
        <translation>%1 GPU 小时</translation>
    </message>
    <message>
        <source>No type has room on up to %1</source>
        <translation>在最多 %1 上，没有哪种类型放得下</translation>
    </message>
    <message>
        <source>The fewest GPU-hours are those of %1</source>
        <translation>GPU 小时最少的是 %1</translation>
    </message>
    <message>
        <source>The cheapest is %1</source>
        <translation>最便宜的是 %1</translation>
    </message>
    <message>
        <source>It takes about %1, for %2.</source>
        <translation>大约需要 %1，%2。</translation>
    </message>
    <message>
        <source>Half as many have no room.</source>
        <translation>数量减半就放不下。</translation>
    </message>
    <message>
        <source>Each type has a curve, on which each step to the left has more GPUs. Lower left is better.</source>
        <translation>每种类型一条曲线，越靠左 GPU 越多。越靠左下越好。</translation>
    </message>
    <message>
        <source>%1: %2, for %3.</source>
        <translation>%1：%2，%3。</translation>
    </message>
    <message>
        <source>Your deadline</source>
        <translation>您的期限</translation>
    </message>
    <message>
        <source>GPU count</source>
        <translation>GPU 数量</translation>
    </message>
    <message>
        <source>Accumulation</source>
        <translation>梯度累积</translation>
    </message>
    <message>
        <source>Peak in GiB</source>
        <translation>峰值（GiB）</translation>
    </message>
    <message>
        <source>Tokens/s of a GPU</source>
        <translation>单卡 token/秒</translation>
    </message>
    <message>
        <source>These settings do not go together</source>
        <translation>这些设置互不相容</translation>
    </message>
    <message>
        <source>Tell what your files do not say</source>
        <translation>请补充文件中没有的信息</translation>
    </message>
    <message>
        <source>Only a part of this run can be estimated</source>
        <translation>此运行只有一部分可以估算</translation>
    </message>
    <message>
        <source>It will run out of memory</source>
        <translation>内存将会耗尽</translation>
    </message>
    <message>
        <source>It may run out of memory</source>
        <translation>内存可能耗尽</translation>
    </message>
    <message>
        <source>It should just fit</source>
        <translation>应该刚好放得下</translation>
    </message>
    <message>
        <source>It has room to run</source>
        <translation>内存足够运行</translation>
    </message>
    <message>
        <source>For an estimate, set these among the inputs: %1.</source>
        <translation>要得到估算，请在输入区设置：%1。</translation>
    </message>
    <message>
        <source>The fixes follow once the run has an estimate.</source>
        <translation>得到估算后才会给出解决办法。</translation>
    </message>
    <message>
        <source>Your settings need no change. Follow the advice above.</source>
        <translation>您的设置无需更改。请按上面的建议去做。</translation>
    </message>
    <message>
        <source>By the estimate, nothing has to change. “Plan this job” looks for a quicker layout.</source>
        <translation>按估算无需更改。“规划此任务”会寻找更快的方案。</translation>
    </message>
    <message>
        <source>No change to these files was found that is enough. “Plan this job” searches all layouts.</source>
        <translation>没有找到足够的文件修改。“规划此任务”会搜索所有并行方案。</translation>
    </message>
    <message>
        <source>Your run</source>
        <translation>您的运行</translation>
    </message>
    <message>
        <source>Your %1 run</source>
        <translation>您的 %1 运行</translation>
    </message>
    <message>
        <source>%1, with a fix</source>
        <translation>%1（已试用一个办法）</translation>
    </message>
    <message>
        <source>With this change it has room</source>
        <translation>这样修改后就放得下</translation>
    </message>
    <message>
        <source>With this change, what is estimated has room</source>
        <translation>这样修改后，已估算的部分放得下</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Your files stay as they are.</source>
        <translation>您的文件保持不变。</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺少</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>分，共 %1 分</translation>
    </message>
    <message>
        <source>Nothing in your files changes.</source>
        <translation>文件无需改动。</translation>
    </message>
    <message>
        <source>the fix</source>
        <translation>此办法</translation>
    </message>
    <message>
        <source>the tool&apos;s default</source>
        <translation>工具的默认值</translation>
    </message>
    <message>
        <source>Fewest that fit</source>
        <translation>最少可行数量</translation>
    </message>
    <message>
        <source>Best count</source>
        <translation>最佳数量</translation>
    </message>
    <message>
        <source>give either this or %1.</source>
        <translation>此项与 %1 只能给出一个。</translation>
    </message>
    <message>
        <source>a cost of %1</source>
        <translation>费用为 %1</translation>
    </message>
    <message>
        <source>The quickest is %1, with %2.</source>
        <translation>最快的是 %1，为 %2。</translation>
    </message>
    <message>
        <source>%1 tokens/s each</source>
        <translation>每人 %1 token/s</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>太慢</translation>
    </message>
    <message>
        <source>No type both has room and is quick enough on up to %1</source>
        <translation>在最多 %1 上，没有哪种型号既放得下又够快</translation>
    </message>
    <message>
        <source>The cheapest that is quick enough is %1</source>
        <translation>够快且最便宜的是 %1</translation>
    </message>
    <message>
        <source>That is in %1, with %2 in a step.</source>
        <translation>这是在 %1 中，每步 %2。</translation>
    </message>
    <message>
        <source>With fewer, %1</source>
        <translation>更少时，%1</translation>
    </message>
    <message>
        <source>With more, %1</source>
        <translation>更多时，%1</translation>
    </message>
    <message>
        <source>The next type is %1</source>
        <translation>其次是 %1</translation>
    </message>
    <message>
        <source>this is not a config, a script or a log of a run.</source>
        <translation>这不是某次运行的配置、脚本或日志。</translation>
    </message>
    <message>
        <source>no command that starts a run was found in it.</source>
        <translation>其中没有找到启动运行的命令。</translation>
    </message>
    <message>
        <source>it holds no config, script or log of a run.</source>
        <translation>其中没有某次运行的配置、脚本或日志。</translation>
    </message>
    <message>
        <source>Serve it with %1.</source>
        <translation>改用%1来部署。</translation>
    </message>
    <message>
        <source>That needs a checkpoint in AWQ or GPTQ.</source>
        <translation>这需要 AWQ 或 GPTQ 格式的检查点。</translation>
    </message>
    <message>
        <source>a context of %1 tokens</source>
        <translation>%1 个 token 的上下文</translation>
    </message>
    <message>
        <source>at most %1 requests in a step</source>
        <translation>每步最多 %1 个请求</translation>
    </message>
    <message>
        <source>Quantising changes the model&apos;s answers, so test them.</source>
        <translation>量化会改变模型的回答，请加以测试。</translation>
    </message>
    <message>
        <source>It then has %1 of cache, and needs %2 to start.</source>
        <translation>这样它有 %1 缓存，启动需要 %2。</translation>
    </message>
    <message>
        <source>The error is in %1.</source>
        <translation>错误在 %1。</translation>
    </message>
    <message>
        <source>The weights left no room for the KV cache</source>
        <translation>权重没有给 KV 缓存留下空间</translation>
    </message>
    <message>
        <source>The cache could not hold one request of the longest context</source>
        <translation>缓存放不下一个最长上下文的请求</translation>
    </message>
    <message>
        <source>It had room for %1 tokens.</source>
        <translation>它能放下 %1 个 token。</translation>
    </message>
    <message>
        <source>TP does not divide the model&apos;s heads</source>
        <translation>TP 不能整除模型的头数</translation>
    </message>
    <message>
        <source>The context is longer than the model allows</source>
        <translation>上下文超过了模型允许的长度</translation>
    </message>
    <message>
        <source>The cache had fewer recurrent states than a step has requests</source>
        <translation>缓存中的循环状态少于一步中的请求数</translation>
    </message>
    <message>
        <source>It ran out of memory in the sampler&apos;s warm-up</source>
        <translation>采样器预热时显存耗尽</translation>
    </message>
    <message>
        <source>That makes the logits for all the requests of a step, after the cache has taken the rest.</source>
        <translation>预热会在缓存占满其余显存之后，为一步中的所有请求生成 logits。</translation>
    </message>
    <message>
        <source>It ran out of memory after loading the weights</source>
        <translation>加载权重之后显存耗尽</translation>
    </message>
    <message>
        <source>It probably ran out of memory while loading the weights</source>
        <translation>很可能是在加载权重时显存耗尽</translation>
    </message>
    <message>
        <source>Servers have run out of memory in their warm-up with a share above %1.</source>
        <translation>比例高于 %1 时，曾有服务器在预热中耗尽显存。</translation>
    </message>
    <message>
        <source>A step needs at least as many tokens as requests, here %1.</source>
        <translation>一步的 token 数不能少于请求数，这里是 %1。</translation>
    </message>
    <message>
        <source>The engines&apos; builds no longer run on this GPU.</source>
        <translation>这些引擎的发行版已不能在这种 GPU 上运行。</translation>
    </message>
    <message>
        <source>This model overflows in FP16, and this GPU has no BF16.</source>
        <translation>这个模型在 FP16 下会溢出，而这种 GPU 不支持 BF16。</translation>
    </message>
    <message>
        <source>It has no pipeline for this model. Set PP to 1, or take vLLM.</source>
        <translation>它不支持这个模型的流水线。请把 PP 设为 1，或改用 vLLM。</translation>
    </message>
    <message>
        <source>The most tokens in a step have to be a multiple of 128.</source>
        <translation>每步最多的 token 数必须是 128 的倍数。</translation>
    </message>
    <message>
        <source>This GPU has no kernels for an FP8 cache or for MXFP4.</source>
        <translation>这种 GPU 没有用于 FP8 缓存或 MXFP4 的内核。</translation>
    </message>
    <message>
        <source>Set MODEL to the Hub name or the folder of a checkpoint in %1.</source>
        <translation>请把 MODEL 设为 %1 检查点的 Hub 名称或文件夹。</translation>
    </message>
    <message>
        <source>Start it on each of %1 nodes, with HEAD set to the address of the first, and NODE_RANK to 0, 1 and so on. The nodes trust one another, so keep them on a private network.</source>
        <translation>在 %1 个节点上分别启动，把 HEAD 设为第一个节点的地址，NODE_RANK 依次设为 0、1 等。节点之间相互信任，请把它们放在私有网络中。</translation>
    </message>
    <message>
        <source>Do that for each of the %1 copies, and put a load balancer in front of them.</source>
        <translation>对 %1 个副本分别这样做，并在它们前面放一个负载均衡器。</translation>
    </message>
    <message>
        <source>Start it on each of %1 nodes, and put a load balancer in front of them.</source>
        <translation>在 %1 个节点上分别启动，并在它们前面放一个负载均衡器。</translation>
    </message>
    <message>
        <source>The last node has room for only %1 of these copies.</source>
        <translation>最后一个节点只能放下其中 %1 个副本。</translation>
    </message>
    <message>
        <source>Each copy is a server on a port of its own, so spread the users over those.</source>
        <translation>每个副本都是使用独立端口的服务器，请把用户分配到这些端口。</translation>
    </message>
    <message>
        <source>Anyone on the network can use this server. Add --api-key, or put it behind a proxy.</source>
        <translation>网络上的任何人都能使用这台服务器。请加上 --api-key，或把它放在代理之后。</translation>
    </message>
    <message>
        <source>It listens on this machine only, at port %1.</source>
        <translation>它只在本机的 %1 端口监听。</translation>
    </message>
    <message>
        <source>It is tight, and a first start can lose 1 GiB to compiling. If it fails, start it again or shorten the context.</source>
        <translation>显存很紧，首次启动可能因编译而少 1 GiB。如果失败，请再启动一次或缩短上下文。</translation>
    </message>
    <message>
        <source>A model that comes with code of its own needs --trust-remote-code, which runs that code.</source>
        <translation>自带代码的模型需要 --trust-remote-code，这会运行那些代码。</translation>
    </message>
    <message>
        <source>Leave it empty to search it.</source>
        <translation>留空则由搜索决定。</translation>
    </message>
    <message>
        <source>The format of the weights. By default it is the checkpoint&apos;s own.</source>
        <translation>权重的格式。默认为检查点自己的格式。</translation>
    </message>
    <message>
        <source>The format of the KV cache. bf16 by default.</source>
        <translation>KV 缓存的格式。默认为 bf16。</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>The tokens of a typical prompt. %1 by default.</source>
        <translation>典型提示词的 token 数。默认为 %1。</translation>
    </message>
    <message>
        <source>The tokens of a typical prompt, with all of the chat so far.</source>
        <translation>典型提示词的 token 数，包括此前的全部对话。</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>of a served model</comment>
        <translation>回答</translation>
    </message>
    <message>
        <source>The tokens of a typical answer. %1 by default.</source>
        <translation>典型回答的 token 数。默认为 %1。</translation>
    </message>
    <message>
        <source>Longest context</source>
        <translation>最长上下文</translation>
    </message>
    <message>
        <source>The longest request that the server accepts. 32,768 tokens by default, or the model&apos;s limit if that is less.</source>
        <translation>服务器接受的最长请求。默认为 32,768 个 token；模型的上限更小时取其上限。</translation>
    </message>
    <message>
        <source>The longest request that the server accepts. It starts only if one such fits.</source>
        <translation>服务器接受的最长请求。只有放得下一个这样的请求，它才能启动。</translation>
    </message>
    <message>
        <source>Users at once</source>
        <translation>同时在线用户</translation>
    </message>
    <message>
        <source>The requests that are open at the same time. %1 by default.</source>
        <translation>同时进行的请求数。默认为 %1。</translation>
    </message>
    <message>
        <source>Share of the GPU&apos;s memory</source>
        <translation>显存占用比例</translation>
    </message>
    <message>
        <source>The share of each GPU&apos;s memory that the engine takes. %1 by default.</source>
        <translation>引擎占用每个 GPU 显存的比例。默认为 %1。</translation>
    </message>
    <message>
        <source>Most requests in a step</source>
        <translation>每步最多请求数</translation>
    </message>
    <message>
        <source>The most requests that one copy runs at once. By default it is vLLM&apos;s for this GPU.</source>
        <translation>一个副本同时处理的最多请求数。默认为 vLLM 对这种 GPU 的取值。</translation>
    </message>
    <message>
        <source>Leave it empty for vLLM&apos;s default.</source>
        <translation>留空则使用 vLLM 的默认值。</translation>
    </message>
    <message>
        <source>Most tokens in a step</source>
        <translation>每步最多 token 数</translation>
    </message>
    <message>
        <source>The most tokens in one step of a copy. By default it is vLLM&apos;s for this GPU.</source>
        <translation>一个副本一步中最多的 token 数。默认为 vLLM 对这种 GPU 的取值。</translation>
    </message>
    <message>
        <source>This machine only</source>
        <translation>仅本机</translation>
    </message>
    <message>
        <source>The network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Who can connect</source>
        <translation>谁可以连接</translation>
    </message>
    <message>
        <source>Where the exported server listens. loopback by default.</source>
        <translation>导出的服务器在哪里监听。默认为 loopback。</translation>
    </message>
    <message>
        <source>it is %1 tokens, but a prompt and its answer have %2.</source>
        <translation>它是 %1 个 token，但提示词加回答有 %2 个。</translation>
    </message>
    <message>
        <source>The weights take %1 of each GPU and the engine %2, which leaves nothing of %3 for the KV cache.</source>
        <translation>每个 GPU 上权重占 %1，引擎占 %2，%3 中没有剩余留给 KV 缓存。</translation>
    </message>
    <message>
        <source>To start with a context of %1 tokens it needs %2 of KV cache on each GPU, and has about %3.</source>
        <translation>要以 %1 个 token 的上下文启动，每个 GPU 需要 %2 的 KV 缓存，而现在约有 %3。</translation>
    </message>
    <message>
        <source>an FP8 cache</source>
        <translation>FP8 缓存</translation>
    </message>
    <message>
        <source>%1 weights</source>
        <translation>%1 权重</translation>
    </message>
    <message numerus="yes">
        <source>%Ln user(s)</source>
        <translation>
            <numerusform>%Ln 位用户</numerusform>
        </translation>
    </message>
    <message>
        <source>TP %1 × PP %2 makes copies of %3 GPUs, which do not divide %4.</source>
        <translation>TP %1 × PP %2 使每个副本有 %3 个 GPU，不能整除 %4。</translation>
    </message>
    <message>
        <source>Copies of %1 GPUs do not fill nodes of %2 evenly.</source>
        <translation>%1 个 GPU 的副本不能均匀填满 %2 个 GPU 的节点。</translation>
    </message>
    <message>
        <source>TP %1 does not divide the model&apos;s %2 heads.</source>
        <translation>TP %1 不能整除模型的 %2 个头。</translation>
    </message>
    <message>
        <source>TP %1 neither divides the %2 KV heads nor is a multiple of them.</source>
        <translation>TP %1 既不能整除 %2 个 KV 头，也不是它的倍数。</translation>
    </message>
    <message>
        <source>TP %1 does not divide the padded vocabulary of %2.</source>
        <translation>TP %1 不能整除补齐后的词表大小 %2。</translation>
    </message>
    <message>
        <source>PP %1 is more than the model&apos;s %2 layers.</source>
        <translation>PP %1 多于模型的 %2 层。</translation>
    </message>
    <message>
        <source>EP %1 cannot share out %2 experts evenly.</source>
        <translation>EP %1 不能均分 %2 个专家。</translation>
    </message>
    <message>
        <source>EP has to be 1, or TP, or without PP all the GPUs, and %1 is none of these.</source>
        <translation>EP 必须是 1、TP，或在没有 PP 时等于全部 GPU 数，而 %1 都不是。</translation>
    </message>
    <message>
        <source>The kernels for these weights need a width of %1 ÷ TP %2 to be a multiple of %3. Use less TP, or EP for experts.</source>
        <translation>这些权重的内核要求宽度 %1 ÷ TP %2 是 %3 的倍数。请减小 TP，或对专家使用 EP。</translation>
    </message>
    <message>
        <source>It may not start on %1</source>
        <translation>在 %1 上可能无法启动</translation>
    </message>
    <message>
        <source>It does not start on %1</source>
        <translation>在 %1 上无法启动</translation>
    </message>
    <message>
        <source>Run %1 copies that share their experts</source>
        <translation>运行 %1 个共用专家的副本</translation>
    </message>
    <message>
        <source>Serve it on the one GPU</source>
        <translation>在这一个 GPU 上部署</translation>
    </message>
    <message>
        <source>Run one copy, split over %1</source>
        <translation>运行一个副本，切分到 %1</translation>
    </message>
    <message>
        <source>Run a copy on each of %1</source>
        <translation>在 %1 上各运行一个副本</translation>
    </message>
    <message>
        <source>The cache holds %1 at once.</source>
        <translation>缓存可同时容纳 %1。</translation>
    </message>
    <message>
        <source>With %1, each gets about %2 tokens a second.</source>
        <translation>有 %1 时，每位每秒约得到 %2 个 token。</translation>
    </message>
    <message>
        <source>Users that fit</source>
        <translation>可容纳用户</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>同时</translation>
    </message>
    <message>
        <source>%1 at the longest context</source>
        <translation>最长上下文时 %1</translation>
    </message>
    <message>
        <source>Speed for each user</source>
        <translation>每位用户的速度</translation>
    </message>
    <message>
        <source>Wait for the first token</source>
        <translation>首个 token 的等待</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <comment>a range of numbers</comment>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>since some users queue</source>
        <translation>因为有用户在排队</translation>
    </message>
    <message>
        <source>longer if all come at once</source>
        <translation>同时到达则更久</translation>
    </message>
    <message>
        <source>Speed in all</source>
        <translation>总速度</translation>
    </message>
    <message>
        <source>The weights take %1 of each GPU and leave %2 for the KV cache. A user&apos;s %3 tokens take %4 of it, so it holds %5 tokens in all.</source>
        <translation>每个 GPU 上权重占 %1，留下 %2 给 KV 缓存。一位用户的 %3 个 token 占其中的 %4，所以共能容纳 %5 个 token。</translation>
    </message>
    <message>
        <source>multiplying by the weights</source>
        <translation>与权重相乘</translation>
    </message>
    <message>
        <source>reading the weights</source>
        <translation>读取权重</translation>
    </message>
    <message>
        <source>reading the cache</source>
        <translation>读取缓存</translation>
    </message>
    <message>
        <source>traffic between the GPUs</source>
        <translation>GPU 之间的通信</translation>
    </message>
    <message>
        <source>fixed costs</source>
        <translation>固定开销</translation>
    </message>
    <message>
        <source>waiting for other users&apos; prompts</source>
        <translation>等待其他用户的提示词</translation>
    </message>
    <message>
        <source>Of a token&apos;s %1, the largest part is %2, with %3.</source>
        <translation>一个 token 的 %1 中，最大的部分是%2，占 %3。</translation>
    </message>
    <message>
        <source>A whole request takes %1 here, and %2 with %3, which holds %4.</source>
        <translation>完整的一个请求在这里需要 %1；用 %3 需要 %2，可容纳 %4。</translation>
    </message>
    <message>
        <source>That lead is too small for a layout that is tighter or less proven.</source>
        <translation>对于更紧或验证更少的并行方案，这点领先太小了。</translation>
    </message>
    <message>
        <source>several copies</source>
        <translation>多个副本</translation>
    </message>
    <message>
        <source>several nodes</source>
        <translation>多个节点</translation>
    </message>
    <message>
        <source>more than two stages</source>
        <translation>两个以上的阶段</translation>
    </message>
    <message>
        <source>SGLang&apos;s memory</source>
        <translation>SGLang 的显存</translation>
    </message>
    <message>
        <source>With experts, a token&apos;s time had a mean error of %1% over %2 runs of %3 models, each left out of the fit.</source>
        <translation>对于专家模型，在 %3 个模型的 %2 次运行中（各模型均未参与拟合），每个 token 耗时的平均误差为 %1%。</translation>
    </message>
    <message>
        <source>For dense models, a token&apos;s time had a mean error of %1% over %2 runs of %3 models, each left out of the fit.</source>
        <translation>对于稠密模型，在 %3 个模型的 %2 次运行中（各模型均未参与拟合），每个 token 耗时的平均误差为 %1%。</translation>
    </message>
    <message>
        <source>The cache&apos;s median error was %1%.</source>
        <translation>缓存误差的中位数为 %1%。</translation>
    </message>
    <message>
        <source>The model&apos;s config allows only %1 tokens, and the engine refuses a longer context.</source>
        <translation>模型的配置只允许 %1 个 token，引擎会拒绝更长的上下文。</translation>
    </message>
    <message>
        <source>The checkpoint is in %1, so this needs another one in %2.</source>
        <translation>检查点是 %1 格式，所以这需要另一个 %2 格式的检查点。</translation>
    </message>
    <message>
        <source>The model is only a size. Its cache depends on its shape, so open its config.json.</source>
        <translation>模型只给出了规模。缓存取决于它的结构，请打开它的 config.json。</translation>
    </message>
    <message>
        <source>This family of models is not known, so its cache is a guess.</source>
        <translation>这个模型系列未知，所以它的缓存只是猜测。</translation>
    </message>
    <message>
        <source>Its audio part is not counted.</source>
        <translation>未计入它的音频部分。</translation>
    </message>
    <message>
        <source>Least speed</source>
        <translation>最低速度</translation>
    </message>
    <message>
        <source>The tokens a second that each user has to get, with all waiting counted.</source>
        <translation>每位用户每秒必须得到的 token 数，计入所有等待。</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>The model writes an answer, in place of being trained.</source>
        <translation>模型写出回答，而不是接受训练。</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>%1 answering</source>
        <translation>%1 回答</translation>
    </message>
    <message>
        <source>A model has {layers} layers. In each, a token&apos;s key has {key_width} numbers of 2 bytes, and so has its value.</source>
        <translation>一个模型有 {layers} 层。每层中，一个 token 的键有 {key_width} 个 2 字节的数，值也一样。</translation>
    </message>
    <message>
        <source>How many MiB of KV cache does a chat of {tokens} tokens take?</source>
        <translation>一段 {tokens} 个 token 的对话占多少 MiB 的 KV 缓存？</translation>
    </message>
    <message>
        <source>2 × {key_width} × 2 bytes × {layers} layers × {tokens} tokens is {answer}.</source>
        <translation>2 × {key_width} × 2 字节 × {layers} 层 × {tokens} 个 token 是 {answer}。</translation>
    </message>
    <message>
        <source>A model of {model} parameters, of 2 bytes each, answers one user at TP {gpus}. Each GPU reads its memory at {memory_bandwidth}.</source>
        <translation>一个有 {model} 个参数（每个 2 字节）的模型以 TP {gpus} 回答一位用户。每个 GPU 以 {memory_bandwidth} 读取显存。</translation>
    </message>
    <message>
        <source>How many tokens a second can that user get at most?</source>
        <translation>这位用户每秒最多能得到多少个 token？</translation>
    </message>
    <message>
        <source>Each token reads all the weights: {gpus} × {memory_bandwidth} ÷ ({model} × 2 bytes) is {answer}.</source>
        <translation>每个 token 都要读取全部权重：{gpus} × {memory_bandwidth} ÷（{model} × 2 字节）是 {answer}。</translation>
    </message>
    <message>
        <source>Serving</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>Size a server</source>
        <translation>估算服务器</translation>
    </message>
    <message>
        <source>Prefill</source>
        <translation>预填充</translation>
    </message>
    <message>
        <source>The forward pass over a whole prompt. It fills the KV cache, and gives the first token of the answer.</source>
        <translation>对整段提示词的前向传播。它填充 KV 缓存，并给出回答的第一个 token。</translation>
    </message>
    <message>
        <source>Decoding</source>
        <translation>解码</translation>
    </message>
    <message>
        <source>Writing an answer, with one forward pass for each token.</source>
        <translation>写出回答的过程，每个 token 一次前向传播。</translation>
    </message>
    <message>
        <source>The size of the KV cache</source>
        <translation>KV 缓存的大小</translation>
    </message>
    <message>
        <source>The speed of decoding</source>
        <translation>解码的速度</translation>
    </message>
    <message>
        <source>A token has both a key and a value, of 2 bytes a number.</source>
        <translation>一个 token 既有键又有值，每个数 2 字节。</translation>
    </message>
    <message>
        <source>The GPUs read their shares of the weights at the same time.</source>
        <translation>各个 GPU 同时读取自己那份权重。</translation>
    </message>
    <message>
        <source>Your least speed</source>
        <translation>你的最低速度</translation>
    </message>
    <message>
        <source>Weights in GiB</source>
        <translation>权重（GiB）</translation>
    </message>
    <message>
        <source>KV cache in GiB</source>
        <translation>KV 缓存（GiB）</translation>
    </message>
    <message>
        <source>KV cache in tokens</source>
        <translation>KV 缓存（token）</translation>
    </message>
    <message>
        <source>Context that fits</source>
        <translation>放得下的上下文</translation>
    </message>
    <message>
        <source>It will probably not start</source>
        <translation>它很可能无法启动</translation>
    </message>
    <message>
        <source>With this change it starts</source>
        <translation>这样修改后就能启动</translation>
    </message>
    <message>
        <source>Your vLLM server</source>
        <translation>你的 vLLM 服务器</translation>
    </message>
    <message>
        <source>No change to the command is suggested. “Plan this job” searches all layouts.</source>
        <translation>没有对命令的修改建议。“规划此任务”会搜索所有并行方案。</translation>
    </message>
    <message>
        <source>%1: %2 each, %3 in all</source>
        <translation>%1：每位 %2，共 %3</translation>
    </message>
    <message>
        <source>As users join, the tokens a second rise in all and fall for each. A curve ends where no more users can run.</source>
        <translation>用户增多时，每秒 token 的总量上升，每位用户的下降。曲线在无法再容纳用户处结束。</translation>
    </message>
    <message>
        <source>Tokens/s each</source>
        <translation>每人 token/s</translation>
    </message>
    <message>
        <source>Tokens/s in all</source>
        <translation>总 token/s</translation>
    </message>
    <message>
        <source>First token</source>
        <translation>首个 token</translation>
    </message>
    <message>
        <source>It would hold every user with any of these, the cheapest first:</source>
        <translation>用其中任何一项就能容纳所有用户，代价最小的在前：</translation>
    </message>
    <message>
        <source>It would start with any of these, the cheapest first:</source>
        <translation>用其中任何一项就能启动，代价最小的在前：</translation>
    </message>
    <message numerus="yes">
        <source>%1 for %Ln user(s), and a million tokens</source>
        <translation>
            <numerusform>%1，%Ln 位用户，一百万个 token</numerusform>
        </translation>
    </message>
    <message>
        <source>--least-speed and --most-gpus need at least one.</source>
        <translation>--least-speed 和 --most-gpus 至少需要一个。</translation>
    </message>
    <message>
        <source>Split a model for inference: how many users fit, how fast they are served, and the command.</source>
        <translation>为推理切分模型：能容纳多少用户、速度多快，以及启动命令。</translation>
    </message>
    <message>
        <source>It takes about %1, and hides behind a backward pass of %2.</source>
        <translation>约需 %1，可隐藏在 %2 的反向传播之后。</translation>
    </message>
    <message>
        <source>It takes about %1, but the backward pass only %2.</source>
        <translation>约需 %1，而反向传播只需 %2。</translation>
    </message>
    <message>
        <source>Each GPU holds %1 of weights, which is %2.</source>
        <translation>每块 GPU 保存 %1 权重，即 %2。</translation>
    </message>
    <message>
        <source>Each GPU holds %1, which is %2.</source>
        <translation>每块 GPU 保存 %1，即 %2。</translation>
    </message>
    <message>
        <source>It costs %1 an hour. That is %2 for a million tokens, if all the users keep it busy.</source>
        <translation>每小时花费 %1。如果所有用户都让它满载，相当于每百万 token %2。</translation>
    </message>
    <message>
        <source>A million tokens take %1 GPU-hours, if all the users keep it busy.</source>
        <translation>如果所有用户都让它满载，一百万个 token 需要 %1 GPU 小时。</translation>
    </message>
    <message>
        <source>%1 an hour</source>
        <translation>每小时 %1</translation>
    </message>
    <message>
        <source>Per hour</source>
        <translation>每小时</translation>
    </message>
    <message>
        <source>The fewest GPUs that are quick enough are %1</source>
        <translation>速度够用且数量最少的是 %1</translation>
    </message>
    <message>
        <source>Fewer do not hold all the users.</source>
        <translation>再少就容纳不下所有用户。</translation>
    </message>
    <message>
        <source>The logits are a score for every entry of the vocabulary, at every token. A plain loss holds several copies of them at once. A loss in chunks, or a smaller micro-batch, shrinks them.</source>
        <translation>Logits 是每个 token 上对词表每一项的打分。普通损失会同时保存它们的多份副本。分块计算损失或减小微批次都能让它变小。</translation>
    </message>
    <message>
        <source>It has room now, if the log is an old one</source>
        <translation>如果这是旧日志，现在已经放得下了</translation>
    </message>
    <message>
        <source>That is all the logits at once, which the loss in these settings never holds.</source>
        <translation>这是一次性保存全部 logits 的大小，而当前设置的损失不会这样做。</translation>
    </message>
    <message>
        <source>If it still fails in this way, the loss in chunks does not support this model.</source>
        <translation>如果仍然这样失败，说明分块损失不支持这个模型。</translation>
    </message>
    <message>
        <source>The estimate has room. Either the settings have changed since, or the run holds something that the estimate does not know of.</source>
        <translation>按估算是放得下的。要么设置后来改过，要么这次运行占用了估算不知道的东西。</translation>
    </message>
    <message>
        <source>Evaluate in batches as small as those of training.</source>
        <translation>评估时使用与训练一样小的批次。</translation>
    </message>
    <message>
        <source>Add the config or the script that started the run, which says most of what is missing.</source>
        <translation>请添加启动这次运行的配置或脚本，缺少的信息大多在里面。</translation>
    </message>
    <message>
        <source>The model %1 is not on this computer. Add its config.json, or choose the model that it was made from.</source>
        <translation>这台电脑上没有模型 %1。请添加它的 config.json，或选择它所基于的模型。</translation>
    </message>
    <message>
        <source>%1 times as slow</source>
        <translation>耗时为 %1 倍</translation>
    </message>
    <message>
        <source>Use the usual Adam.</source>
        <translation>改用普通的 Adam。</translation>
    </message>
    <message>
        <source>For a load balancer on another machine, let the network connect (--listen network).</source>
        <translation>如果负载均衡器在另一台机器上，请允许网络连接（--listen network）。</translation>
    </message>
    <message>
        <source>They listen on this machine only, at ports %1 to %2.</source>
        <translation>它们只监听本机的 %1 到 %2 端口。</translation>
    </message>
    <message>
        <source>A model of {model} parameters trains with 2-byte weights and gradients, and 12 bytes of optimizer state per parameter.</source>
        <translation>一个 {model} 模型训练时，权重和梯度各占 2 字节，每个参数另有 12 字节的优化器状态。</translation>
    </message>
    <message>
        <source>A tensor of {payload} is cut into {gpus} pieces, one on each GPU. They all-gather it round a ring.</source>
        <translation>一个 {payload} 的张量被切成 {gpus} 份，每块 GPU 一份。它们沿环做 all-gather。</translation>
    </message>
    <message>
        <source>A model of {model} parameters trains on {gpus} GPUs with ZeRO-{zero}. A parameter takes 2 bytes for the weight, 2 for its gradient and 12 for the optimizer.</source>
        <translation>一个 {model} 模型用 ZeRO-{zero} 在 {gpus} 块 GPU 上训练。每个参数的权重占 2 字节，梯度占 2 字节，优化器占 12 字节。</translation>
    </message>
    <message>
        <source>A model of {model} parameters trains on {gpus} GPUs with ZeRO-{zero} and one micro-batch. Weights and gradients travel round a ring, in 2 bytes each.</source>
        <translation>一个 {model} 模型用 ZeRO-{zero} 在 {gpus} 块 GPU 上训练，只有一个微批次。权重和梯度沿环传输，各占 2 字节。</translation>
    </message>
    <message>
        <source>A model of %1 parameters runs at TP %2 × PP %3. Count only its weights, at %4 bytes per parameter.</source>
        <translation>一个 %1 模型以 TP %2 × PP %3 运行。只计权重，每个参数 %4 字节。</translation>
    </message>
    <message>
        <source>A model of %1 parameters trains at TP %2 × PP %3, without ZeRO. Its state takes %4 bytes per parameter.</source>
        <translation>一个 %1 模型以 TP %2 × PP %3 训练，不使用 ZeRO。其训练状态每个参数占 %4 字节。</translation>
    </message>
    <message>
        <source>A model of %1 parameters is to run on %2 of %3 each, in NVLink groups of %4. Count only its weights, at 2 bytes per parameter. Give TP a whole group, add the fewest stages that fit, and leave the rest to DP.</source>
        <translation>一个 %1 模型要在 %2 上运行，每块显存 %3，每 %4 块为一个 NVLink 组。只计权重，每个参数 2 字节。让 TP 占满一个组，再用放得下的最少阶段数，其余留给 DP。</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>未计入</translation>
    </message>
    <message>
        <source>Fixes, the smallest change first. Any one is enough by the estimate.</source>
        <translation>解决办法，改动最小的在前。按估算，任选一项即可。</translation>
    </message>
    <message numerus="yes">
        <source>%1 for %Ln user(s)</source>
        <translation>
            <numerusform>%1，供 %Ln 位用户使用</numerusform>
        </translation>
    </message>
    <message>
        <source>it is missing. To find out how many you need, give --offer in its place.</source>
        <translation>缺少此项。想知道需要多少块，请改用 --offer。</translation>
    </message>
    <message>
        <source>It starts on %1, but holds only %2</source>
        <translation>能在 %1 上启动，但只能容纳 %2</translation>
    </message>
    <message>
        <source>Plan in this framework. By default it is the usual one for the job.</source>
        <translation>在此框架中规划。默认是该任务常用的框架。</translation>
    </message>
    <message>
        <source>Those who are served get %1 tokens a second, while the rest of your %2 wait.</source>
        <translation>正在服务的用户每秒得到 %1 个 token，%2 位用户中的其余人需要等待。</translation>
    </message>
    <message>
        <source>With a queue</source>
        <translation>有排队时</translation>
    </message>
    <message>
        <source>Print the command that starts the recommended layout in this engine.</source>
        <translation>输出在此引擎中启动推荐布局的命令。</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Its passes are marked. 0 means none.</source>
        <translation>标出它的各遍计算。0 表示不标。</translation>
    </message>
    <message>
        <source>An answer within %1% counts.</source>
        <translation>误差在 %1% 以内的答案都算对。</translation>
    </message>
    <message>
        <source>this is not a file of corrections.</source>
        <translation>这不是批改文件。</translation>
    </message>
    <message>
        <source>correction %1</source>
        <translation>第 %1 条批改</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评语</translation>
    </message>
    <message>
        <source>it can hold at most %1 corrections.</source>
        <translation>最多只能保存 %1 条批改。</translation>
    </message>
    <message>
        <source>The teacher gave the point.</source>
        <translation>教师给了这一分。</translation>
    </message>
    <message>
        <source>The teacher did not give the point.</source>
        <translation>教师没有给这一分。</translation>
    </message>
    <message>
        <source>The teacher&apos;s comment: %1</source>
        <translation>教师评语：%1</translation>
    </message>
    <message>
        <source>This arithmetic cannot be worked out. Check its brackets and signs.</source>
        <translation>这个算式无法计算。请检查括号和运算符。</translation>
    </message>
    <message>
        <source>This fix is enough by the estimate.</source>
        <translation>按估算，这一项修改就够了。</translation>
    </message>
    <message>
        <source>The number given was %1.</source>
        <translation>给出的数是 %1。</translation>
    </message>
    <message>
        <source>The whole layer&apos;s forward work takes %1.</source>
        <translation>整层的前向计算用时 %1。</translation>
    </message>
    <message>
        <source>The whole layer&apos;s forward work takes %1, and its traffic %2.</source>
        <translation>整层的前向计算用时 %1，通信用时 %2。</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ShortageFigure</name>
    <message numerus="yes">
        <source>%Ln GPU(s) chosen</source>
        <translation>
            <numerusform>已选 %Ln 块 GPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more GPU(s) needed</source>
        <translation>
            <numerusform>还需 %Ln 块 GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>Diagram of the shortfall</source>
        <translation>显存缺口示意图</translation>
    </message>
    <message>
        <source>%1, against %2 usable.</source>
        <translation>%1，而可用的为 %2。</translation>
    </message>
    <message>
        <source>%1 usable in all</source>
        <translation>总共可用 %1</translation>
    </message>
    <message>
        <source>%1; %2.</source>
        <translation>%1；%2。</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>A tile is up to %L1 GPUs</source>
        <translation>每个方格最多代表 %L1 块 GPU</translation>
    </message>
</context>
<context>
    <name>Shortcuts</name>
    <message>
        <source>The text size is %1%.</source>
        <translation>文字大小为 %1%。</translation>
    </message>
</context>
<context>
    <name>SimulateScreen</name>
    <message>
        <source>Answer the question first.</source>
        <translation>请先回答问题。</translation>
    </message>
    <message>
        <source>Simulate. %1 %2</source>
        <translation>模拟。%1 %2</translation>
    </message>
    <message>
        <source>F6 moves to the question and the figure.</source>
        <translation>按 F6 可移到问题和图示。</translation>
    </message>
    <message>
        <source>Ctrl+Enter plays, Page Down steps and Ctrl+G says what a GPU holds. F6 moves to the settings and the figure.</source>
        <translation>Ctrl+Enter 播放，Page Down 单步，Ctrl+G 说出某个 GPU 持有什么。F6 移到设置和图。</translation>
    </message>
    <message>
        <source>F6 moves to the puzzle, your program and the figure. Page Up steps back through the run.</source>
        <translation>F6 移到谜题、你的程序和图。Page Up 在运行中后退一步。</translation>
    </message>
    <message>
        <source>Answer the lesson&apos;s question first. F9 goes to it.</source>
        <translation>请先回答课程中的问题。按 F9 可转到该问题。</translation>
    </message>
</context>
<context>
    <name>SingleGpuFigure</name>
    <message>
        <source>Kept back</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>For activations and buffers</source>
        <translation>用于激活值和缓冲区</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Room for a larger model</source>
        <translation>可容纳更大的模型</translation>
    </message>
    <message>
        <source>Adam&apos;s two averages and a precise copy of the weights</source>
        <translation>Adam 的两个平均值和权重的高精度拷贝</translation>
    </message>
    <message>
        <source>How each weight should change</source>
        <translation>每个权重应如何调整</translation>
    </message>
    <message>
        <source>The model itself</source>
        <translation>模型本身</translation>
    </message>
    <message>
        <source>Diagram of one GPU</source>
        <translation>单块 GPU 示意图</translation>
    </message>
    <message>
        <source>%1 usable</source>
        <translation>可用 %1</translation>
    </message>
    <message>
        <source>%1, %2 GiB: %3.</source>
        <translation>%1，%2 GiB：%3。</translation>
    </message>
    <message>
        <source>GiB</source>
        <translation>GiB</translation>
    </message>
</context>
<context>
    <name>SizingCard</name>
    <message>
        <source>Weights only</source>
        <translation>仅权重</translation>
    </message>
    <message>
        <source>Training state</source>
        <translation>训练状态</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Open in Plan</source>
        <translation>在“规划”中打开</translation>
    </message>
    <message>
        <source>What has to fit</source>
        <translation>需要放下的内容</translation>
    </message>
    <message>
        <source>More models</source>
        <translation>更多模型</translation>
    </message>
    <message>
        <source>Model size</source>
        <translation>模型规模</translation>
    </message>
    <message>
        <source>Step 4 in full…</source>
        <translation>第 4 步详情…</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
</context>
<context>
    <name>SlideContent</name>
    <message>
        <source>The slide</source>
        <translation>幻灯片</translation>
    </message>
    <message numerus="yes">
        <source>This screen has %1 frames. The slide goes through %Ln of them, one for each key press.</source>
        <translation>
            <numerusform>此界面有 %1 帧。幻灯片播放其中 %Ln 帧，每按一次键一帧。</numerusform>
        </translation>
    </message>
    <message>
        <source>From frame</source>
        <translation>起始帧</translation>
    </message>
    <message>
        <source>To frame</source>
        <translation>结束帧</translation>
    </message>
    <message>
        <source>Change the figure…</source>
        <translation>修改图…</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Text beside the figure</source>
        <translation>图旁的文字</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>每行一个</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Right option</source>
        <translation>正确选项</translation>
    </message>
    <message>
        <source>What the picture shows</source>
        <translation>图片的内容</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>移除图片</translation>
    </message>
    <message>
        <source>Add a picture…</source>
        <translation>添加图片…</translation>
    </message>
    <message>
        <source>**bold**, - list, # large, %1</source>
        <translation>**粗体**，- 列表，# 大字，%1</translation>
    </message>
</context>
<context>
    <name>SlideWords</name>
    <message>
        <source>Words</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>The point</source>
        <translation>要点</translation>
    </message>
    <message>
        <source>The audience reads this</source>
        <translation>观众会看到</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Only for you</source>
        <translation>只有你看到</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>A name begins one here</source>
        <translation>填写名称即从此开始</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟数</translation>
    </message>
    <message>
        <source>On the short path</source>
        <translation>在短路线中</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制一份</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove the section</source>
        <translation>删除这一节</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>Presentation</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Leave the presentation</source>
        <translation>退出演示</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>The notes are hidden.</source>
        <translation>备注已隐藏。</translation>
    </message>
    <message>
        <source>Go to a slide</source>
        <translation>转到幻灯片</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>StageLanes</name>
    <message>
        <source>Down changes the lane, and Right follows it through time.</source>
        <translation>下方向键切换通道，右方向键沿时间前进。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
</context>
<context>
    <name>StageMemoryPlot</name>
    <message>
        <source>Memory per stage</source>
        <translation>各阶段的显存</translation>
    </message>
    <message>
        <source>Capacity %1</source>
        <translation>容量 %1</translation>
    </message>
    <message>
        <source>parts of stage %1 below</source>
        <translation>下方为阶段 %1 的构成</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>The arrows explore it, and Enter opens the formulas.</source>
        <translation>可用方向键浏览，按 Enter 打开公式。</translation>
    </message>
</context>
<context>
    <name>StepButtons</name>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>No question has been asked yet.</source>
        <translation>还没有提出任何问题。</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>That was the last question.</source>
        <translation>这是最后一个问题。</translation>
    </message>
</context>
<context>
    <name>StepParts</name>
    <message>
        <source>Step time</source>
        <translation>每步耗时</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The arrows explore it, and Enter opens the formulas.</source>
        <translation>可用方向键浏览，按 Enter 打开公式。</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Up and Down change it.</source>
        <translation>用上、下方向键调整。</translation>
    </message>
</context>
<context>
    <name>StepsSlide</name>
    <message>
        <source>Sizing %1</source>
        <translation>%1 的规模估算</translation>
    </message>
    <message>
        <source>Training state</source>
        <translation>训练状态</translation>
    </message>
    <message>
        <source>Weights only</source>
        <translation>仅权重</translation>
    </message>
</context>
<context>
    <name>StrategyGuide</name>
    <message>
        <source>Single GPU</source>
        <translation>单块 GPU</translation>
    </message>
    <message>
        <source>1 is yes, on one GPU</source>
        <translation>1 为“是”，且只有一块 GPU</translation>
    </message>
    <message>
        <source>Everything stays on one card.</source>
        <translation>一切都留在一块卡上。</translation>
    </message>
    <message>
        <source>DP</source>
        <translation>DP</translation>
    </message>
    <message>
        <source>1 is yes</source>
        <translation>1 为“是”</translation>
    </message>
    <message>
        <source>Data parallelism: each GPU has a full copy and its own share of the data.</source>
        <translation>数据并行：每块 GPU 都有完整的副本和自己的那份数据。</translation>
    </message>
    <message>
        <source>ZeRO + DP</source>
        <translation>ZeRO + DP</translation>
    </message>
    <message>
        <source>2 is yes</source>
        <translation>2 为“是”</translation>
    </message>
    <message>
        <source>ZeRO: the copies share out what training has to store, so each GPU keeps one slice.</source>
        <translation>ZeRO：各副本分摊训练需要存储的内容，每个 GPU 只保留一片。</translation>
    </message>
    <message>
        <source>TP + DP</source>
        <translation>TP + DP</translation>
    </message>
    <message>
        <source>3 is yes</source>
        <translation>3 为“是”</translation>
    </message>
    <message>
        <source>Tensor parallelism: GPUs on fast links split every layer between them.</source>
        <translation>张量并行：由高速链路互连的 GPU 共同切分每一层。</translation>
    </message>
    <message>
        <source>TP + PP + DP</source>
        <translation>TP + PP + DP</translation>
    </message>
    <message>
        <source>3 is no</source>
        <translation>3 为“否”</translation>
    </message>
    <message>
        <source>Pipeline parallelism: the layers are also cut into stages, one after another.</source>
        <translation>流水线并行：再把各层切成前后相接的若干阶段。</translation>
    </message>
    <message>
        <source>The five strategies</source>
        <translation>五种策略</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>If question %1</source>
        <translation>若问题 %1</translation>
    </message>
    <message>
        <source>%1. %2 %3.</source>
        <translation>%1。%2 %3。</translation>
    </message>
</context>
<context>
    <name>StudentTable</name>
    <message>
        <source>Students</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Find a student</source>
        <translation>查找学生</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Sort by name</source>
        <translation>按姓名排序</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Sort by score</source>
        <translation>按得分排序</translation>
    </message>
    <message>
        <source>No student matches.</source>
        <translation>没有匹配的学生。</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成绩</translation>
    </message>
</context>
<context>
    <name>TallyList</name>
    <message>
        <source>Transfers so far on GPU %1</source>
        <translation>GPU %1 上已完成的传输</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>TaskList</name>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Missed by %L1 of %L2</source>
        <translation>%L2 人中 %L1 人答错</translation>
    </message>
</context>
<context>
    <name>TensorScreen</name>
    <message>
        <source>Tensor. %1 %2</source>
        <translation>张量。%1 %2</translation>
    </message>
    <message>
        <source>F6 moves to the question and the figure.</source>
        <translation>按 F6 可移到问题和图示。</translation>
    </message>
    <message>
        <source>Reshuffle</source>
        <translation>换一组数</translation>
    </message>
    <message>
        <source>Ctrl+Enter plays, Page Down steps and Ctrl+G watches one GPU. F6 moves to the figure.</source>
        <translation>Ctrl+Enter 播放，Page Down 单步，Ctrl+G 单独观察一个 GPU。F6 移到图。</translation>
    </message>
</context>
<context>
    <name>TensorToolbar</name>
    <message>
        <source>Mode and shape</source>
        <translation>模式和形状</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>MLP pair</source>
        <translation>MLP 矩阵对</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>切分</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
</context>
<context>
    <name>TextBox</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
</context>
<context>
    <name>TextSheet</name>
    <message>
        <source>As text</source>
        <translation>文本视图</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>全部复制</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>保存为 HTML…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Down reads by line, and Right by word. H goes to the next heading, and T to the next table.</source>
        <translation>向下键逐行朗读，向右键逐词朗读。H 跳到下一个标题，T 跳到下一个表格。</translation>
    </message>
</context>
<context>
    <name>TextSlide</name>
    <message>
        <source>This picture cannot be shown: %1</source>
        <translation>无法显示这张图片：%1</translation>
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
        <translation>时间</translation>
    </message>
</context>
<context>
    <name>TimelineFigure</name>
    <message>
        <source>Pipeline timeline</source>
        <translation>流水线时间线</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前向</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>PP bubble</source>
        <translation>PP 气泡</translation>
    </message>
    <message>
        <source>DP traffic and optimizer</source>
        <translation>DP 通信和优化器</translation>
    </message>
    <message>
        <source>Down moves through the stages, and Right through their passes.</source>
        <translation>下方向键切换阶段，右方向键逐个查看其计算。</translation>
    </message>
</context>
<context>
    <name>TimingCard</name>
    <message>
        <source>Modelled time of a layer</source>
        <translation>单层耗时估算</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Compute and communication</source>
        <translation>计算与通信</translation>
    </message>
    <message>
        <source>%1, slower</source>
        <translation>%1，更慢</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>通信</translation>
    </message>
</context>
<context>
    <name>TimingSlide</name>
    <message>
        <source>What splitting costs</source>
        <translation>切分的代价</translation>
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
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>Gradients %1</source>
        <translation>梯度 %1</translation>
    </message>
    <message>
        <source>part, sum</source>
        <translation>部分，和</translation>
    </message>
    <message>
        <source>in, out</source>
        <translation>入，出</translation>
    </message>
    <message>
        <source>Node %1 · GPU %2</source>
        <translation>节点 %1 · GPU %2</translation>
    </message>
</context>
<context>
    <name>TogetherFigure</name>
    <message>
        <source>Stage %1</source>
        <translation>阶段 %1</translation>
    </message>
    <message>
        <source>%1, with layers %2 and %3</source>
        <translation>%1，含第 %2 层和第 %3 层</translation>
    </message>
    <message>
        <source>Replica %1</source>
        <translation>副本 %1</translation>
    </message>
    <message>
        <source>A row for each replica. Right goes through a stage&apos;s TP group, and on to the next stage.</source>
        <translation>每个副本一行。右方向键先经过一个阶段的 TP 组，再到下一个阶段。</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Each GPU&apos;s share of its layers, and then what goes in and comes out. Each number comes with its working.</source>
        <translation>每个 GPU 在各层中的份额，然后是输入和输出。每个数都附有计算过程。</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>its links</source>
        <translation>其链路</translation>
    </message>
    <message>
        <source>joins the stages</source>
        <translation>连接各阶段</translation>
    </message>
    <message>
        <source>joins the replicas</source>
        <translation>连接各副本</translation>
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
        <translation>在节点内切分一层</translation>
    </message>
</context>
<context>
    <name>Toggle</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Top bar</source>
        <translation>顶栏</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>界面</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Current screen</source>
        <translation>当前界面</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
</context>
<context>
    <name>TopicBar</name>
    <message>
        <source>Topic and mode</source>
        <translation>主题和模式</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>搭建</translation>
    </message>
</context>
<context>
    <name>TopicSheet</name>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
</context>
<context>
    <name>TopologyPanel</name>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>拓扑</translation>
    </message>
    <message>
        <source>Command output</source>
        <translation>命令输出</translation>
    </message>
    <message>
        <source>Paste what nvidia-smi topo -m prints. You can add ibstat, ibnetdiscover and others below it.</source>
        <translation>粘贴 nvidia-smi topo -m 的输出。可以在下方继续添加 ibstat、ibnetdiscover 等命令的输出。</translation>
    </message>
    <message>
        <source>Files read: %1</source>
        <translation>已读取的文件：%1</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Presets…</source>
        <translation>预设…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Link matrix</source>
        <translation>链路矩阵</translation>
    </message>
    <message>
        <source>Paste the output of nvidia-smi topo -m.</source>
        <translation>请粘贴 nvidia-smi topo -m 的输出。</translation>
    </message>
</context>
<context>
    <name>TradeOffPage</name>
    <message>
        <source>Fits</source>
        <translation>放得下</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>放不下</translation>
    </message>
</context>
<context>
    <name>TradeOffPlot</name>
    <message>
        <source>Step time against memory</source>
        <translation>每步耗时与显存的关系</translation>
    </message>
    <message>
        <source>Peak memory per GPU (GiB)</source>
        <translation>每块 GPU 的峰值显存（GiB）</translation>
    </message>
</context>
<context>
    <name>TranscriptSheet</name>
    <message>
        <source>Transcript</source>
        <translation>播报记录</translation>
    </message>
    <message>
        <source>Recent announcements, newest first</source>
        <translation>最近的播报，最新的在前</translation>
    </message>
</context>
<context>
    <name>TransformerFigure</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>A row for each sublayer. Right follows the tokens through it.</source>
        <translation>每个子层一行。按右方向键跟随 token 穿过它。</translation>
    </message>
    <message>
        <source>The layer</source>
        <translation>这一层</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>嵌入</translation>
    </message>
    <message>
        <source>Output head</source>
        <translation>输出头</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>层</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Playback</source>
        <translation>播放控制</translation>
    </message>
    <message>
        <source>The pass has not started.</source>
        <translation>前向传播尚未开始。</translation>
    </message>
    <message>
        <source>The pass is over.</source>
        <translation>前向传播已结束。</translation>
    </message>
    <message>
        <source>One GPU at a time</source>
        <translation>逐块 GPU 进行</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>环节</translation>
    </message>
    <message>
        <source>Progress of the pass, in percent</source>
        <translation>前向传播的进度（百分比）</translation>
    </message>
</context>
<context>
    <name>TwinsSheet</name>
    <message>
        <source>Variations</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>These layouts have the same TP, CP, PP and EP, and differ in their other settings. The fastest is first.</source>
        <translation>这些并行方案的 TP、CP、PP 和 EP 相同，其他设置不同。最快的排在最前。</translation>
    </message>
    <message>
        <source>Nothing fits with this TP, CP, PP and EP.</source>
        <translation>在这组 TP、CP、PP 和 EP 下，没有放得下的方案。</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>并行方案</translation>
    </message>
</context>
<context>
    <name>UndoButtons</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>没有可重做的操作。</translation>
    </message>
</context>
<context>
    <name>UnsavedSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>要保存更改吗？</translation>
    </message>
    <message>
        <source>Keep for later</source>
        <translation>留待以后</translation>
    </message>
    <message>
        <source>The workspace has changes that are in no file. If you keep them for later, they stay on this computer.</source>
        <translation>工作区有尚未写入任何文件的更改。如果留待以后，它们会保留在本机。</translation>
    </message>
</context>
<context>
    <name>VerdictBody</name>
    <message numerus="yes">
        <source>Use %Ln GPU(s)</source>
        <translation>
            <numerusform>使用 %Ln 块 GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch it run</source>
        <translation>观看运行</translation>
    </message>
    <message>
        <source>See one layer</source>
        <translation>查看一层</translation>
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
        <translation>每块 GPU 的显存</translation>
    </message>
    <message>
        <source>Usable on all GPUs</source>
        <translation>所有 GPU 的可用显存</translation>
    </message>
    <message>
        <source>Total training memory</source>
        <translation>训练显存总量</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Compute %1</source>
        <translation>计算 %1</translation>
    </message>
</context>
<context>
    <name>VerdictSlide</name>
    <message>
        <source>%1 GiB per GPU</source>
        <translation>每块 GPU %1 GiB</translation>
    </message>
    <message>
        <source>%1 overhead</source>
        <translation>开销 %1</translation>
    </message>
</context>
<context>
    <name>WalkList</name>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WalkView</name>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln 个问题</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Shardwise shows how a model that is too large for one GPU is trained on many.</source>
        <translation>Shardwise 展示单个 GPU 放不下的模型如何在多个 GPU 上训练。</translation>
    </message>
    <message>
        <source>%1 Ctrl+L starts the first lesson, and Esc hides this welcome.</source>
        <translation>%1 按 Ctrl+L 开始第一课，按 Esc 隐藏此欢迎语。</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Start the first lesson</source>
        <translation>开始第一课</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
</context>
<context>
    <name>WhyReadout</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>WorkBars</name>
    <message>
        <source>scores on each GPU</source>
        <translation>每块 GPU 的分数个数</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作量</translation>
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
        <translation>服务器的更多设置</translation>
    </message>
</context>
<context>
    <name>WorkspaceSheet</name>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Go to it</source>
        <translation>转到书签</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Export a figure…</source>
        <translation>导出图…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Set aside (%L1)…</source>
        <translation>已搁置（%L1）…</translation>
    </message>
    <message>
        <source>There is no slide yet.</source>
        <translation>还没有幻灯片。</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>Edit the slides</source>
        <translation>编辑幻灯片</translation>
    </message>
    <message>
        <source>A presentation is running.</source>
        <translation>正在演示。</translation>
    </message>
    <message>
        <source>There is no slide yet. Ctrl+D adds what a screen shows, and Shift+F5 presents the slides.</source>
        <translation>还没有幻灯片。Ctrl+D 添加界面显示的内容，Shift+F5 演示幻灯片。</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
</context>
<context>
    <name>ZeroFigure</name>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>A column for each GPU. Down goes through the blocks that it holds.</source>
        <translation>每个 GPU 一列。按下方向键浏览它持有的块。</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Weights, then gradients, then optimizer state. Each number comes with its working.</source>
        <translation>依次是权重、梯度和优化器状态。每个数都附有计算过程。</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>常驻</translation>
    </message>
    <message>
        <source>Held for now</source>
        <translation>暂时持有</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>Not held</source>
        <translation>未持有</translation>
    </message>
    <message>
        <source>GPU 0: %L1 numbers</source>
        <translation>GPU 0：%L1 个数</translation>
    </message>
    <message>
        <source>%L1 without ZeRO</source>
        <translation>不用 ZeRO 时为 %L1</translation>
    </message>
    <message>
        <source>Layer %1 of %2</source>
        <translation>第 %1 层，共 %2 层</translation>
    </message>
    <message>
        <source>Without overlap</source>
        <translation>不重叠</translation>
    </message>
    <message>
        <source>Timeline without overlap</source>
        <translation>不重叠时的时间线</translation>
    </message>
    <message>
        <source>With overlap</source>
        <translation>重叠</translation>
    </message>
</context>
<context>
    <name>shardwise::Announcer</name>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>shardwise::Asker</name>
    <message>
        <source>Right: %1.</source>
        <translation>正确：%1。</translation>
    </message>
    <message>
        <source>Not quite. The answer: %1.</source>
        <translation>不太对。答案是：%1。</translation>
    </message>
    <message>
        <source>The answer: %1.</source>
        <translation>答案是：%1。</translation>
    </message>
    <message>
        <source>Not quite. Try again, or show the answer.</source>
        <translation>不太对。请再试一次，或显示答案。</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>提示：%1</translation>
    </message>
</context>
<context>
    <name>shardwise::AssignmentEditor</name>
    <message>
        <source>Its solution is public</source>
        <translation>解答是公开的</translation>
    </message>
    <message>
        <source>Your own puzzle</source>
        <translation>你自己的谜题</translation>
    </message>
    <message>
        <source>New question</source>
        <translation>新题目</translation>
    </message>
    <message>
        <source>Your own question</source>
        <translation>你自己出的题</translation>
    </message>
    <message>
        <source>Set homework.</source>
        <translation>布置作业。</translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln question(s).</source>
        <translation>
            <numerusform>共有 %Ln 道题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your copy is saved.</source>
        <translation>教师版已保存。</translation>
    </message>
    <message>
        <source>It is now question %1.</source>
        <translation>现在是第 %1 题。</translation>
    </message>
    <message>
        <source>Removed “%1”. Undo brings it back.</source>
        <translation>已移除“%1”。撤销可以恢复。</translation>
    </message>
    <message>
        <source>An assignment can have at most %1 questions.</source>
        <translation>一份作业最多 %1 道题。</translation>
    </message>
    <message>
        <source>“%1” is question %2.</source>
        <translation>“%1”是第 %2 题。</translation>
    </message>
    <message>
        <source>Open a puzzle</source>
        <translation>打开谜题</translation>
    </message>
    <message>
        <source>Puzzles (*.json)</source>
        <translation>谜题 (*.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Anyone can see this puzzle&apos;s solution in Build. For marks that count, write a puzzle of your own.</source>
        <translation>任何人都能在“搭建”中看到这道谜题的解答。若要计入成绩，请自己编写谜题。</translation>
    </message>
    <message>
        <source>The students&apos; copy has neither its hints nor its solution.</source>
        <translation>学生版既没有提示，也没有解答。</translation>
    </message>
    <message>
        <source>Each student gets a link matrix of their own.</source>
        <translation>每名学生都有自己的链路矩阵。</translation>
    </message>
    <message>
        <source>Each student gets numbers of their own.</source>
        <translation>每名学生都有自己的数字。</translation>
    </message>
    <message>
        <source>Give the assignment a title.</source>
        <translation>请给作业起个标题。</translation>
    </message>
    <message>
        <source>Add a question.</source>
        <translation>请添加一道题。</translation>
    </message>
    <message>
        <source>Question %1: %2</source>
        <translation>第 %1 题：%2</translation>
    </message>
    <message>
        <source>The assignment</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Save your copy, with the answers</source>
        <translation>保存带答案的教师版</translation>
    </message>
    <message>
        <source>Assignments (*.json)</source>
        <translation>作业 (*.json)</translation>
    </message>
    <message>
        <source>teacher</source>
        <translation>教师版</translation>
    </message>
    <message>
        <source>Save the students&apos; copy</source>
        <translation>保存学生版</translation>
    </message>
    <message>
        <source>Save a page for one student</source>
        <translation>为一名学生保存网页</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>for</source>
        <translation>给</translation>
    </message>
    <message>
        <source>That file is your copy, which has the answers. Choose another name.</source>
        <translation>那个文件是带答案的教师版。请换一个名字。</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>已撤销。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>已重做。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>没有可重做的操作。</translation>
    </message>
    <message>
        <source>This is the first.</source>
        <translation>这是第一个。</translation>
    </message>
    <message>
        <source>This is the last.</source>
        <translation>这是最后一个。</translation>
    </message>
</context>
<context>
    <name>shardwise::BuildView</name>
    <message>
        <source>Forward</source>
        <translation>前向</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>你的程序</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>阶段 %1</translation>
    </message>
    <message>
        <source>waits at card %1</source>
        <translation>在卡片 %1 等待</translation>
    </message>
    <message>
        <source>stops at card %1</source>
        <translation>停在卡片 %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>activations %1</source>
        <translation>激活值 %1</translation>
    </message>
    <message>
        <source>memory %1</source>
        <translation>显存 %1</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>第 %1 行：%2。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>out</source>
        <comment>the errors at the output</comment>
        <translation>出</translation>
    </message>
    <message>
        <source>in</source>
        <comment>the model&apos;s input</comment>
        <translation>入</translation>
    </message>
    <message>
        <source>Needed, and not held</source>
        <translation>需要但未保存</translation>
    </message>
    <message>
        <source>Differs between the GPUs</source>
        <translation>各 GPU 之间不同</translation>
    </message>
    <message>
        <source>Differs from one GPU</source>
        <translation>与一块 GPU 不同</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>目标 %1</translation>
    </message>
    <message>
        <source>L%1</source>
        <comment>layer</comment>
        <translation>层%1</translation>
    </message>
    <message>
        <source>Waits for ever</source>
        <translation>永远等待</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>%1, on stage %2</source>
        <translation>%1，在阶段 %2</translation>
    </message>
    <message>
        <source>The run goes no further</source>
        <translation>运行无法继续</translation>
    </message>
</context>
<context>
    <name>shardwise::Builder</name>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Move a card, take one away or add one, and see what becomes of the step.</source>
        <translation>移动、拿走或添加一张卡片，看看这一步会怎样。</translation>
    </message>
    <message>
        <source>A line is unreadable</source>
        <translation>有一行无法读取</translation>
    </message>
    <message>
        <source>%1: %2, met.</source>
        <translation>%1：%2，已满足。</translation>
    </message>
    <message>
        <source>%1: %2, not met.</source>
        <translation>%1：%2，未满足。</translation>
    </message>
    <message>
        <source>Puzzle %1: %2</source>
        <translation>谜题 %1：%2</translation>
    </message>
    <message>
        <source>The program is as it began. Undo brings yours back.</source>
        <translation>程序已恢复到开始时的样子。撤销可以找回你的程序。</translation>
    </message>
    <message>
        <source>Open a puzzle</source>
        <translation>打开谜题</translation>
    </message>
    <message>
        <source>Puzzles (*.json)</source>
        <translation>谜题 (*.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>The solution is in place. Undo brings your program back.</source>
        <translation>已换成解法。撤销可以找回你的程序。</translation>
    </message>
</context>
<context>
    <name>shardwise::CalibrationForm</name>
    <message>
        <source>Give what you measured of %1, with %2, as %3. The estimate is %4 a step, and a peak of %5.</source>
        <translation>请给出 %1（%2，%3）的实测值。估算为每步 %4，峰值 %5。</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>每步耗时</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Peak reserved memory</source>
        <translation>预留内存峰值</translation>
    </message>
    <message>
        <source>Peak allocated memory</source>
        <translation>已分配内存峰值</translation>
    </message>
    <message>
        <source>GiB</source>
        <translation>GiB</translation>
    </message>
    <message>
        <source>That step is so far from the estimate that it must be of another job. Check the batch and the length.</source>
        <translation>这个单步时间与估算相差太远，一定来自别的任务。请检查批次和长度。</translation>
    </message>
    <message>
        <source>The model&apos;s state alone takes %1, so that peak must be of another layout.</source>
        <translation>仅模型状态就占 %1，所以这个峰值一定来自别的方案。</translation>
    </message>
    <message>
        <source>That peak is more than this GPU has.</source>
        <translation>这个峰值超过了此 GPU 的容量。</translation>
    </message>
    <message>
        <source>Give a step time, a peak, or both.</source>
        <translation>请给出单步时间、峰值，或两者都给。</translation>
    </message>
    <message>
        <source>At most %1 measurements are kept. Remove one first.</source>
        <translation>最多保留 %1 个实测值。请先移除一个。</translation>
    </message>
    <message>
        <source>The estimates are corrected: %1.</source>
        <translation>估算已校正：%1。</translation>
    </message>
    <message>
        <source>%1 on %2 × %3 took %4, which gives %5.</source>
        <translation>%1 在 %2 × %3 上实测为 %4，由此得出：%5。</translation>
    </message>
    <message>
        <source>The measurement is removed.</source>
        <translation>已移除该实测值。</translation>
    </message>
</context>
<context>
    <name>shardwise::CardList</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>It goes wrong here.</source>
        <translation>问题出在这里。</translation>
    </message>
    <message>
        <source>Added %1 as card %2.</source>
        <translation>已添加%1，为卡片 %2。</translation>
    </message>
    <message>
        <source>This is the first.</source>
        <translation>这是第一个。</translation>
    </message>
    <message>
        <source>This is the last.</source>
        <translation>这是最后一个。</translation>
    </message>
    <message>
        <source>Moved before %1.</source>
        <translation>已移到%1之前。</translation>
    </message>
    <message>
        <source>Moved after %1.</source>
        <translation>已移到%1之后。</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>已移除“%1”。</translation>
    </message>
    <message>
        <source>This card has no number to change.</source>
        <translation>这张卡片没有可更改的编号。</translation>
    </message>
</context>
<context>
    <name>shardwise::Checklist</name>
    <message>
        <source>Not oversubscribed</source>
        <translation>无带宽收敛</translation>
    </message>
    <message>
        <source>Oversubscribed %1 to 1</source>
        <translation>收敛比 %1 比 1</translation>
    </message>
    <message>
        <source>Traffic that leaves a node is far slower than traffic inside it.</source>
        <translation>跨节点的通信远慢于节点内的通信。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Groups of %1</source>
        <translation>每组 %1 块</translation>
    </message>
    <message>
        <source>TP exchanges data in every layer, so it has to stay inside one group.</source>
        <translation>TP 在每一层都要通信，所以必须限制在一个组内。</translation>
    </message>
    <message>
        <source>%1 Gb/s, or %2</source>
        <translation>%1 Gb/s，即 %2</translation>
    </message>
    <message>
        <source>Gradients and pipeline stages cross the network.</source>
        <translation>梯度和流水线阶段之间的数据要经过网络。</translation>
    </message>
    <message>
        <source>The GPUs that TP and PP leave over hold more copies of the model (DP).</source>
        <translation>除以 TP 和 PP 后，剩下的就是 DP。</translation>
    </message>
    <message>
        <source>Nodes under different leaves share the uplinks, which slows their traffic in the estimates.</source>
        <translation>不同叶交换机下的节点通信时要共用上行链路，估算中它们的通信会因此变慢。</translation>
    </message>
    <message>
        <source>%1; all-reduces at %2</source>
        <translation>%1；All-Reduce 带宽 %2</translation>
    </message>
    <message>
        <source>All-reduces at %1</source>
        <translation>All-Reduce 带宽 %1</translation>
    </message>
</context>
<context>
    <name>shardwise::ClusterInput</name>
    <message>
        <source>Add a file of command output</source>
        <translation>添加命令输出文件</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>a long paste</source>
        <translation>粘贴的长文本</translation>
    </message>
</context>
<context>
    <name>shardwise::ClusterViewModel</name>
    <message>
        <source>No cluster yet</source>
        <translation>还没有集群</translation>
    </message>
    <message>
        <source>Links unknown</source>
        <translation>链路未知</translation>
    </message>
    <message>
        <source>Largest TP: %1</source>
        <translation>最大 TP：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln adapter(s)</source>
        <translation>
            <numerusform>%Ln 个适配器</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Speeds are those of %1.</source>
        <translation>速率按 %1 计。</translation>
    </message>
    <message>
        <source>The link matrix. %1</source>
        <translation>链路矩阵。%1</translation>
    </message>
    <message>
        <source>The node as a graph. %1</source>
        <translation>节点结构图。%1</translation>
    </message>
    <message>
        <source>The network&apos;s switches.</source>
        <translation>网络中的交换机。</translation>
    </message>
    <message>
        <source>Sizing %1.</source>
        <translation>%1 的规模估算。</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Every screen now uses %1 × %2.</source>
        <translation>所有界面现在使用 %1 × %2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln caution(s).</source>
        <translation>
            <numerusform>%Ln 条提醒。</numerusform>
        </translation>
    </message>
    <message>
        <source>F2 reads the findings.</source>
        <translation>按 F2 朗读结论。</translation>
    </message>
    <message>
        <source>No cluster yet. Tab leads to presets.</source>
        <translation>还没有集群。按 Tab 可到达预设。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>GPUs per node</source>
        <translation>每节点 GPU 数</translation>
    </message>
    <message>
        <source>Fast links</source>
        <translation>快速链路</translation>
    </message>
    <message>
        <source>Groups of %1</source>
        <translation>每组 %1 块</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Network per node</source>
        <translation>每节点网络</translation>
    </message>
</context>
<context>
    <name>shardwise::CodeListing</name>
    <message>
        <source>Code line %1: %2</source>
        <translation>代码第 %1 行：%2</translation>
    </message>
    <message>
        <source>Save as a script</source>
        <translation>另存为脚本</translation>
    </message>
    <message>
        <source>Python scripts (*.py)</source>
        <translation>Python 脚本 (*.py)</translation>
    </message>
</context>
<context>
    <name>shardwise::CollectiveView</name>
    <message>
        <source>from GPU %1</source>
        <translation>来自 GPU %1</translation>
    </message>
    <message>
        <source>all GPUs</source>
        <translation>所有 GPU</translation>
    </message>
    <message>
        <source>GPUs %1</source>
        <translation>GPU %1</translation>
    </message>
</context>
<context>
    <name>shardwise::ComparePage</name>
    <message>
        <source>At your prices</source>
        <translation>按您的价格</translation>
    </message>
    <message>
        <source>Without prices</source>
        <translation>未给价格</translation>
    </message>
    <message>
        <source>%1, with a deadline of %2</source>
        <translation>%1，期限为 %2</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>The comparison was cancelled</source>
        <translation>比较已取消</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>no count has room</source>
        <translation>任何数量都放不下</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>没有价格</translation>
    </message>
    <message>
        <source>a tight fit</source>
        <translation>勉强放得下</translation>
    </message>
    <message>
        <source>%1: %2, for %3. %4. The fewest that fit: %5.</source>
        <translation>%1：%2，%3。%4。最少可行数量：%5。</translation>
    </message>
    <message>
        <source>F2 says more.</source>
        <translation>按 F2 了解更多。</translation>
    </message>
    <message>
        <source>%1, for a million tokens to %2 at once</source>
        <translation>%1，同时向 %2 输出一百万个 token</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>太慢</translation>
    </message>
    <message>
        <source>Cost of a million tokens against each user&apos;s speed</source>
        <translation>一百万个 token 的费用与每位用户的速度</translation>
    </message>
    <message>
        <source>GPU-hours for a million tokens against each user&apos;s speed</source>
        <translation>一百万个 token 的 GPU 小时与每位用户的速度</translation>
    </message>
    <message>
        <source>Cost against time to finish</source>
        <translation>费用与完成时间</translation>
    </message>
    <message>
        <source>GPU-hours against time to finish</source>
        <translation>GPU 小时与完成时间</translation>
    </message>
    <message>
        <source>%1, for %2 at once</source>
        <translation>%1，同时服务 %2</translation>
    </message>
    <message>
        <source>Cost of an hour against each user&apos;s speed</source>
        <translation>每小时费用与每位用户的速度</translation>
    </message>
    <message>
        <source>GPUs against each user&apos;s speed</source>
        <translation>GPU 数量与每位用户的速度</translation>
    </message>
    <message>
        <source>Your cluster has other links than these GPUs, so it is left out. Ctrl+Z brings it back.</source>
        <translation>您的集群与这些 GPU 的链路不同，因此未被采用。按 Ctrl+Z 可以恢复。</translation>
    </message>
</context>
<context>
    <name>shardwise::ContextView</name>
    <message>
        <source>In contiguous order, the busiest has %1.</source>
        <translation>按连续顺序，最忙的有 %1 个。</translation>
    </message>
    <message>
        <source>In zigzag order, the busiest has %1.</source>
        <translation>按之字形顺序，最忙的有 %1 个。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>+ %1 values</source>
        <translation>+ %1 个值</translation>
    </message>
    <message>
        <source>+ %1 × %2 of %3</source>
        <translation>+ %1 × %3 的 %2</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>目前</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
</context>
<context>
    <name>shardwise::DecideViewModel</name>
    <message>
        <source>a model size</source>
        <translation>模型规模</translation>
    </message>
    <message>
        <source>a GPU count</source>
        <translation>GPU 数量</translation>
    </message>
    <message>
        <source>a GPU type</source>
        <translation>GPU 型号</translation>
    </message>
    <message>
        <source>Choose %1 first.</source>
        <translation>请先选择：%1。</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 参数</translation>
    </message>
    <message>
        <source>%1. Training takes %2 GiB; %3 is usable on each GPU.</source>
        <translation>%1。训练需要 %2 GiB；每块 GPU 可用 %3。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>%1: %2. F2 says more.</source>
        <translation>%1：%2。按 F2 了解更多。</translation>
    </message>
    <message>
        <source>%1. Ctrl+Enter evaluates. F2 says more.</source>
        <translation>%1。按 Ctrl+Enter 评估，按 F2 了解更多。</translation>
    </message>
</context>
<context>
    <name>shardwise::DeckEditor</name>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>图示</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>long path only</source>
        <translation>仅长路线</translation>
    </message>
    <message>
        <source>Section: %1</source>
        <translation>章节：%1</translation>
    </message>
    <message>
        <source>The slides: %1. Esc goes back.</source>
        <translation>幻灯片：%1。按 Esc 返回。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln slide(s)</source>
        <translation>
            <numerusform>%Ln 张幻灯片</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, or %2 by the short path</source>
        <translation>%1，短路线为 %2</translation>
    </message>
    <message>
        <source>New slide</source>
        <translation>新幻灯片</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>已移除“%1”。</translation>
    </message>
    <message>
        <source>This is the first.</source>
        <translation>这是第一个。</translation>
    </message>
    <message>
        <source>This is the last.</source>
        <translation>这是最后一个。</translation>
    </message>
    <message>
        <source>%1 is now in section %2.</source>
        <translation>%1 现在位于第 %2 节。</translation>
    </message>
    <message>
        <source>%1 is now number %2.</source>
        <translation>“%1”现在排第 %2 位。</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟数</translation>
    </message>
    <message>
        <source>Give up to %1 options of up to %2 characters.</source>
        <translation>最多给出 %1 个选项，每个不超过 %2 个字符。</translation>
    </message>
    <message>
        <source>This is %1 characters, and the limit is %2.</source>
        <translation>这里有 %1 个字符，上限是 %2。</translation>
    </message>
    <message>
        <source>This cannot be empty.</source>
        <translation>此项不能为空。</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>图片 (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Describe the picture in up to %1 characters, for those who cannot see it.</source>
        <translation>请用不超过 %1 个字符为看不到图片的人描述它。</translation>
    </message>
    <message>
        <source>The picture is on the slide.</source>
        <translation>图片已放到幻灯片上。</translation>
    </message>
    <message>
        <source>The picture is removed.</source>
        <translation>图片已移除。</translation>
    </message>
    <message>
        <source>%1 Change the figure, and then press Ctrl+D to keep it.</source>
        <translation>%1 修改图，然后按 Ctrl+D 保留。</translation>
    </message>
    <message>
        <source>The slide has the changed figure.</source>
        <translation>幻灯片已换成修改后的图。</translation>
    </message>
    <message>
        <source>%1 Show the figure that you want, and then press Ctrl+D to add it.</source>
        <translation>%1 显示你想要的图，然后按 Ctrl+D 添加。</translation>
    </message>
</context>
<context>
    <name>shardwise::Director</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>shardwise::ExpertsView</name>
    <message>
        <source>Route</source>
        <translation>路由</translation>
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
        <translation>等待</translation>
    </message>
    <message>
        <source>With the skewed router it takes %1.</source>
        <translation>用倾斜的路由器需要 %1 拍。</translation>
    </message>
    <message>
        <source>With the even router it takes %1.</source>
        <translation>用均匀的路由器需要 %1 拍。</translation>
    </message>
    <message>
        <source>Token %1, expert %2</source>
        <translation>Token %1，专家 %2</translation>
    </message>
    <message>
        <source>It waits for the busiest GPU</source>
        <translation>它在等待最忙的 GPU</translation>
    </message>
    <message>
        <source>GPU %1.</source>
        <translation>GPU %1。</translation>
    </message>
    <message>
        <source>The experts compute</source>
        <translation>专家计算</translation>
    </message>
    <message>
        <source>Send back</source>
        <translation>送回</translation>
    </message>
</context>
<context>
    <name>shardwise::FigureExport</name>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Save the figure</source>
        <translation>保存图示</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>图片 (*.png)</translation>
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
        <translation>预填充</translation>
    </message>
    <message>
        <source>Decoding</source>
        <translation>解码</translation>
    </message>
    <message>
        <source>%1, each with %2 tokens of prompt and %3 of answer</source>
        <translation>%1，每位有 %2 个提示词 token 和 %3 个回答 token</translation>
    </message>
    <message>
        <source>Tokens a second, each</source>
        <translation>每人每秒 token</translation>
    </message>
    <message>
        <source>Tokens a second, in all</source>
        <translation>每秒 token 总量</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>Reading the weights</source>
        <translation>读取权重</translation>
    </message>
    <message>
        <source>Reading the cache</source>
        <translation>读取缓存</translation>
    </message>
    <message>
        <source>Each GPU holds %1 of weights and %2 of KV cache.</source>
        <translation>每个 GPU 存有 %1 的权重和 %2 的 KV 缓存。</translation>
    </message>
    <message>
        <source>The prefill</source>
        <translation>预填充</translation>
    </message>
    <message>
        <source>Token %1 of the answer</source>
        <translation>回答的第 %1 个 token</translation>
    </message>
    <message>
        <source>All the tokens of a prompt go through the model together. Their keys and values stay in the cache, and the first token of the answer comes out.</source>
        <translation>提示词的所有 token 一起通过模型。它们的键和值留在缓存中，并得到回答的第一个 token。</translation>
    </message>
    <message>
        <source>Only the newest token of each user goes through the model. Attention takes the others from the cache. The weights are read once for all the users.</source>
        <translation>只有每位用户最新的 token 通过模型。注意力从缓存中取得其余的。权重为所有用户只读一次。</translation>
    </message>
    <message>
        <source>Each token has added its key and its value in every layer, and each pass reads the cache again. It now takes %1 on each GPU.</source>
        <translation>每个 token 都在每一层加入了自己的键和值，每次前向都要重新读取缓存。它现在在每个 GPU 上占 %1。</translation>
    </message>
    <message>
        <source>Arithmetic sets the pace: %1, against %2 of reading.</source>
        <translation>运算决定快慢：%1，而读取是 %2。</translation>
    </message>
    <message>
        <source>Memory sets the pace: %2 of reading, against %1 of arithmetic.</source>
        <translation>显存决定快慢：读取 %2，而运算是 %1。</translation>
    </message>
    <message>
        <source>A model writes its answer one token at a time, and each token needs a whole forward pass. The prompts have arrived, and the cache is empty.</source>
        <translation>模型每次写出一个 token，每个 token 都需要一次完整的前向传播。提示词已经到达，缓存还是空的。</translation>
    </message>
    <message>
        <source>With traffic and fixed costs, the last pass took %1 and wrote a token for each of %2.</source>
        <translation>计入通信和固定开销，最后一次前向用了 %1，为 %2 各写出一个 token。</translation>
    </message>
    <message>
        <source>All this does not fit the GPUs: it needs more TP or fewer users.</source>
        <translation>这些 GPU 放不下这一切：需要更大的 TP 或更少的用户。</translation>
    </message>
    <message>
        <source>What takes longer in the prefill?</source>
        <translation>在预填充中，什么更耗时？</translation>
    </message>
    <message>
        <source>What takes longer in the pass for the second token?</source>
        <translation>在第二个 token 的前向中，什么更耗时？</translation>
    </message>
    <message>
        <source>The arithmetic</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>Reading from memory</source>
        <translation>从显存读取</translation>
    </message>
    <message>
        <source>A weight is read once in a pass, and multiplied once for each of its tokens.</source>
        <translation>一次前向中，一个权重只读一次，却要为每个 token 各乘一次。</translation>
    </message>
    <message>
        <source>The answers are complete</source>
        <translation>回答已完成</translation>
    </message>
    <message>
        <source>Prefill of all prompts</source>
        <translation>全部提示词的预填充</translation>
    </message>
    <message>
        <source>Traffic and fixed costs</source>
        <translation>通信和固定开销</translation>
    </message>
</context>
<context>
    <name>shardwise::Homework</name>
    <message>
        <source>Discarded %1.</source>
        <translation>已丢弃 %1。</translation>
    </message>
    <message>
        <source>this is the students&apos; copy. Marking needs the teacher&apos;s.</source>
        <translation>这是学生版。批改需要教师版。</translation>
    </message>
    <message>
        <source>Open an assignment</source>
        <translation>打开作业</translation>
    </message>
    <message>
        <source>Assignments (*.json)</source>
        <translation>作业 (*.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>You are setting it, and have not saved it.</source>
        <translation>你正在布置它，尚未保存。</translation>
    </message>
    <message>
        <source>To mark or edit, from %1.</source>
        <translation>可批改或编辑，来自 %1。</translation>
    </message>
</context>
<context>
    <name>shardwise::JobForm</name>
    <message>
        <source>The framework is now: %1.</source>
        <translation>当前框架：%1。</translation>
    </message>
    <message>
        <source>The run is %1 steps of %2 tokens.</source>
        <translation>训练共 %1 步，每步 %2 个 token。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Pinned: %1.</source>
        <translation>已固定：%1。</translation>
    </message>
    <message>
        <source>%1 has no FP8</source>
        <translation>%1 不支持 FP8</translation>
    </message>
    <message>
        <source>trains %1 of the weights</source>
        <translation>训练 %1 的权重</translation>
    </message>
    <message>
        <source>%1, assumed</source>
        <translation>%1（假定）</translation>
    </message>
    <message>
        <source>%1 examples × %2 epochs × %3 tokens.</source>
        <translation>%1 个样本 × %2 轮 × %3 个 token。</translation>
    </message>
    <message>
        <source>pairs</source>
        <translation>对</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Serve</source>
        <translation>推理</translation>
    </message>
</context>
<context>
    <name>shardwise::LayoutForm</name>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Leave it empty to search it.</source>
        <translation>留空则由搜索决定。</translation>
    </message>
</context>
<context>
    <name>shardwise::LearnViewModel</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>未尝试</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%2 题中答对 %1 题</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Lessons (*.json)</source>
        <translation>课程 (*.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Your progress is cleared.</source>
        <translation>学习进度已清除。</translation>
    </message>
    <message numerus="yes">
        <source>Learn. %Ln lesson(s) and a self-check. Enter starts a lesson, and F4 opens the glossary.</source>
        <translation>
            <numerusform>学习。共 %Ln 节课和一项自测。按 Enter 开始一节课，按 F4 打开术语表。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the lesson.</source>
        <translation>正在读取课程。</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>%1. F2 reads the question.</source>
        <translation>%1。按 F2 朗读问题。</translation>
    </message>
    <message>
        <source>Enter starts the lesson.</source>
        <translation>按 Enter 开始本课。</translation>
    </message>
    <message>
        <source>Removed %1 from the list. Its file is untouched.</source>
        <translation>已从列表中移除 %1。它的文件没有改动。</translation>
    </message>
</context>
<context>
    <name>shardwise::LectureClock</name>
    <message numerus="yes">
        <source>of %Ln minute(s)</source>
        <translation>
            <numerusform>共 %Ln 分钟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) behind</source>
        <translation>
            <numerusform>落后 %Ln 分钟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) ahead</source>
        <translation>
            <numerusform>提前 %Ln 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>On time</source>
        <translation>进度正常</translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) gone.</source>
        <translation>
            <numerusform>已过 %Ln 分钟。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shardwise::LessonPlayer</name>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>第 %1 步，共 %2 步：%3</translation>
    </message>
    <message>
        <source>You have left %1. It will go on from this step.</source>
        <translation>你已退出“%1”。下次将从这一步继续。</translation>
    </message>
    <message>
        <source>Your result comes once the lesson&apos;s searches have ended.</source>
        <translation>本课的搜索结束后即可看到你的成绩。</translation>
    </message>
    <message>
        <source>F9 goes to the figure and back.</source>
        <translation>按 F9 在图示和课程之间切换。</translation>
    </message>
</context>
<context>
    <name>shardwise::LessonShelf</name>
    <message>
        <source>Lessons from files</source>
        <translation>来自文件的课程</translation>
    </message>
    <message>
        <source>On real machines</source>
        <translation>在真实机器上</translation>
    </message>
    <message>
        <source>Splitting the model</source>
        <translation>切分模型</translation>
    </message>
    <message>
        <source>Sharing out the batch</source>
        <translation>分配批次</translation>
    </message>
    <message>
        <source>What training costs</source>
        <translation>训练的代价</translation>
    </message>
</context>
<context>
    <name>shardwise::Marker</name>
    <message>
        <source>there is no hand-in here.</source>
        <translation>这里没有答卷。</translation>
    </message>
    <message>
        <source>Choose the folder of hand-ins</source>
        <translation>选择答卷所在的文件夹</translation>
    </message>
    <message>
        <source>Marking the hand-ins.</source>
        <translation>正在批改答卷。</translation>
    </message>
    <message>
        <source>Open your copy of an assignment to mark it.</source>
        <translation>打开作业的教师版来批改。</translation>
    </message>
    <message>
        <source>These hand-ins are for “%1”. Open your copy of it to mark them.</source>
        <translation>这些答卷属于“%1”。打开它的教师版即可批改。</translation>
    </message>
    <message>
        <source>Their answer: %1</source>
        <translation>所答：%1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Choose a folder for the feedback</source>
        <translation>选择存放反馈的文件夹</translation>
    </message>
    <message>
        <source>Saving the feedback.</source>
        <translation>正在保存反馈。</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln page(s) of feedback in %1.</source>
        <translation>
            <numerusform>已在 %1 中保存 %Ln 页反馈。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop the folder of hand-ins here, or add it.</source>
        <translation>把答卷文件夹拖到这里，或者添加它。</translation>
    </message>
</context>
<context>
    <name>shardwise::NodeMap</name>
    <message>
        <source>Host</source>
        <translation>主机</translation>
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
            <numerusform>%Ln 块网卡</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, on %2.</source>
        <translation>%1，连接到 %2。</translation>
    </message>
    <message>
        <source>a PCIe switch</source>
        <translation>一个 PCIe 交换机</translation>
    </message>
    <message>
        <source>A PCIe switch on %1, for GPUs %2.</source>
        <translation>%1 上的一个 PCIe 交换机，连接 GPU %2。</translation>
    </message>
    <message>
        <source>%1, with %2.</source>
        <translation>%1，连有 %2。</translation>
    </message>
    <message>
        <source>An NVSwitch joins GPUs %1.</source>
        <translation>一个 NVSwitch 连接 GPU %1。</translation>
    </message>
    <message>
        <source>Fast links to GPUs %1.</source>
        <translation>有高速链路通往 GPU %1。</translation>
    </message>
    <message>
        <source>No fast link.</source>
        <translation>没有高速链路。</translation>
    </message>
    <message>
        <source>Its fast links are unknown.</source>
        <translation>它的高速链路未知。</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln NIC(s)</source>
        <translation>
            <numerusform>%1，%Ln 块网卡</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; up to %2 of each shown</source>
        <translation>%1；每种最多显示 %2 块</translation>
    </message>
    <message>
        <source>%1 to %2: %3, %4.</source>
        <translation>%1 到 %2：%3，%4。</translation>
    </message>
</context>
<context>
    <name>shardwise::OfferForm</name>
    <message>
        <source>Price of %1</source>
        <translation>%1 的价格</translation>
    </message>
    <message>
        <source>Compare from 1 to %1 types.</source>
        <translation>可比较 1 到 %1 种类型。</translation>
    </message>
</context>
<context>
    <name>shardwise::OrderViewModel</name>
    <message>
        <source>Row %1: %2 with the sum first, %3 with the ReLU first.</source>
        <translation>第 %1 行：先求和得 %2，先做 ReLU 得 %3。</translation>
    </message>
    <message>
        <source>Partials of W x</source>
        <translation>W x 的部分和</translation>
    </message>
    <message>
        <source>A column for each GPU.</source>
        <translation>每块 GPU 一列。</translation>
    </message>
    <message>
        <source>Row %1, on GPU %2: %3.</source>
        <translation>第 %1 行，位于 GPU %2：%3。</translation>
    </message>
    <message>
        <source>Sum, then ReLU</source>
        <translation>先求和，再 ReLU</translation>
    </message>
    <message>
        <source>ReLU, then sum</source>
        <translation>先 ReLU，再求和</translation>
    </message>
</context>
<context>
    <name>shardwise::PassTables</name>
    <message numerus="yes">
        <source>%Ln number(s).</source>
        <translation>
            <numerusform>%Ln 个数。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1，%2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln 列</numerusform>
        </translation>
    </message>
    <message>
        <source>Shared out over %1.</source>
        <translation>分布在 %1 上。</translation>
    </message>
    <message>
        <source>Not computed yet.</source>
        <translation>尚未计算。</translation>
    </message>
    <message>
        <source>A digit changes a cell, and minus its sign.</source>
        <translation>按数字键可修改单元格，按减号可改变正负号。</translation>
    </message>
    <message>
        <source>%1: not computed yet.</source>
        <translation>%1：尚未计算。</translation>
    </message>
</context>
<context>
    <name>shardwise::PipelineView</name>
    <message>
        <source>Step time</source>
        <translation>每步耗时</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>气泡</translation>
    </message>
    <message>
        <source>At most it holds %1.</source>
        <translation>最多持有 %1 个。</translation>
    </message>
    <message>
        <source>Stage %1, bubble.</source>
        <translation>阶段 %1，气泡。</translation>
    </message>
    <message>
        <source>Time %1</source>
        <translation>时刻 %1</translation>
    </message>
    <message>
        <source>Each stage is one GPU with two layers. A micro-batch goes forward through the stages, which takes 1 on each, and then back, which takes 2.</source>
        <translation>每个阶段是一个含两层的 GPU。微批次先前向通过各阶段，每个阶段耗时 1；再反向通过，每个阶段耗时 2。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Most micro-batches held</source>
        <translation>最多保存的微批次</translation>
    </message>
    <message>
        <source>%1 (%2 numbers)</source>
        <translation>%1（%2 个数）</translation>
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
            <numerusform>排名列表：%Ln 个方案。</numerusform>
        </translation>
    </message>
    <message>
        <source>For %1: %2.</source>
        <translation>适用于 %1：%2。</translation>
    </message>
    <message>
        <source>The table is on the clipboard.</source>
        <translation>表格已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The settings for %1 are on the clipboard.</source>
        <translation>%1 的设置已复制到剪贴板。</translation>
    </message>
    <message>
        <source>%1 (*.%2)</source>
        <translation>%1 (*.%2)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>A step is %1.</source>
        <translation>每步处理 %1。</translation>
    </message>
    <message>
        <source>A table has no launch files.</source>
        <translation>表格无法用来启动训练。</translation>
    </message>
    <message>
        <source>If you take only the text below:</source>
        <translation>如果只使用下面的文本：</translation>
    </message>
    <message>
        <source>%1 already has %2. Nothing has been written.</source>
        <translation>%1 中已有 %2。未写入任何内容。</translation>
    </message>
    <message>
        <source>The launch files are in %1. README.txt says how to start.</source>
        <translation>启动文件已保存到 %1。启动方法见 README.txt。</translation>
    </message>
    <message>
        <source>Choose a folder for the launch files</source>
        <translation>选择存放启动文件的文件夹</translation>
    </message>
</context>
<context>
    <name>shardwise::PlanViewModel</name>
    <message>
        <source>Searching. Ctrl+R cancels.</source>
        <translation>正在搜索。按 Ctrl+R 取消。</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>规划</translation>
    </message>
</context>
<context>
    <name>shardwise::Preferences</name>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
</context>
<context>
    <name>shardwise::Presenter</name>
    <message>
        <source>The presentation is over.</source>
        <translation>演示已结束。</translation>
    </message>
    <message>
        <source>The screen is blank. Any key brings it back.</source>
        <translation>画面已隐藏。按任意键恢复。</translation>
    </message>
    <message>
        <source>The slide is back.</source>
        <translation>幻灯片已恢复。</translation>
    </message>
    <message>
        <source>The inputs. Esc goes back to the slide.</source>
        <translation>输入界面。按 Esc 返回幻灯片。</translation>
    </message>
    <message>
        <source>This is the start.</source>
        <translation>这已是起点。</translation>
    </message>
    <message>
        <source>That was the last slide. Esc leaves.</source>
        <translation>这已是最后一张幻灯片。按 Esc 退出。</translation>
    </message>
    <message>
        <source>Tab enters the figure.</source>
        <translation>按 Tab 进入图示。</translation>
    </message>
    <message>
        <source>Slide %1 of %2: %3</source>
        <translation>第 %1 张幻灯片，共 %2 张：%3</translation>
    </message>
    <message>
        <source>What you had made is set aside, under Ctrl+B.</source>
        <translation>你之前的内容已搁置，可按 Ctrl+B 找到。</translation>
    </message>
    <message>
        <source>The screen</source>
        <translation>当前界面</translation>
    </message>
    <message>
        <source>Slide %1 of %2</source>
        <translation>第 %1 张，共 %2 张</translation>
    </message>
    <message>
        <source>Space goes on and Left goes back. N gives the notes, F1 the other keys, and Esc leaves.</source>
        <translation>空格前进，左箭头后退。N 给出备注，F1 给出其他按键，Esc 退出。</translation>
    </message>
    <message>
        <source>This slide has no notes.</source>
        <translation>这张幻灯片没有备注。</translation>
    </message>
    <message>
        <source>R brings the slide back as it was.</source>
        <translation>按 R 恢复幻灯片原样。</translation>
    </message>
    <message>
        <source>This is the short path, which skips some slides.</source>
        <translation>这是短路线，会跳过一些幻灯片。</translation>
    </message>
    <message>
        <source>This is the long path, with every slide.</source>
        <translation>这是长路线，包含所有幻灯片。</translation>
    </message>
</context>
<context>
    <name>shardwise::QuizViewModel</name>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>Predict, then watch</source>
        <translation>先预测，再观察</translation>
    </message>
    <message>
        <source>Undone. %1</source>
        <translation>已撤销。%1</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>Redone. %1</source>
        <translation>已重做。%1</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>没有可重做的操作。</translation>
    </message>
    <message>
        <source>%1. F2 reads the question.</source>
        <translation>%1。按 F2 朗读问题。</translation>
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
        <translation>每个阶段一块</translation>
    </message>
    <message>
        <source>TP</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>%1 GPUs split each layer</source>
        <translation>每层由 %1 块 GPU 切分</translation>
    </message>
    <message>
        <source>CP</source>
        <translation>CP</translation>
    </message>
    <message>
        <source>%1 groups split each sequence</source>
        <translation>每个序列由 %1 个组切分</translation>
    </message>
    <message>
        <source>EP</source>
        <translation>EP</translation>
    </message>
    <message>
        <source>%1 GPUs share out the experts</source>
        <translation>专家分布在 %1 块 GPU 上</translation>
    </message>
    <message>
        <source>PP</source>
        <translation>PP</translation>
    </message>
    <message>
        <source>activations move to the next stage</source>
        <translation>激活值传给下一阶段</translation>
    </message>
    <message>
        <source>DP</source>
        <translation>DP</translation>
    </message>
    <message>
        <source>replicas average their gradients</source>
        <translation>各副本对梯度求平均</translation>
    </message>
    <message>
        <source>One GPU has no groups.</source>
        <translation>只有一块 GPU，没有分组。</translation>
    </message>
    <message>
        <source>GPU 0 belongs to these groups.</source>
        <translation>GPU 0 属于以下各组。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>one for each replica</source>
        <translation>每个副本一块</translation>
    </message>
</context>
<context>
    <name>shardwise::RankedList</name>
    <message>
        <source>Memory</source>
        <translation>显存</translation>
    </message>
    <message numerus="yes">
        <source>%Ln variation(s).</source>
        <translation>
            <numerusform>%Ln 个变体。</numerusform>
        </translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>需要 %1</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>并行方案</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>每步耗时</translation>
    </message>
    <message>
        <source>recompute</source>
        <translation>重计算</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
</context>
<context>
    <name>shardwise::RankedRows</name>
    <message>
        <source>%1 of %2.</source>
        <translation>第 %1 个，共 %2 个。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1, recommended</source>
        <translation>%1，推荐</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Recommended.</source>
        <translation>推荐。</translation>
    </message>
</context>
<context>
    <name>shardwise::RecordList</name>
    <message>
        <source>Discarded %1.</source>
        <translation>已丢弃 %1。</translation>
    </message>
    <message>
        <source>Unfinished, at question %1.</source>
        <translation>未完成，停在第 %1 题。</translation>
    </message>
</context>
<context>
    <name>shardwise::Recovery</name>
    <message>
        <source>Unsaved changes to this file are set aside, under Ctrl+B.</source>
        <translation>此文件未保存的更改已搁置，可按 Ctrl+B 找到。</translation>
    </message>
    <message>
        <source>Your unsaved work is back.</source>
        <translation>你未保存的工作已恢复。</translation>
    </message>
    <message>
        <source>Your unsaved work cannot be kept for the next start, so save it. %1</source>
        <translation>无法为下次启动保留你未保存的工作，请先保存。%1</translation>
    </message>
</context>
<context>
    <name>shardwise::ResultsPage</name>
    <message>
        <source>You have finished %1.</source>
        <translation>你已学完“%1”。</translation>
    </message>
    <message>
        <source>Type your name first. It goes into the file.</source>
        <translation>请先输入你的姓名。它会写入文件。</translation>
    </message>
    <message>
        <source>Save the result</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>result-%1.html</source>
        <translation>成绩-%1.html</translation>
    </message>
</context>
<context>
    <name>shardwise::RingViewModel</name>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>A column for each GPU.</source>
        <translation>每块 GPU 一列。</translation>
    </message>
    <message>
        <source>The ring has not started.</source>
        <translation>环尚未开始。</translation>
    </message>
    <message>
        <source>The ring has finished.</source>
        <translation>环已结束。</translation>
    </message>
</context>
<context>
    <name>shardwise::Round</name>
    <message>
        <source>The round is over: %1 of %2 right.</source>
        <translation>本轮结束：共 %2 题，答对 %1 题。</translation>
    </message>
</context>
<context>
    <name>shardwise::RunForm</name>
    <message>
        <source>Your files do not say.</source>
        <translation>您的文件中没有这一项。</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺少</translation>
    </message>
</context>
<context>
    <name>shardwise::RunOpener</name>
    <message>
        <source>paste</source>
        <translation>粘贴内容</translation>
    </message>
    <message>
        <source>paste %1</source>
        <translation>粘贴内容 %1</translation>
    </message>
    <message>
        <source>Open your run&apos;s configs, scripts and logs</source>
        <translation>打开运行的配置、脚本和日志</translation>
    </message>
    <message>
        <source>Choose your run&apos;s folder</source>
        <translation>选择运行所在的文件夹</translation>
    </message>
</context>
<context>
    <name>shardwise::RunPage</name>
    <message>
        <source>Open now: %1</source>
        <translation>已打开：%1</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message>
        <source>Your run is closed. Ctrl+Z brings it back.</source>
        <translation>您的运行已关闭。按 Ctrl+Z 可恢复。</translation>
    </message>
    <message>
        <source>The first fix: %1</source>
        <translation>第一个办法：%1</translation>
    </message>
    <message>
        <source>F2 says more.</source>
        <translation>按 F2 了解更多。</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln fix(es), and any one is enough.</source>
        <translation>
            <numerusform>有 %Ln 个办法，任选其一即可。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shardwise::RunView</name>
    <message>
        <source>Forward</source>
        <translation>前向</translation>
    </message>
    <message>
        <source>Forward and backward</source>
        <translation>前向与反向</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>The check against one GPU</source>
        <translation>与单个 GPU 核对</translation>
    </message>
    <message>
        <source>Back at the start.</source>
        <translation>已回到起点。</translation>
    </message>
    <message>
        <source>Step %1: %2.</source>
        <translation>第 %1 步：%2。</translation>
    </message>
    <message>
        <source>Done. %1</source>
        <translation>完成。%1</translation>
    </message>
</context>
<context>
    <name>shardwise::ScalingViewModel</name>
    <message>
        <source>Choose a model and GPUs on Decide.</source>
        <translation>请在“决策”中选择模型和 GPU。</translation>
    </message>
    <message>
        <source>%1 on %2, %3 tokens</source>
        <translation>%1，使用 %2，%3 个 token</translation>
    </message>
    <message>
        <source>The network&apos;s speed is assumed.</source>
        <translation>网络速度为假定值。</translation>
    </message>
</context>
<context>
    <name>shardwise::Scenario</name>
    <message>
        <source>Open a model&apos;s config.json</source>
        <translation>打开模型的 config.json</translation>
    </message>
    <message>
        <source>Model configs (*.json)</source>
        <translation>模型配置 (*.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>GPU count</source>
        <translation>GPU 数量</translation>
    </message>
    <message>
        <source>The Cluster screen has cautions about this cluster.</source>
        <translation>“集群”页面有关于如何读取这些输出的说明。</translation>
    </message>
</context>
<context>
    <name>shardwise::ScenarioHistory</name>
    <message>
        <source>Undone. %1.</source>
        <translation>已撤销。%1。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>Redone. %1.</source>
        <translation>已重做。%1。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>没有可重做的操作。</translation>
    </message>
</context>
<context>
    <name>shardwise::ScenarioSummary</name>
    <message>
        <source>A typical shape for this size.</source>
        <translation>此规模的典型结构。</translation>
    </message>
    <message numerus="yes">
        <source>%1 parameters, %Ln layer(s)</source>
        <translation>
            <numerusform>%1 参数，%Ln 层</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 assumed</source>
        <translation>%1，假定 %2</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1，%2 互连</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Hidden size</source>
        <translation>隐藏维度</translation>
    </message>
    <message>
        <source>Attention heads</source>
        <translation>注意力头数</translation>
    </message>
    <message>
        <source>Key-value heads</source>
        <translation>键值头</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Experts per token</source>
        <translation>每 token 专家数</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1（假定）</translation>
    </message>
    <message>
        <source>GPUs per node</source>
        <translation>每节点 GPU 数</translation>
    </message>
    <message>
        <source>GPUs on %1</source>
        <translation>%1 上的 GPU 数</translation>
    </message>
    <message>
        <source>%1 per GPU</source>
        <translation>每 GPU %1</translation>
    </message>
    <message>
        <source>Network per GPU</source>
        <translation>每 GPU 网络</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>超额订阅</translation>
    </message>
    <message>
        <source>%1 to 1</source>
        <translation>%1 比 1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
</context>
<context>
    <name>shardwise::SelfCheck</name>
    <message>
        <source>Exercise %1 of %2: %3</source>
        <translation>第 %1 题，共 %2 题：%3</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>F6 moves to the matrix.</source>
        <translation>按 F6 可移到矩阵。</translation>
    </message>
    <message>
        <source>Save the answer key</source>
        <translation>保存参考答案</translation>
    </message>
    <message>
        <source>Save the exercises</source>
        <translation>保存练习</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>self-check-%1-key.html</source>
        <translation>self-check-%1-key.html</translation>
    </message>
    <message>
        <source>self-check-%1.html</source>
        <translation>self-check-%1.html</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Round %1.</source>
        <translation>第 %1 轮。</translation>
    </message>
</context>
<context>
    <name>shardwise::ServePage</name>
    <message>
        <source>No layout is possible</source>
        <translation>没有可行的并行方案</translation>
    </message>
    <message>
        <source>Choose a model and GPUs</source>
        <translation>请选择模型和 GPU</translation>
    </message>
    <message>
        <source>It starts in %1 of %2 layouts. Speeds are in tokens a second.</source>
        <translation>%2 种并行方案中有 %1 种能启动。速度以每秒 token 数计。</translation>
    </message>
    <message>
        <source>Serving %1 at once</source>
        <translation>同时服务 %1</translation>
    </message>
    <message>
        <source>Recommended for %1 at once</source>
        <translation>同时服务 %1 的推荐方案</translation>
    </message>
    <message>
        <source>Place %1 for %2 at once</source>
        <translation>同时服务 %2 的第 %1 名</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注意</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Remedies</source>
        <translation>办法</translation>
    </message>
    <message>
        <source>With any of these, the cheapest first, it holds all your users.</source>
        <translation>用其中任何一项就能容纳你的所有用户，代价最小的在前。</translation>
    </message>
    <message>
        <source>With any of these, the cheapest first, it starts.</source>
        <translation>用其中任何一项就能启动，代价最小的在前。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>并行方案</translation>
    </message>
    <message>
        <source>The command for %1 is copied.</source>
        <translation>已复制 %1 的命令。</translation>
    </message>
    <message>
        <source>F2 says more.</source>
        <translation>按 F2 了解更多。</translation>
    </message>
    <message>
        <source>This is the first layout.</source>
        <translation>这是第一个并行方案。</translation>
    </message>
    <message>
        <source>This is the last layout.</source>
        <translation>这是最后一个并行方案。</translation>
    </message>
</context>
<context>
    <name>shardwise::ServingList</name>
    <message>
        <source>Layout</source>
        <translation>并行方案</translation>
    </message>
    <message>
        <source>Users that fit</source>
        <translation>可容纳用户</translation>
    </message>
    <message>
        <source>Each</source>
        <comment>user&apos;s speed</comment>
        <translation>每人</translation>
    </message>
    <message>
        <source>In all</source>
        <comment>speed</comment>
        <translation>合计</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>差 %1</translation>
    </message>
</context>
<context>
    <name>shardwise::Session</name>
    <message>
        <source>The language is now %1.</source>
        <translation>当前语言为%1。</translation>
    </message>
    <message>
        <source>What you had made is set aside, under Ctrl+B.</source>
        <translation>你之前的内容已搁置，可按 Ctrl+B 找到。</translation>
    </message>
</context>
<context>
    <name>shardwise::SetAside</name>
    <message>
        <source>Discarded %1.</source>
        <translation>已丢弃 %1。</translation>
    </message>
    <message>
        <source>With a cluster.</source>
        <translation>含一个集群。</translation>
    </message>
    <message>
        <source>With a job.</source>
        <translation>含一个作业。</translation>
    </message>
    <message>
        <source>Your work is back.</source>
        <translation>你的工作已恢复。</translation>
    </message>
    <message>
        <source>Another window has taken that work.</source>
        <translation>另一个窗口已接手这项工作。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>An unsaved workspace, last changed on %1.</source>
        <translation>一个未保存的工作区，最后更改于 %1。</translation>
    </message>
</context>
<context>
    <name>shardwise::SimulateViewModel</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3.</source>
        <translation>第 %1 步，共 %2 步：%3。</translation>
    </message>
    <message>
        <source>%1. Page Down steps. F2 says more.</source>
        <translation>%1。Page Down 单步。F2 了解更多。</translation>
    </message>
    <message numerus="yes">
        <source>%1, in %Ln step(s).</source>
        <translation>
            <numerusform>%1，共 %Ln 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>已暂停。</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Challenge %1 on Simulate: %2</source>
        <translation>模拟中的挑战 %1：%2</translation>
    </message>
    <message>
        <source>The run has not started.</source>
        <translation>运行尚未开始。</translation>
    </message>
    <message>
        <source>The run is over.</source>
        <translation>运行已结束。</translation>
    </message>
    <message>
        <source>Answer the question first.</source>
        <translation>请先回答问题。</translation>
    </message>
    <message>
        <source>Build: %1. F2 reads the puzzle.</source>
        <translation>搭建：%1。F2 朗读谜题。</translation>
    </message>
    <message>
        <source>%1 has no puzzles.</source>
        <translation>%1没有谜题。</translation>
    </message>
</context>
<context>
    <name>shardwise::SizingViewModel</name>
    <message>
        <source>Backward pass</source>
        <translation>反向传播</translation>
    </message>
    <message>
        <source>%1 works too, and halves the weights on each GPU.</source>
        <translation>%1 也可行，而且每块 GPU 上的权重减半。</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>结果：%1</translation>
    </message>
    <message>
        <source>TP %1 by PP %2</source>
        <translation>TP %1 乘 PP %2</translation>
    </message>
    <message>
        <source>%1 does not divide the %2.</source>
        <translation>%2 不能被 %1 整除。</translation>
    </message>
    <message>
        <source>%1: %2, which fits.</source>
        <translation>%1：%2，放得下。</translation>
    </message>
    <message>
        <source>%1: %2, too large.</source>
        <translation>%1：%2，放不下。</translation>
    </message>
    <message>
        <source>That TP would cross slow links.</source>
        <translation>这个 TP 会经过慢速链路。</translation>
    </message>
</context>
<context>
    <name>shardwise::SlidePrinter</name>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Export the slides</source>
        <translation>导出幻灯片</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>slides</source>
        <translation>幻灯片</translation>
    </message>
    <message numerus="yes">
        <source>Exporting %Ln slide(s).</source>
        <translation>
            <numerusform>正在导出 %Ln 张幻灯片。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shardwise::SlideStage</name>
    <message>
        <source>Section %1 of %2</source>
        <translation>第 %1 节，共 %2 节</translation>
    </message>
    <message>
        <source>; or </source>
        <translation>；或 </translation>
    </message>
    <message>
        <source>The answer.</source>
        <translation>答案。</translation>
    </message>
    <message>
        <source>Picture: %1</source>
        <translation>图片：%1</translation>
    </message>
</context>
<context>
    <name>shardwise::Speech</name>
    <message>
        <source>%1 of %2.</source>
        <translation>第 %1 个，共 %2 个。</translation>
    </message>
</context>
<context>
    <name>shardwise::StudentDesk</name>
    <message>
        <source>Give your name or id to begin.</source>
        <translation>填写姓名或学号即可开始。</translation>
    </message>
    <message>
        <source>Answered: %1 of %2.</source>
        <translation>已答：%2 题中的 %1 题。</translation>
    </message>
    <message>
        <source>Changed since you handed in, so hand in again.</source>
        <translation>提交后有改动，请重新提交。</translation>
    </message>
    <message>
        <source>Not handed in yet.</source>
        <translation>尚未提交。</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>尚未作答</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>已作答</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>F6 moves to the matrix.</source>
        <translation>按 F6 可移到矩阵。</translation>
    </message>
    <message>
        <source>Save your hand-in</source>
        <translation>保存你的答卷</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Now give that file to your teacher.</source>
        <translation>现在请把这个文件交给老师。</translation>
    </message>
    <message>
        <source>Hand-in saved on %1. Give that file to your teacher.</source>
        <translation>作业已于 %1 保存。请把该文件交给老师。</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>无法识别</translation>
    </message>
    <message>
        <source>That comes to %1.</source>
        <translation>结果是 %1。</translation>
    </message>
    <message>
        <source>question %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>There is no answer that can be read for %1.</source>
        <translation>%1 没有可识别的答案。</translation>
    </message>
</context>
<context>
    <name>shardwise::StudentList</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Missed: %1.</source>
        <translation>答错：%1。</translation>
    </message>
</context>
<context>
    <name>shardwise::TensorPass</name>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Not changed</source>
        <translation>未更改</translation>
    </message>
    <message>
        <source>W and x have new numbers.</source>
        <translation>W 和 x 已换成新的数。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>x waits</source>
        <translation>x 等待中</translation>
    </message>
    <message>
        <source>W multiplies x</source>
        <translation>W 乘以 x</translation>
    </message>
    <message>
        <source>Y is ready</source>
        <translation>Y 已算出</translation>
    </message>
    <message>
        <source>the GPUs talk</source>
        <translation>各 GPU 通信</translation>
    </message>
    <message>
        <source>partials are summed</source>
        <translation>部分和相加</translation>
    </message>
    <message>
        <source>slices are joined</source>
        <translation>切片拼接</translation>
    </message>
    <message>
        <source>x waits, W is cut</source>
        <translation>x 等待中，W 已切分</translation>
    </message>
    <message>
        <source>each GPU multiplies</source>
        <translation>各 GPU 做乘法</translation>
    </message>
    <message>
        <source>every GPU has Y</source>
        <translation>每块 GPU 都有 Y</translation>
    </message>
    <message>
        <source>Idle. Nothing has been computed yet.</source>
        <translation>空闲。尚未进行任何计算。</translation>
    </message>
    <message>
        <source>Compute. %1</source>
        <translation>计算。%1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Done. %1</source>
        <translation>完成。%1</translation>
    </message>
    <message>
        <source>Paused. %1</source>
        <translation>已暂停。%1</translation>
    </message>
    <message>
        <source>GPU %1 computes.</source>
        <translation>GPU %1 正在计算。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>The pass has not started.</source>
        <translation>前向传播尚未开始。</translation>
    </message>
    <message>
        <source>The pass is over.</source>
        <translation>前向传播已结束。</translation>
    </message>
</context>
<context>
    <name>shardwise::TensorViewModel</name>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>%1. F2 says more.</source>
        <translation>%1。按 F2 了解更多。</translation>
    </message>
    <message>
        <source>Challenge %1 on Tensor</source>
        <translation>张量中的挑战 %1</translation>
    </message>
    <message>
        <source>%1 on %2. Page Down steps. F2 says more.</source>
        <translation>%1，%2。按 Page Down 单步前进，按 F2 了解更多。</translation>
    </message>
</context>
<context>
    <name>shardwise::TextReader</name>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>This is the start.</source>
        <translation>这已是起点。</translation>
    </message>
    <message>
        <source>This is the end.</source>
        <translation>已到末尾。</translation>
    </message>
    <message>
        <source>The line starts here.</source>
        <translation>已到行首。</translation>
    </message>
    <message>
        <source>The line ends here.</source>
        <translation>已到行尾。</translation>
    </message>
    <message>
        <source>There are no more headings.</source>
        <translation>没有更多标题了。</translation>
    </message>
    <message>
        <source>There are no more tables.</source>
        <translation>没有更多表格了。</translation>
    </message>
    <message>
        <source>The line is on the clipboard.</source>
        <translation>该行已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The text is on the clipboard.</source>
        <translation>文本已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Save the text</source>
        <translation>保存文本</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
</context>
<context>
    <name>shardwise::TogetherView</name>
    <message>
        <source>GPU %1 takes nothing in at this step.</source>
        <translation>GPU %1 在这一步没有输入。</translation>
    </message>
    <message>
        <source>GPU %1 gives nothing out at this step.</source>
        <translation>GPU %1 在这一步没有输出。</translation>
    </message>
    <message>
        <source>Going in.</source>
        <translation>输入。</translation>
    </message>
    <message>
        <source>Coming out.</source>
        <translation>输出。</translation>
    </message>
</context>
<context>
    <name>shardwise::TrainingPage</name>
    <message>
        <source>May not fit on %1</source>
        <translation>%1 上可能放不下</translation>
    </message>
    <message>
        <source>Nothing fits on %1</source>
        <translation>%1 上没有放得下的方案</translation>
    </message>
    <message>
        <source>Its job has replaced yours, which Ctrl+Z brings back.</source>
        <translation>它的任务已替换你的任务，按 Ctrl+Z 可恢复。</translation>
    </message>
    <message>
        <source>This is the first layout.</source>
        <translation>这是第一个并行方案。</translation>
    </message>
    <message>
        <source>This is the last layout.</source>
        <translation>这是最后一个并行方案。</translation>
    </message>
    <message>
        <source>The search was cancelled. Ctrl+Enter starts it again.</source>
        <translation>搜索已取消。按 Ctrl+Enter 重新开始。</translation>
    </message>
    <message>
        <source>Choose a model and GPUs.</source>
        <translation>请选择模型和 GPU。</translation>
    </message>
    <message>
        <source>No layout</source>
        <translation>没有方案</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>并行方案</translation>
    </message>
    <message>
        <source>The job has changed, and its search is still running.</source>
        <translation>作业已更改，搜索仍在进行。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Nothing fits. F2 says what would.</source>
        <translation>没有放得下的并行方案。按 F2 了解怎样才能放下。</translation>
    </message>
    <message>
        <source>F2 says more.</source>
        <translation>按 F2 了解更多。</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1，%2。</translation>
    </message>
    <message>
        <source>Step time against memory. %1</source>
        <translation>每步耗时与显存的关系。%1</translation>
    </message>
    <message>
        <source>The timeline. %1</source>
        <translation>时间线。%1</translation>
    </message>
    <message>
        <source>The ranks on the hardware. %1</source>
        <translation>各 rank 在硬件上的分布。%1</translation>
    </message>
    <message>
        <source>Time and cost against GPU count. %1</source>
        <translation>时间和成本与 GPU 数量的关系。%1</translation>
    </message>
</context>
<context>
    <name>shardwise::TrainingView</name>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>U</source>
        <comment>update</comment>
        <translation>U</translation>
    </message>
    <message>
        <source>Forward, layer %1</source>
        <translation>前向，第 %1 层</translation>
    </message>
    <message>
        <source>Backward, layer %1</source>
        <translation>反向，第 %1 层</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Compute waits</source>
        <translation>计算在等待</translation>
    </message>
    <message>
        <source>The link is idle</source>
        <translation>链路空闲</translation>
    </message>
    <message>
        <source>%1, on stage %2</source>
        <translation>%1，在阶段 %2</translation>
    </message>
    <message>
        <source>L%1</source>
        <comment>layer</comment>
        <translation>层%1</translation>
    </message>
</context>
<context>
    <name>shardwise::TransformerView</name>
    <message>
        <source>Backward</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>%1 on one GPU</source>
        <translation>单块 GPU 上的%1</translation>
    </message>
    <message>
        <source>%1 on one of %2</source>
        <translation>%2 中一块上的%1</translation>
    </message>
    <message>
        <source>Weights, of %1</source>
        <translation>权重（共 %1）</translation>
    </message>
    <message>
        <source>Sent forward</source>
        <translation>前向发送</translation>
    </message>
    <message>
        <source>Answer the question first.</source>
        <translation>请先回答问题。</translation>
    </message>
    <message>
        <source>%1 unsplit</source>
        <translation>未切分时 %1</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Kept for backward</source>
        <translation>为反向保存</translation>
    </message>
    <message>
        <source>%1 backward</source>
        <translation>反向 %1</translation>
    </message>
    <message>
        <source>%1 are trained</source>
        <translation>训练其中 %1</translation>
    </message>
    <message>
        <source>The forward pass</source>
        <translation>前向传播</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作量</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>通信量</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Weights in %1</source>
        <translation>%1 中的权重</translation>
    </message>
</context>
<context>
    <name>shardwise::WalkCards</name>
    <message>
        <source>Not asked yet.</source>
        <translation>尚未提问。</translation>
    </message>
    <message>
        <source>Checking.</source>
        <translation>正在检查。</translation>
    </message>
</context>
<context>
    <name>shardwise::WorkloadForm</name>
    <message>
        <source>stored in %1</source>
        <translation>存储为 %1</translation>
    </message>
    <message>
        <source>the memory of each chat</source>
        <translation>每段对话的记忆</translation>
    </message>
</context>
<context>
    <name>shardwise::Workspace</name>
    <message>
        <source>Open a workspace</source>
        <translation>打开工作区</translation>
    </message>
    <message>
        <source>Workspaces (*.shardwise)</source>
        <translation>工作区 (*.shardwise)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Save the workspace</source>
        <translation>保存工作区</translation>
    </message>
    <message>
        <source>workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>没有可重做的操作。</translation>
    </message>
    <message>
        <source>Your work is back. It is not saved yet.</source>
        <translation>您的工作已恢复，尚未保存。</translation>
    </message>
    <message>
        <source>Reading the workspace.</source>
        <translation>正在读取工作区。</translation>
    </message>
    <message>
        <source>What you had made is set aside, under Ctrl+B.</source>
        <translation>你之前的内容已搁置，可按 Ctrl+B 找到。</translation>
    </message>
    <message>
        <source>This is a new workspace.</source>
        <translation>这是一个新的工作区。</translation>
    </message>
    <message>
        <source>Give the slide a title of up to %1 characters.</source>
        <translation>请给幻灯片一个不超过 %1 个字符的标题。</translation>
    </message>
    <message>
        <source>Added slide %1: %2</source>
        <translation>已添加第 %1 张幻灯片：%2</translation>
    </message>
    <message>
        <source>A workspace holds up to %1 slides, with %2 of pictures.</source>
        <translation>一个工作区最多容纳 %1 张幻灯片和 %2 的图片。</translation>
    </message>
    <message>
        <source>The last change to the slides is undone.</source>
        <translation>已撤销对幻灯片的上一次修改。</translation>
    </message>
    <message>
        <source>The change to the slides is made again.</source>
        <translation>已重做对幻灯片的修改。</translation>
    </message>
    <message>
        <source>Slide %1 of %2: %3</source>
        <translation>第 %1 张幻灯片，共 %2 张：%3</translation>
    </message>
    <message numerus="yes">
        <source>Opened %1, with %Ln slide(s).</source>
        <translation>
            <numerusform>已打开 %1，含 %Ln 张幻灯片。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shardwise::ZeroView</name>
    <message>
        <source>sample %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>samples %1–%2</source>
        <translation>样本 %1–%2</translation>
    </message>
    <message>
        <source>Between steps it holds %1 numbers, and at its peak %2.</source>
        <translation>在训练步之间它保存 %1 个数，峰值时为 %2 个。</translation>
    </message>
    <message>
        <source>%1 at the start.</source>
        <translation>开始时为 %1。</translation>
    </message>
    <message>
        <source>%1 after step %2: %3.</source>
        <translation>第 %2 步（%3）之后为 %1。</translation>
    </message>
    <message>
        <source>GPU %1 has the sample %2, and its target is %3.</source>
        <translation>GPU %1 的样本是 %2，其目标是 %3。</translation>
    </message>
    <message>
        <source>The output is %1.</source>
        <translation>输出是 %1。</translation>
    </message>
    <message>
        <source>The error is the output less the target: %1.</source>
        <translation>误差是输出减去目标：%1。</translation>
    </message>
    <message>
        <source>takes %1</source>
        <translation>耗时 %1</translation>
    </message>
</context>
</TS>
