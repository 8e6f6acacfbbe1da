#include "text/learn/Glossary.h"

#include "text/Tr.h"

#include <algorithm>

namespace shardwise::text {

QList<std::pair<QString, QString>> glossary()
{
    QList<std::pair<QString, QString>> terms{
        {Tr::tr("1F1B"), Tr::tr("A pipeline's schedule. Once the pipeline is full, each stage takes one "
                                "forward pass and one backward pass in turn.")},
        {Tr::tr("Adapter"), Tr::tr("Two thin matrices that are trained beside a frozen one.")},
        {Tr::tr("Fine-tuning"), Tr::tr("Training a finished model a little more, on other data.")},
        {Tr::tr("LoRA"),
         Tr::tr("Low-rank adaptation: fine-tuning that freezes the model and trains only adapters.")},
        {Tr::tr("QLoRA"), Tr::tr("LoRA with the frozen matrices stored in 4 bits.")},
        {Tr::tr("Rank of an adapter"), Tr::tr("How many numbers it narrows its input to.")},
        {Tr::tr("All-to-all"),
         Tr::tr("A collective in which each GPU has a different piece for every other GPU.")},
        {Tr::tr("Attention"),
         Tr::tr("The part of a layer in which each token looks at the tokens before it.")},
        {Tr::tr("Broadcast"), Tr::tr("A collective that copies one GPU's numbers to all the others.")},
        {Tr::tr("Causal mask"),
         Tr::tr("The rule that a token may look only at itself and at earlier tokens.")},
        {Tr::tr("Chunk"),
         Tr::tr("A piece of the data in a collective, or a run of layers in an interleaved pipeline.")},
        {Tr::tr("CPU"), Tr::tr("A computer's main processor. It starts the GPUs' work.")},
        {Tr::tr("SYS"), Tr::tr("In a link matrix, the slow path between two CPUs.")},
        {Tr::tr("Error"), Tr::tr("How the loss would change with a layer's output. The backward pass hands "
                                 "errors from layer to layer.")},
        {Tr::tr("Expert"), Tr::tr("One of a layer's many MLPs, of which each token visits only a few.")},
        {Tr::tr("FLOP"),
         Tr::tr("One addition or multiplication. A TFLOPS is a thousand billion of them in a second.")},
        {Tr::tr("GPipe"),
         Tr::tr(
             "A pipeline's schedule with all the forward passes first, and then all the backward passes.")},
        {Tr::tr("GPU"), Tr::tr("A chip that does much arithmetic at once. It can compute only with numbers "
                               "in its own memory.")},
        {Tr::tr("Gradient accumulation"),
         Tr::tr("Adding up the gradients of several micro-batches before one update.")},
        {Tr::tr("KiB, MiB"), Tr::tr("A KiB is 1,024 bytes, a MiB is 1,024 KiB, and a GiB is 1,024 MiB.")},
        {Tr::tr("Latency"), Tr::tr("The time that a message takes however small it is.")},
        {Tr::tr("Link"), Tr::tr("A connection over which one GPU sends numbers to another.")},
        {Tr::tr("Load"), Tr::tr("The tokens that an expert gets.")},
        {Tr::tr("Loss"),
         Tr::tr(
             "One number for how far the model's output is from the right one. Training makes it smaller.")},
        {Tr::tr("Matrix"),
         Tr::tr("A table of numbers. Multiplying by it turns one list of numbers into another.")},
        {Tr::tr("Optimizer"), Tr::tr("The rule that turns gradients into an update of the weights.")},
        {Tr::tr("Overlap"), Tr::tr("Computing while the link is busy, so that the traffic hides.")},
        {Tr::tr("Query, key, value"), Tr::tr("A token's three lists of numbers in attention. Its query meets "
                                             "the others' keys, and the scores weight their values.")},
        {Tr::tr("Ring"), Tr::tr("GPUs in a circle, each of which sends only to the next.")},
        {Tr::tr("Ring attention"),
         Tr::tr("Attention under CP: the queries stay, and the keys and values go round a ring.")},
        {Tr::tr("Router"), Tr::tr("The small matrix that scores each token for each expert.")},
        {Tr::tr("Sample"), Tr::tr("One example that the model learns from.")},
        {Tr::tr("Schedule"),
         Tr::tr("The order in which a pipeline's stages take their forward and backward passes.")},
        {Tr::tr("Score"), Tr::tr("How well a query matches a key, or a token an expert.")},
        {Tr::tr("Sequence"), Tr::tr("The tokens of one example, in their order.")},
        {Tr::tr("Switch"), Tr::tr("A device that joins many links, so that each end can reach every other.")},
        {Tr::tr("Top-k routing"), Tr::tr("Each token visits the k experts with its highest scores.")},
        {Tr::tr("Traffic"), Tr::tr("The bytes that GPUs send one another.")},
        {Tr::tr("Width"),
         Tr::tr(
             "How many numbers stand for one token between the layers. It is also called the hidden size.")},
        {Tr::tr("Zero-bubble"),
         Tr::tr(
             "A pipeline's schedule that puts off the weights' gradients, and fills the bubble with them.")},
        {Tr::tr("Zigzag"),
         Tr::tr("Giving each GPU an early and a late piece of a sequence, so that all have the same work.")},
        {Tr::tr("Attention head"), Tr::tr("One of the parts of a layer that look at other tokens, side by "
                                          "side. TP deals the heads out, so it has to divide their number.")},
        {Tr::tr("FSDP"),
         Tr::tr("Fully sharded data parallelism, which is PyTorch's name for ZeRO at stage 3.")},
        {Tr::tr("Global batch"), Tr::tr("All the sequences that the GPUs learn from in one training step.")},
        {Tr::tr("Headroom"),
         Tr::tr("Memory that is set aside for the extra results that some frameworks keep.")},
        {Tr::tr("Prefill"), Tr::tr("The forward pass over a whole prompt. It fills the KV cache, and gives "
                                   "the first token of the answer.")},
        {Tr::tr("Decoding"), Tr::tr("Writing an answer, with one forward pass for each token.")},
        {Tr::tr("KV cache"), Tr::tr("What a model remembers of the tokens so far while it writes an answer. "
                                    "Serving needs it, and training does not.")},
        {Tr::tr("Layout"), Tr::tr("One way to spread a job over its GPUs: its TP, PP and DP, with the "
                                  "settings that go with them.")},
        {Tr::tr("Oversubscription"), Tr::tr("How many times more data the nodes on a switch can send than "
                                            "that switch can pass on to the rest of the network.")},
        {Tr::tr("Token"), Tr::tr("A word or a piece of one. A model reads text as a sequence of tokens.")},
        {Tr::tr("Training state"), Tr::tr("The weights, their gradients and the optimizer state together.")},
        {Tr::tr("Training step"), Tr::tr("One round of learning: forward and backward passes over a global "
                                         "batch, then an update of the weights.")},
        {Tr::tr("Activations"),
         Tr::tr("The numbers that flow from layer to layer. Training keeps them until the backward pass.")},
        {Tr::tr("All-gather"),
         Tr::tr("A collective in which each GPU gives a piece and gets all the pieces.")},
        {Tr::tr("All-reduce"),
         Tr::tr("A collective that adds up one vector from each GPU and gives every GPU the sum.")},
        {Tr::tr("Backward pass"),
         Tr::tr("The run from the last layer to the first that works out the gradients.")},
        {Tr::tr("Bandwidth"),
         Tr::tr("How much data a link carries in a second. Here it is counted one way.")},
        {Tr::tr("Bubble"), Tr::tr("The time that a pipeline's stages stand idle while it fills and drains.")},
        {Tr::tr("Collective"), Tr::tr("An exchange of data in which a whole group of GPUs takes part.")},
        {Tr::tr("CP, context parallelism"),
         Tr::tr("GPUs each take a stretch of every sequence, and pass its keys and values around.")},
        {Tr::tr("EP, expert parallelism"),
         Tr::tr("GPUs each hold some of a layer's experts, and tokens travel to theirs.")},
        {Tr::tr("Interleaving"),
         Tr::tr("Each pipeline stage holds several small chunks of layers, which shortens the bubble.")},
        {Tr::tr("Logits"),
         Tr::tr("The model's output: for each token, a score for every word of the vocabulary.")},
        {Tr::tr("MFU"), Tr::tr("Model FLOPs utilisation: the share of the GPUs' peak speed that goes into "
                               "the model's own arithmetic.")},
        {Tr::tr("Recompute"),
         Tr::tr("Working activations out again in the backward pass, which saves memory and costs time.")},
        {Tr::tr("Sequence parallelism"),
         Tr::tr("A TP group also shares out, token by token, the parts of a layer that TP leaves whole.")},
        {Tr::tr("DP, data parallelism"),
         Tr::tr("Copies of the model work on different examples and average their gradients.")},
        {Tr::tr("Forward pass"),
         Tr::tr("The run from the first layer to the last that turns an input into an output.")},
        {Tr::tr("GB, GiB, Gb"), Tr::tr("A GB is 1,000,000,000 bytes, and a GiB about 7% more. A Gb, or "
                                       "gigabit, is an eighth of a GB.")},
        {Tr::tr("Gradient"),
         Tr::tr("For each parameter, the direction and size of the change that would improve the model.")},
        {Tr::tr("Layer"),
         Tr::tr("One of the like blocks that a model stacks. Most of its work is multiplying by matrices.")},
        {Tr::tr("Micro-batch"),
         Tr::tr("The few examples that pass through the model together. One training step has many.")},
        {Tr::tr("MLP"), Tr::tr("The part of a layer that is two matrices with a simple function, such as a "
                               "ReLU, between them.")},
        {Tr::tr("NIC"), Tr::tr("A network card, which links a node to other nodes.")},
        {Tr::tr("Node"), Tr::tr("One computer of a cluster, often with eight GPUs.")},
        {Tr::tr("NVLink"), Tr::tr("NVIDIA's fast link between GPUs. AMD's is called XGMI.")},
        {Tr::tr("Optimizer state"),
         Tr::tr("What the update rule remembers: a precise copy of each weight and two running averages.")},
        {Tr::tr("Overhead"),
         Tr::tr("The share of a training step in which the GPUs wait instead of computing.")},
        {Tr::tr("Parameter, weight"),
         Tr::tr("One of the numbers that a model learns. 7B means seven billion of them.")},
        {Tr::tr("Partial"), Tr::tr("One GPU's part of a sum.")},
        {Tr::tr("PCIe"),
         Tr::tr("The general link that joins cards to a CPU. It is several times slower than NVLink.")},
        {Tr::tr("PP, pipeline parallelism"),
         Tr::tr("The layers are dealt out in stages, and micro-batches move from stage to stage.")},
        {Tr::tr("Rank"), Tr::tr("A GPU's number in a job, counted from 0.")},
        {Tr::tr("Reduce-scatter"),
         Tr::tr(
             "A collective that adds up one vector from each GPU and gives each GPU one piece of the sum.")},
        {Tr::tr("ReLU"),
         Tr::tr("The function that turns a negative number into 0 and leaves any other alone.")},
        {Tr::tr("Replica"), Tr::tr("One whole copy of the model, on one GPU or spread over several.")},
        {Tr::tr("Shard"), Tr::tr("The piece of something larger that one GPU holds.")},
        {Tr::tr("Socket"), Tr::tr("One of a node's CPUs, with the cards that hang on it. The path between "
                                  "two is slow, and is marked SYS.")},
        {Tr::tr("Stage"),
         Tr::tr("A run of layers in a pipeline. ZeRO uses the same word for its three levels.")},
        {Tr::tr("Topology"), Tr::tr("Which devices are linked to which, and how fast.")},
        {Tr::tr("TP, tensor parallelism"),
         Tr::tr("Each layer's matrices are cut up, and a group of GPUs works on every layer together.")},
        {Tr::tr("Transformer"), Tr::tr("A model that is a stack of layers, each with attention and an MLP.")},
        {Tr::tr("Residual stream"), Tr::tr("The tokens' rows as they flow through the layers. Each part of a "
                                           "layer adds its result to them.")},
        {Tr::tr("Norm"), Tr::tr("It rescales each token's row to a standard size.")},
        {Tr::tr("Softmax"), Tr::tr("It turns scores into shares that add up to 1.")},
        {Tr::tr("TFLOPS"), Tr::tr("A thousand billion FLOPs a second.")},
        {Tr::tr("Bucket"), Tr::tr("Many small gradients, packed so that one collective carries them all.")},
        {Tr::tr("Column-parallel, row-parallel"),
         Tr::tr("A matrix of inputs × outputs that is cut by its outputs, or by its inputs. Only the second "
                "gives partial sums.")},
        {Tr::tr("Framework"), Tr::tr("A program that trains models, such as Megatron-LM.")},
        {Tr::tr("Embedding"),
         Tr::tr("The first matrix of a model, which holds a row of numbers for every possible token.")},
        {Tr::tr("ZeRO"), Tr::tr("Replicas share out what they would each keep: the optimizer state at stage "
                                "1, the gradients too at 2, and the weights too at 3.")}};
    std::ranges::sort(terms, [](const auto& one, const auto& other) {
        return one.first.toLower().localeAwareCompare(other.first.toLower()) < 0;
    });
    return terms;
}

} // namespace shardwise::text
