# What logs say about gym, Atari and rendering. docs/explain.md describes the format.
version: 1
kinds:
  gym-api-mismatch:
    leads_to_logic: image data of dtype object|nonetype' object has no attribute '(?:shape|transpose|__array)
    packages: [gym, gymnasium, "{importer}"]
    cause: The code was written for gym before 0.26, where reset() gives only the observation, step() gives four values and seed() exists.
    fix:
      - {when: {gym: ">=0.26"}, pin: [gym<0.26]}
      - {when: {gymnasium: ""}, run: &port "Port the code: `obs, info = env.reset(seed=...)` and `obs, reward, terminated, truncated, info = env.step(action)`."}
      - {if: {importer: gymnasium}, run: *port}
      - pin: [gym<0.26]
    signatures:
      - match: ["too many values to unpack \\(expected 4"]
        code: &step = ?(?!\S*(?:train|update|learn|optim|grad|agent|policy|model|actor)\w*[._]step)\S*step\w*\(|= ?(?:zip\(\*)?(?:results?|ret|step_\w+)\b|\.recv\(|^(?!.* for )[^=]*$
        near: gym|env|step
      - match: ["not enough values to unpack \\(expected 5, got 4"]
        code: *step
        cause: &new_api The caller expects the API of gym 0.26 and Gymnasium, and the environment has the older one.
        fix: &new_gym
          # gym's own wrappers are the new caller here, and the environment inside them is old.
          - {if: {innermost: gym}, pin: [gym<0.26]}
          - {if: {innermost: gymnasium}, run: &wrap "Port the environment to Gymnasium, or wrap it in shimmy.GymV21CompatibilityV0."}
          - {when: {gym: ">=0.26"}, run: *wrap}
          - {when: {gym: "<0.26"}, pin: [gym>=0.26]}
          - {if: {own_frame: "yes"}, pin: [gym>=0.26]}
          # The new caller may be a wrapper of gym's own, so either direction could be the cure.
          - Give both the same API. Install gym<0.26 if the project is older than that, or else port the environment.
      - match: ["too many values to unpack \\(expected 2", "not enough values to unpack \\(expected 2"]
        code: = ?\S*reset\w*\(
        cause: *new_api
        fix: *new_gym
      - match:
          - reset\(\) got an unexpected keyword argument '(?:seed|options|return_info)
          - (?:__init__|make)\(\) got an unexpected keyword argument '(?:render_mode|new_step_api|apply_api_compatibility)
          - result returned by 'env\.reset\(\)' was not a tuple
          - reset\(\)' method must (?:accept a 'seed|return a tuple)
          - step\(\)' method must return (?:five|four) values
          - (?:environment|env) must inherit from (?:the )?gym(?:nasium)?\.env
          - not a gymnasium environment
          - does not inherit from 'gym(?:nasium)?\.spaces\.space
          - only supports \(<class 'gym(?:nasium)?\.spaces\.(?P<space>[a-z]+)\.(?:.{0,260}) but (?P=space)\(
          - only supports \(<class ... gym(?:nasium)?\.spaces\.(?P<space>discrete|box)\.(?:.{0,260}) but (?P=space)\(
          - (?:box|dict|discrete)\( ... \) (?:observation|action) space is not supported
          - to return a four or five element tuple
          - the environment must specify an? (?:observation|action) space
          - (?:observation|action) space (?:must|should) (?:inherit from|be an instance of) 'gym
          - does not (?:abide|adhere|conform) to the (?:new )?gymnasium
          - expected ... gymnasium\.\S+ ... (?:got|actual type|but found):? (?:<class )?'gym\.
          - expected env to be a 'gymnasium\.env
          - (?:unknown|unsupported|unrecognized|invalid|unexpected) ... <class 'gym(?:nasium)?\.spaces
          - shimmy ... you provided an openai gym environment
          - you provided an openai gym environment ... shimmy
        cause: The caller and the environment follow different versions of the gym and Gymnasium API.
        fix: Give both the same API, by wrapping the environment in shimmy.GymV21CompatibilityV0 or by porting it to Gymnasium.
        not_beside: "userwarning|actual type: <class '(?:list|nonetype|int|dict|tuple|numpy)"
      - match:
          - render\(\) got an unexpected keyword argument '(?:mode|close)
          - (?:env|timelimit|orderenforcing|passiveenvchecker|wrapper|monitor|atari|wrapped)\w*' object has no attribute '_?seed\b
          - render\(\) takes 1 positional argument but 2
        unless: &old_gym {gym: "<0.26"}
        despite: &gymnasium {gymnasium: ""}
      - match: ["generator' object has no attribute '(?:randint|rand|randn|seed|random_sample)\\b", "randomstate' object has no attribute 'integers"]
        not_near: default_rng
        cause: In gym 0.26, env.np_random is a plain NumPy Generator, without the methods of a RandomState.
      - match: ["(?:dict_values|dict)' object has no attribute '(?:env_specs|all)\\b"]
        near: regist|env_specs
        cause: gym 0.26 made the registry a plain dict.
      - match: ["envregistry' object (?:is not|has no)", "of type 'envregistry' is not iterable"]
        cause: The code takes gym's registry for a dict, which it is from gym 0.26 on.
        fix: {pin: [gym>=0.26]}
      - match: ["attempted to get missing private attribute", "accessing private attribute '\\w+' is prohibited"]
        level: symptom
        cause: A wrapper does not pass on private attributes, and newer releases of gym put more wrappers around an environment.
        fix: Read the attribute from env.unwrapped, or install the gym that the project names.
      - match: ["'(?:timelimit|orderenforcing|passiveenvchecker|recordepisodestatistics|recordvideo)\\w*' (?:object )?has no attribute", "keyerror: 'final_(?:info|observation)", "(?:transformobservation|recordvideo|framestack\\w*)\\.__init__\\(\\) (?:missing 1 required|got an unexpected)"]
        level: symptom
        not_beside: did you mean
        unless: {gym: "<0.26", gymnasium: "<1"}
        cause: Gymnasium 1.0 changed its wrappers and vector environments; a wrapper no longer passes on the attributes of the environment inside it.
        fix: {pin: [gymnasium<1]}
      - match: ["entrypoints' object has no attribute 'get"]
        near: gym
        packages: [gym, importlib-metadata]
        cause: This gym calls a method that importlib-metadata 5 removed.
        fix: {pin: [importlib-metadata<5]}
      # reset() gives (observation, info), and the code takes that pair for the observation.
      - match: ["the detected shape was \\((?:\\d+, )?2,?\\) \\+ inhomogeneous part"]
        near: gym|\benv\b|state|obs
        unless: *old_gym
        level: symptom
      - match:
          - would exceed the maximum number of dimension
          - expected np\.ndarray \(got tuple
          - tuple' object has no attribute '(?:shape|reshape|astype|flatten|copy|transpose|dtype|ndim)
          - tuple indices must be integers or slices, not (?:str|tuple)
          - must be (?:a string or )?a? ?(?:real )?number, not 'dict
          - "unsupported operand type\\(s\\) for \\S+ 'tuple' and '(?:float|int)"
          - but got array with shape \(1, 2\)
        code: ^(?!.*(?:hidden|lstm|rnn|_states?\[|carry)).*(?:state|obs|frame|reset|\bs\b|keras)
        near: gym|\benv\b|/rl/
        unless: *old_gym
        level: symptom
      - match: ["tuple indices must be integers or slices, not (?:str|tuple)", "tuple' object has no attribute '(?:shape|reshape|astype|flatten|copy|transpose|dtype|ndim)", "src is not a numerical tuple", "expected np\\.ndarray \\(got tuple"]
        code: \b(?:obs|observation)\b|from_numpy\((?:state|s\b)|\b(?:s|state)\[(?:np\.newaxis|none)|\[::2, ?::2
        unless: *old_gym
        level: symptom
      - match: ["expected sequence of length \\d+ at dim \\d \\(got 0\\)"]
        code: state|obs|\bs\b|^[^=]*$
        unless: *old_gym
        level: symptom
      - match: ["unhashable type: 'dict", "only integers, slices"]
        code: \[(?:state|s|obs\w*)\b
        near: = env\.reset\(\)|gym\w*[ =]+(?:0\.2[6-9]|1\.)
        unless: *old_gym
        level: symptom
      # A table of values, indexed by what reset() gave.
      - match: ["unhashable type: 'dict", "only integers, slices"]
        code: \bq\w*\[(?:state|s|obs\w*)\b
        unless: *old_gym
        level: symptom
      - match: ["tuple' object has no attribute '(?:items|keys|values)\\b"]
        code: \b(?:obs\w*|states?)\.(?:items|keys|values)
        level: symptom
        packages: [pettingzoo, gymnasium, gym, "{importer}"]
        cause: The code takes what reset() gives for the observations. PettingZoo from 1.23 on, like Gymnasium, gives a pair.
        fix: Write `observations, infos = env.reset()`, or install the release that the project names.
      - match: ["cannot call '?env\\.render\\(\\)'? before calling"]
        cause: Older releases of gym let render() come before reset().
        fix: Call reset() first.
      - match: ["you have passed a tuple to the predict\\(\\) function"]
      - match: ["environment version v\\d+ for '\\S+ is deprecated", "env \\S+ not found \\(valid versions include"]
        cause: The installed gym or Gymnasium has another version of this environment.
        fix: Use the environment version that the message names.
      - match: ["[ .]_generator_ctor\\(\\) takes"]
        packages: [gym, numpy]
        cause: The random generator of gym 0.23 to 0.25 cannot be copied or pickled with NumPy 1.24 or later.
        fix: {pin: [numpy<1.24]}
      - match:
          - reset\(\) takes 1 positional argument but
          - (?:box|multidiscrete|discrete)\.__init__\(\) got an unexpected keyword argument '(?:dtype|seed|start)
          - (?:register|envspec\.__init__)\(\) got an unexpected keyword argument '(?:timestep_limit|tags|autoreset|apply_api_compatibility)
          - envspec' object has no attribute
          - can't set attribute '(?:render_mode|spec|np_random)\b
          - property '(?:render_mode|spec)' of '\w+' object has no setter
        near: gym|\benv\.|envspec
        level: symptom
        cause: The code was written for another release of gym or Gymnasium than the installed one.
        fix: Install the gym release that the project names, or port the code.
      - match: ["cannot reshape array of size 2 into shape", "could not broadcast input array from shape \\(2,?\\) into shape"]
        near: (?:state|obs\w*|\bs) = \S*env\.reset\(\)
        code: state|obs
        unless: *old_gym
      - match: ["cannot reshape array of size 2 into shape \\(1, ?\\d+\\)"]
        near: reshape\((?:state|obs\w*|s)\b|\b(?:state|obs\w*|s)\.reshape\(
        unless: *old_gym
        level: symptom
      - match: ["object has no attribute '_?seed\\b"]
        code: \benv\w*\.(?:unwrapped\.)?_?seed\(|env.*\bself\.seed\(|getattr\(self\.env
        unless: *old_gym
        despite: *gymnasium
      - match: ["__init__\\(\\) missing 1 required positional argument:? 'observation_space"]
        near: mujoco
        cause: The environment was written for gym before 0.24, whose MujocoEnv worked out the observation space itself.
        fix: {pin: [gym<0.24]}
      - match: ["the gym space (?:box|discrete|dict|multidiscrete)\\S* ... not supported", "the gym space discrete\\(\\d+\\) is currently not supported"]
        cause: The library takes gym's spaces, and was given Gymnasium's.
        fix: Make the environment with gym in place of Gymnasium.
      - match: ["calling render method without specifying any render mode"]
        level: notice
        cause: &no_picture Since gym 0.26, render() gives nothing unless make() was given a render_mode.
        fix: &render_mode Pass render_mode="rgb_array" to make().
      - match: ["'nonetype' object (?:has no attribute|is not subscriptable)"]
        code: \benv\w*\.render\([^()]*\)[.\[]
        level: symptom
        cause: *no_picture
        fix: *render_mode
    suspects:
      - {in: "/gym(?:nasium)?/(?:core|wrappers/|utils/passive_env_checker|vector/)|/shimmy/", message: "values to unpack|(?:reset|render|step|seed)\\(\\) (?:got|takes)"}
      - {code: "gym/core\\.py.{0,30}in (?:reset|step|render|observation|action|reward)", message: ^notimplementederror, cause: "The environment lacks a method that this gym calls. Up to 0.9.5 these were _step(), _reset() and _render(), and since then they have no underscore.", fix: "Install the gym release that the project names, or give the environment the method that gym calls."}
      - {calls: "\\b(?:gym|gymnasium|spaces|env)\\."}
      - {message: "\\bgym\\.(?:spaces|core|wrappers).*\\bgymnasium\\.|\\bgymnasium\\.(?:spaces|core|wrappers|env).*\\bgym\\.|(?:old|new|legacy|deprecated) (?:openai )?gym(?:nasium)? (?:\\w+ )?api"}
      # Every library takes these two, unless they are the other project's classes of that name.
      - {in: "-packages/", message: "unsupported[\\w ]{0,30}:? (?:discrete|box)\\(", cause: The library does not recognise this space. gym and Gymnasium each have their own classes of spaces., fix: Make the environment with the one of gym and Gymnasium that the library was written for.}
      - {in: /gymnasium/, code: "assert isinstance\\(env, (?:gym\\.)?env\\)", message: ^assertionerror}

  environment-not-registered:
    packages: ["{package}", gym, gymnasium]
    cause: "{package} registers this environment. It is not installed or not imported, or it registers with gym and the code asks Gymnasium, or the reverse."
    fix: Install {package}, and import it before make().
    signatures:
      - match: ["no registered env with id: fetch\\w+-v0"]
        packages: [gym]
        cause: gym had version 0 of the Fetch tasks from 0.10.0 to 0.10.4, and then version 1.
        fix: {pin: ["gym>=0.10,<0.10.5"]}
      - match: ["environment '(?:fetch|handreach|handmanipulate)\\w*' doesn't exist"]
        beside: &gym_raised \bgym\.error\.
        packages: [gym]
        cause: gym held the robotics tasks up to 0.21. gymnasium-robotics has them now, and registers them only with Gymnasium.
        fix: {pin: [gym<0.22]}
      - match: ["environment '<word:environment>' doesn't exist", "no registered env with id: <word:environment>", "namespace '<word:environment>' not found"]
        needs: [package]
        level: symptom
      - match: ["environment '<word:environment>' doesn't exist", "no registered env with id: <word:environment>", "namespace '<word:environment>' not found"]
        level: symptom
        cause: Nothing has registered {environment}. Its package is not installed or not imported, or it registers with gym and the code asks Gymnasium, or the reverse.
        fix: Import the package that defines this environment before make(), and use the one of gym and Gymnasium that it does.
      - match: ["keyerror: '(?P<environment>[a-z][\\w/-]{2,80}-v\\d{1,2})'"]
        code: regist|env_specs
        needs: [package]
        level: symptom
      - match: ["(?:task|env|controller|robot|scenario)[^.]{0,80}(?:not (?:been )?registered|not imported or loaded|not found in [\\w ]{0,20}registry)"]
        needs: [innermost]
        level: symptom
        packages: ["{innermost}"]
        cause: The {innermost} that was imported has not registered this name. It is another release or copy than the code expects, or the name is wrong.
        fix: Install the project's own copy or release of {innermost}, and import the module that registers the name.
      - match: ["make sure it is a registered environment among"]
        packages: [robosuite, "{importer}"]
        cause: robosuite has not registered this task. It comes with a fork, another release, or a package that must be imported first.
        fix: Install the robosuite that the project names, and import the package that defines the task.
      - match: ["environment version 'v\\d+' for environment \\S+ doesn't exist"]
        packages: [gymnasium, gym]
        cause: This version of the environment came with a later release than the installed one.
        fix: [{if: {innermost: gym}, run: "Use Gymnasium, or the environment version that the message names."}, {pin: [--upgrade, gymnasium]}]

  atari-unavailable:
    leads_to: rom\b|namenotfound|namespacenotfound|unregisteredenv
    packages: [ale-py, autorom, atari-py, gym, gymnasium]
    cause: The Atari ROMs are not installed.
    fix: {pin: [ale-py>=0.9]}
    signatures:
      - match: ["please install roms using autorom"]
        packages: [autorom, pettingzoo, ale-py]
        fix: {pin: [autorom], run: "AutoROM"}
      - match: ["rom is missing for \\w+"]
        packages: [atari-py, ale-py, autorom, gym]
        fix: {pin: [autorom], run: "AutoROM --install-dir roms && python -m atari_py.import_roms roms"}
      # ale-py 0.9 holds the games, and no longer registers with gym.
      - match: ["unable to find (?:the )?game", "no longer distributes roms"]
        beside: *gym_raised
        fix: {pin: [autorom], run: "AutoROM"}
      - match:
          - unable to find (?:the )?game
          - no longer distributes roms
          - rom file ... (?:not found|doesn't exist|does not exist)
          - (?:the rom|atari rom)s? \S* ?(?:is |was |are )?not (?:installed|found|supported)
          - (?:not|to|n't) (?:find|load|locate) (?:the rom|atari rom|rom file|rom for)
          - you asked for game \S+ but path
          - no rom file specified
          - rom \S+ is not installed
          - please install roms
          - (?:no such file or directory|not exist):? '\S*(?:atari_roms|/roms)/\w+\.bin
      - match:
          - namespace 'ale' not found
          - exist in namespace 'ale\b
          - environment '<game:game>' doesn't exist
          - "no registered env with id: <game:game>"
          - (?:registry|env_specs)\[.{0,80}keyerror:? '<game:game>
          - env string you provided \('<game:game>'\) is
          - <game:game>' is not a (?:valid|registered|known) (?:gym )?env
          - install (?:the )?atari dependencies
          - moved out of gym to the package 'ale-py
        not_beside: did you mean:? '(?:\w+noframeskip|breakout|pong)
        cause: The Atari environments are not registered. gym needs its extra for them, and Gymnasium 1.0 and later need `import ale_py` before make().
        fix: [{if: {innermost: gym}, pin: ["gym[atari]"]}, {pin: [ale-py>=0.9]}]
      - match: ["ale_interface/(?:lib|build/lib)?ale_c\\.(?:dll|so)", "module 'atari_py' has no attribute"]
        packages: [atari-py, ale-py]
        level: symptom
        cause: atari-py is installed without its compiled emulator.
    suspects:
      - {message: "^(?!(?:key|name|index|type)error).*\\b(?:auto)?roms?\\b", near: atari|\bale|rom}
      - {in: "/ale_py/roms/|/atari_py/games|/autorom/"}

  headless-gl:
    leads_to: \bgl[a-z]*(?<!global)\b|egl|opengl|display|render|window|context|viewer|xcb|x11
    leads_to_logic: name 'base'|rendercontext|viewer' object|attribute '(?:e?gl[a-z]|flip)
    yields_to: [c-runtime-too-old, source-build-prerequisite]
    packages: ["{importer}", opengl, egl, osmesa, xvfb]
    cause: There is no display or usable OpenGL back end to render with.
    fix: {run: "sudo apt-get install -y libegl1 libgl1 libosmesa6", set: {MUJOCO_GL: "egl", PYOPENGL_PLATFORM: "egl"}}
    signatures:
      - match: ["libgl\\.so(?:\\.1)?: cannot open shared object"]
        packages: ["{importer}", libgl, libgl1, opengl]
        cause: The system's OpenGL library is not installed, as on most servers and containers.
        fix: sudo apt-get install -y libgl1 libglib2.0-0
      - match:
          - cannot connect to 'none
          - nosuchdisplayexception
          - (?:not|n't|to) (?:open|connect to) (?:x11 |x |the )?(?:display|x server)
          - extension 'glx' missing on display
          - (?:xlib\.error\.display\w+|xio:? fatal io error)
          - no available video device
          - no display name and no \$display
          - headless' is currently running
          - library 'glu?' not found
          - error occurr?ed while running 'from pyglet\.gl import
          - could not create gl context
          - could not load the qt platform plugin 'xcb
          - pyglet\.\w+\.(?:nosuchconfigexception|contextexception)
          - glxinfoexception
          - (?:no such file or directory:? 'xvfb|xvfb failed to start|xvfb(?:-run)?:? (?:command )?not found)
        packages: ["{importer}", xvfb, opengl, pyglet]
        cause: The program opens a window, and there is no X display with OpenGL.
        fix: sudo apt-get install -y xvfb libglu1-mesa && { Xvfb :99 -screen 0 1400x900x24 & export DISPLAY=:99; }
      - match:
          - gladloadgl error
          - glew initi?ali[sz]ation error
          - failed to initialize (?:opengl|glfw|egl|glew)
          - (?:not|to) (?:initialize|create|load|make) (?:an? |the )?(?:headless |default )?(?:glfw window|egl context|egl device|egl display|egl library|osmesa context|osmesa library|opengl context|opengl library|windowless context)
          - (?:could not initialize|failed to create|unable to initialize) (?:glfw|egl|osmesa|opengl|window)
          - platform' object has no attribute '(?:egl|osmesa)
          - _glfw\w+:? assertion
          - an opengl platform library has not been loaded
          - no opengl (?:rendering )?backend
          - nonetype' object has no attribute '(?:glgeterror|eglquerystring|eglgetcurrentcontext)
          - lib(?:egl|osmesa|glew|glu|glfw|opengl)[\w.]*:? cannot open shared object
          - egl_(?:not_initialized|bad_display|bad_access|bad_parameter)
          - (?:offscreen|default) framebuffer is not complete
          - cannot use (?:egl|osmesa) rendering platform
          - undefined symbol:? '(?:egl|gl[a-z]|osmesa|__glew|_glapi)
          - "glx: (?:failed to create context|no glxfbconfigs)"
          - found \d+ gpus for rendering\. using device ... could not
        packages: ["{importer}", mujoco, glfw, egl, osmesa]
      - match: ["(?:rendercontext\\w*|glcontext|glfwcontext|mujocoviewer|offscreenviewer)' object has no attribute '(?:con|_context|_mjr_context|window)\\b", "name 'base' is not defined"]
        near: rendercontext|glcontext|glfw|viewer|pyglet|rendering
        level: symptom
        packages: ["{importer}", mujoco, pyglet, egl, osmesa, xvfb]
      - match: ["unable to find (?:cuda|egl) device \\d+ among", "windowlesscontext: unable to create", "(?:eglinitialize|eglgetdisplay|eglmakecurrent|glxcreatecontext)\\S* (?:failed|error)", "(?:failed to egl|could not egl)[a-z]+", "invalid value for environment variable mujoco_gl", "can't connect to x11", "unable to access the x display"]
        packages: ["{importer}", mujoco, egl, osmesa, opengl, xvfb]
      - match: ["errorincompatibledriver", "error_incompatible_driver", "errorextensionnotpresent", "vk::\\S+ errorinitializationfailed", "cannot find a suitable rendering device", "failed to find (?:a )?(?:supported physical |vulkan )device"]
        packages: ["{importer}", vulkan, nvidia-driver]
        cause: The renderer finds no Vulkan device. The loader or the driver's ICD file is missing, as in most containers and under WSL.
        fix: sudo apt-get install -y libvulkan1 vulkan-tools && vulkaninfo --summary
      - match: ["display environment variable is missing", "the glfw library is not initialized", "libgl error: (?:failed to load driver|mesa-loader|no matching fbconfigs)", "x error of failed request ... glx", "mesa-loader: failed to open", "libegl warning: (?:dri2: failed|failed to open|egl: failed)"]
        level: notice
        packages: ["{importer}", mujoco, glfw, egl, osmesa]
    suspects:
      - {in: "/opengl/(?:platform|raw|error|egl|osmesa)|/pyglet/(?:gl|canvas|display|window|lib)\\b|/glfw/|/(?:egl|osmesa|glfw)(?:_renderer|_context|_ext)?(?:/__init__)?$|/_render/__init__"}
      - {message: "(?<!, )\\b(?:opengl|egl|glx|glfw|osmesa|x11|x server|mujoco_gl)\\b|eglerror|glfwerror"}
      - {in: /dm_control/viewer/, message: "nonetype' object is not callable"}
