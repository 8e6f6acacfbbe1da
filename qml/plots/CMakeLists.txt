# The one module that imports Qt Charts. Load its files only when a plot is shown.
shardwise_add_qml_module(shardwise_plots Plots)
