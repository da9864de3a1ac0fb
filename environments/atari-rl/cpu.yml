dependencies:
  - tensorflow=1.3.0  # atari-rl relies on the lax flags of TensorFlow 1.4 and earlier
  - markdown<3.4  # TensorFlow asks for it; 3.6 claims to support Python 3.6, and then fails on import
