format: 2
summary: TensorFlow 1 with the gym and Atari emulator that brendanator/atari-rl needs
use: older papers
serves: [atari-py, tensorflow-1]
notes:
  - >-
    In your own checkout of brendanator/atari-rl, with its submodule:
    rlconda run atari-rl -- python main.py --game Breakout
  - The first install compiles the emulator, which takes a few minutes. It is then cached.
  - TensorFlow 1 has no kernels for cards after Turing (RTX 20, T4), so they get the CPU variant.
roms: true
host:
  avx: true
imports: [tensorflow, cv2, h5py, atari_py, gym.envs.atari]
sdists: [atari-py, gym]

tasks:
  train:
    help: Train a small DQN on an Atari game
    script: train.py

variants:
  cpu:
    exclude:
      - tensorflow-tensorboard  # TensorFlow 1.3 asks for it, and only its viewer needs it
  gpu:
    cuda:
      version: "10.0"
      module: tensorflow
      opens:
        "{site}/tensorflow_core/libtensorflow_framework.so.1":
          - libcudart.so.10.0
          - libcublas.so.10.0
          - libcufft.so.10.0
          - libcurand.so.10.0
          - libcusolver.so.10.0
          - libcusparse.so.10.0
          - libcudnn.so.7
      kernels:
        - "{site}/tensorflow_core/python/_pywrap_tensorflow_internal.so"
        - lib/libcublas.so.10.0
        - lib/libcudnn.so.7
    fixups:
      - shim: lax_flags.py
        module: tensorflow
        when: after
        why: atari-rl relies on the lax flags of TensorFlow 1.4 and earlier
