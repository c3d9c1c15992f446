"""Run by real TensorFlow: saves one graph in three forms, pinned to a device, or loads one and prints its answer."""

import os
import sys

import numpy as np
import tensorflow.compat.v1 as tf

tf.disable_v2_behavior()
action, *arguments = sys.argv[1:]
if action == "save":
    for folder, device in (("pinned", "/gpu:0"), ("plain", "")):
        with tf.Graph().as_default() as graph, tf.Session(config=tf.ConfigProto(allow_soft_placement=True)) as session:
            with tf.device(device):
                x = tf.placeholder(tf.float32, (1, 3), name="x")
                y = tf.matmul(x, tf.Variable(np.random.RandomState(0).randn(3, 2).astype("float32")), name="y")
            session.run(tf.global_variables_initializer())
            builder = tf.saved_model.Builder(os.path.join(folder, "saved"))
            builder.add_meta_graph_and_variables(session, ["serve"])
            builder.save()
            tf.train.Saver().save(session, os.path.join(folder, "model.ckpt"))
            frozen = tf.graph_util.convert_variables_to_constants(session, graph.as_graph_def(), ["y"])
            tf.io.write_graph(frozen, folder, "frozen.pb", as_text=False)
    with tf.Graph().as_default() as graph:
        tf.raw_ops.CudnnRNNParamsSize(num_layers=1, num_units=2, input_size=2, T=tf.float32, S=tf.int32)
        tf.io.write_graph(graph, "pinned", "cudnn.pb", as_text=False)
for path in map(os.path.normpath, arguments):  # On Windows TensorFlow fails on a mix of / and \.
    with tf.Graph().as_default(), tf.Session() as session:
        try:
            if path.endswith(".pb"):
                with open(path, "rb") as file:
                    tf.import_graph_def(tf.GraphDef.FromString(file.read()), name="")
            elif path.endswith(".meta"):
                tf.train.import_meta_graph(path).restore(session, path.removesuffix(".meta"))
            else:
                tf.saved_model.load(session, ["serve"], path)
            print(session.run("y:0", {"x:0": [[1, 2, 3]]}).tolist())
        except tf.errors.InvalidArgumentError as error:
            print("failed" if "explicitly assigned" in str(error) else error)
