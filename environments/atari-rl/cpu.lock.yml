# Written by `rlconda lock`. It names no host; `rlconda export` adds the addresses.
version: 1
metadata:
  content_hash:
    linux-64: 03c963b296cc57bc5bf631cf66bdc9c8bcfa94b9cf99741dde4e4bc4531c6b8a
  channels:
  - url: conda-forge
    used_env_vars: []
  platforms:
  - linux-64
  sources:
  - environment.yml
  - cpu.yml
  custom_metadata:
    rlconda_format: '1'
    download_size: '305568249'
    installed_size: '1191000000'
package:
- name: _openmp_mutex
  version: '4.5'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgomp: '>=7.5.0'
  url: conda-forge/linux-64/_openmp_mutex-4.5-20_gnu.conda
  hash:
    md5: a9f577daf3de00bca7c3c76c0ecbd1de
    sha256: 1dd3fffd892081df9726d7eb7e0dea6198962ba775bd88842135a4ddb4deb3c9
  category: main
  optional: false
  size: 28948
  build_number: 20
  constrains:
  - openmp_impl <0.0a0
- name: backports
  version: '1.0'
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3'
  url: conda-forge/noarch/backports-1.0-pyhd8ed1ab_4.conda
  hash:
    md5: 67bdebbc334513034826e9b63f769d4c
    sha256: 31b51537ce7d2ba8b5b3d0095f1813711884304ac1701bc55938ca75f6c82e19
  category: main
  optional: false
  size: 6989
  build_number: 4
  noarch: python
- name: backports.weakref
  version: 1.0rc1
  manager: conda
  platform: linux-64
  dependencies:
    backports: ''
    python: 3.6.*
  url: conda-forge/linux-64/backports.weakref-1.0rc1-py36_1.tar.bz2
  hash:
    md5: 6de130753549b21994efc45f3ccb41c9
    sha256: c099d64187991d7b9e4e4715fc98b465423f5351071e4c6f0aa27c35b6a46257
  category: main
  optional: false
  size: 7490
  build_number: 1
  constrains:
  - python_abi * *_cp36m
  provides:
    backports-weakref: 1.0rc1
- name: binutils_impl_linux-64
  version: '2.39'
  manager: conda
  platform: linux-64
  dependencies:
    ld_impl_linux-64: '2.39'
    sysroot_linux-64: ''
  url: conda-forge/linux-64/binutils_impl_linux-64-2.39-he00db2b_1.conda
  hash:
    md5: 3d726e8b51a1f5bfd66892a2b7d9db2d
    sha256: 69a7c32141475dab43de2f19b7a67c14596cbb357cdb5891ff866918f8f65a2e
  category: main
  optional: false
  size: 4924095
  build_number: 1
- name: binutils_linux-64
  version: '2.39'
  manager: conda
  platform: linux-64
  dependencies:
    binutils_impl_linux-64: 2.39.*
    sysroot_linux-64: ''
  url: conda-forge/linux-64/binutils_linux-64-2.39-h5fc0e48_13.conda
  hash:
    md5: 7f25a524665e4e2f8a5f86522f8d0e31
    sha256: 9ccdc61d461dc174f6d5af33064bf58ebcbccb7cf3d62eee0e584c7e4764e828
  category: main
  optional: false
  size: 27840
  build_number: 13
- name: bleach
  version: 1.5.0
  manager: conda
  platform: linux-64
  dependencies:
    html5lib: '>=0.999,!=0.9999,!=0.99999,<0.99999999'
    python: 3.6.*
    six: ''
  url: conda-forge/linux-64/bleach-1.5.0-py36_0.tar.bz2
  hash:
    md5: 3bb35f486b0f49644a3b78457caa2dbf
    sha256: c600fa336f8a30a2a5dca3077892aae1f3ea7fd1bd59672885b1aaf08382843d
  category: main
  optional: false
  size: 23674
  constrains:
  - python_abi * *_cp36m
  provides:
    bleach: 1.5.0
- name: brotlipy
  version: 0.7.0
  manager: conda
  platform: linux-64
  dependencies:
    cffi: '>=1.0.0'
    libgcc-ng: '>=9.3.0'
    python: '>=3.6,<3.7.0a0'
    python_abi: 3.6.*
  url: conda-forge/linux-64/brotlipy-0.7.0-py36h8f6f2f9_1001.tar.bz2
  hash:
    md5: 0f244e9624403e17430e9d959530b01c
    sha256: 16c52d9397c63c284aa02e89a0aabe380d04e49f1d7e105cd14b40fd6372c606
  category: main
  optional: false
  size: 349309
  build_number: 1001
  provides:
    brotlipy: 0.7.0
- name: bzip2
  version: 1.0.8
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: conda-forge/linux-64/bzip2-1.0.8-hda65f42_10.conda
  hash:
    md5: e675fabcf81499adc7edf58124fb1e01
    sha256: 1a0d382c515ebf55f8ee1f38c8b81bc95af5c2acc42ad53b66bc5df932032f96
  category: main
  optional: false
  size: 257808
  build_number: 10
- name: c-ares
  version: 1.34.8
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: conda-forge/linux-64/c-ares-1.34.8-hebe6cf0_2.conda
  hash:
    md5: 3ad2b403be8fc5612b9159e2ce621f69
    sha256: 9c37cc233238adf366ea75b0e845662a5be07ceadf62e458183516369340274b
  category: main
  optional: false
  size: 228700
  build_number: 2
- name: ca-certificates
  version: 2026.10.18
  manager: conda
  platform: linux-64
  dependencies:
    __unix: ''
  url: conda-forge/noarch/ca-certificates-2026.10.18-hbd8a1cb_0.conda
  hash:
    md5: f9f6a9cf041f31438b034dac016e6429
    sha256: d65aa0c8990f34e1e86e6b505c8a149fea6cfbfcccef087a77c0bcb0b4fbe159
  category: main
  optional: false
  size: 129191
  noarch: generic
- name: certifi
  version: 2021.5.30
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.6,<3.7.0a0'
    python_abi: 3.6.*
  url: conda-forge/linux-64/certifi-2021.5.30-py36h5fab9bb_0.tar.bz2
  hash:
    md5: 500e3fb737f9d2023755f78f1f22ca69
    sha256: 0b9cda0a764d45d4f974622c0b261b3a12566e620f1228de835571166bd41c4d
  category: main
  optional: false
  size: 144677
  provides:
    certifi: 2021.5.30
- name: cffi
  version: 1.14.6
  manager: conda
  platform: linux-64
  dependencies:
    libffi: '>=3.4.2,<3.5.0a0'
    libgcc-ng: '>=9.4.0'
    pycparser: ''
    python: '>=3.6,<3.7.0a0'
    python_abi: 3.6.*
  url: conda-forge/linux-64/cffi-1.14.6-py36hd8eec40_1.tar.bz2
  hash:
    md5: 2e025dd15559c9882880f005e6c02018
    sha256: 8ec569ba1a0a881bed98b3c3af437170f29bc8b80d63a31b7347a98570872ae0
  category: main
  optional: false
  size: 229806
  build_number: 1
  provides:
    cffi: 1.14.6
- name: charset-normalizer
  version: 2.1.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.6'
  url: conda-forge/noarch/charset-normalizer-2.1.1-pyhd8ed1ab_0.tar.bz2
  hash:
    md5: c1d5b294fbf9a795dec349a6f4d8be8e
    sha256: 9e6170fa7b65b5546377eddb602d5ff871110f84bebf101b7b8177ff64aab1cb
  category: main
  optional: false
  size: 36483
  noarch: python
  provides:
    charset-normalizer: 2.1.1
- name: cmake
  version: 3.25.2
  manager: conda
  platform: linux-64
  dependencies:
    bzip2: '>=1.0.8,<2.0a0'
    expat: '>=2.5.0,<3.0a0'
    libcurl: '>=7.87.0,<9.0a0'
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    libuv: ''
    libzlib: '>=1.2.13,<2.0.0a0'
    ncurses: '>=6.3,<7.0a0'
    rhash: <=1.4.3
    xz: '>=5.2.6,<6.0a0'
    zlib: ''
    zstd: '>=1.5.2,<1.6.0a0'
  url: conda-forge/linux-64/cmake-3.25.2-h077f3f9_0.conda
  hash:
    md5: e0ce22752cbd71a6b32b23d96b787e42
    sha256: 439297a5bbfd6d1bab577544f9dc7737630237b82bbc8c9ee98f8a34bf286654
  category: main
  optional: false
  size: 16049415
- name: cryptography
  version: 35.0.0
  manager: conda
  platform: linux-64
  dependencies:
    cffi: '>=1.12'
    openssl: '>=1.1.1l,<1.1.2a'
    python: '>=3.6,<3.7.0a0'
    python_abi: 3.6.*
  url: conda-forge/linux-64/cryptography-35.0.0-py36hb60f036_0.tar.bz2
  hash:
    md5: d7533bed1783b4abef7e598cee93347d
    sha256: 76e95cfbd69190adae60b0fe5f5037e1390ef83a59b0fb6b90ca7f8c43e96bad
  category: main
  optional: false
  size: 1598480
  provides:
    cryptography: 35.0.0
- name: cycler
  version: 0.11.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.6'
  url: conda-forge/noarch/cycler-0.11.0-pyhd8ed1ab_0.tar.bz2
  hash:
    md5: a50559fad0affdbb33729a68669ca1cb
    sha256: 3b594bc8aa0b9a51269d54c7a4ef6af777d7fad4bee16b05695e1124de6563f6
  category: main
  optional: false
  size: 10307
  noarch: python
  provides:
    cycler: 0.11.0
- name: dataclasses
  version: '0.8'
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.6,<3.7'
  url: conda-forge/noarch/dataclasses-0.8-pyh787bdff_2.tar.bz2
  hash:
    md5: ed959a4ba14e6ddfa898630a5474a601
    sha256: 99869a051cc013089ff502fd1eb041749f502467d812f433d8f998fb2fd065b5
  category: main
  optional: false
  size: 22436
  build_number: 2
  noarch: python
  provides:
    dataclasses: '0.8'
- name: expat
  version: 2.8.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libexpat: 2.8.5
    libgcc: '>=15'
  url: conda-forge/linux-64/expat-2.8.5-hd2095e1_0.conda
  hash:
    md5: 30a967b6ac673c8f21b64604a2b9ccd6
    sha256: c18c5196847fbf5ba3653f13664bf1a57c87aaa063b87d77c246e3b040aa1963
  category: main
  optional: false
  size: 151545
- name: freetype
  version: 2.12.1
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libpng: '>=1.6.39,<1.7.0a0'
    libzlib: '>=1.2.13,<2.0.0a0'
  url: conda-forge/linux-64/freetype-2.12.1-h267a509_2.conda
  hash:
    md5: 9ae35c3d96db2c94ce0cef86efdfa2cb
    sha256: b2e3c449ec9d907dd4656cb0dc93e140f447175b125a3824b31368b06c666bb6
  category: main
  optional: false
  size: 634972
  build_number: 2
- name: gcc_impl_linux-64
  version: 9.5.0
  manager: conda
  platform: linux-64
  dependencies:
    binutils_impl_linux-64: '>=2.39'
    libgcc-devel_linux-64: 9.5.0
    libgcc-ng: '>=9.5.0'
    libgomp: '>=9.5.0'
    libsanitizer: 9.5.0
    libstdcxx-ng: '>=9.5.0'
    sysroot_linux-64: ''
  url: conda-forge/linux-64/gcc_impl_linux-64-9.5.0-h99780fb_19.tar.bz2
  hash:
    md5: da185e537a469401ff741c5028b9320c
    sha256: 2d4caeb0a0515edadc1f44fa8dc4018021057c341f7d6205b30cebff749130e2
  category: main
  optional: false
  size: 45580203
  build_number: 19
- name: gcc_linux-64
  version: 9.5.0
  manager: conda
  platform: linux-64
  dependencies:
    binutils_linux-64: '2.39'
    gcc_impl_linux-64: 9.5.0.*
    sysroot_linux-64: ''
  url: conda-forge/linux-64/gcc_linux-64-9.5.0-h4258300_13.conda
  hash:
    md5: 942a9833d5a5930ca7b3722dbc4ca9c0
    sha256: eb1710d1a7fed81e09687443eeaf1f66f67c75a7d84275e49aebe865d26df336
  category: main
  optional: false
  size: 30083
  build_number: 13
- name: gxx_impl_linux-64
  version: 9.5.0
  manager: conda
  platform: linux-64
  dependencies:
    gcc_impl_linux-64: 9.5.0
    libstdcxx-devel_linux-64: 9.5.0
    sysroot_linux-64: ''
  url: conda-forge/linux-64/gxx_impl_linux-64-9.5.0-h99780fb_19.tar.bz2
  hash:
    md5: 2715a43223661e9cee63bc977e42e55e
    sha256: 862c2b2bd41eeadf0816fc132bcaf59227812f83238471021e4ccbb020585261
  category: main
  optional: false
  size: 11115641
  build_number: 19
- name: gxx_linux-64
  version: 9.5.0
  manager: conda
  platform: linux-64
  dependencies:
    binutils_linux-64: '2.39'
    gcc_linux-64: 9.5.0
    gxx_impl_linux-64: 9.5.0.*
    sysroot_linux-64: ''
  url: conda-forge/linux-64/gxx_linux-64-9.5.0-h43f449f_13.conda
  hash:
    md5: 2acc0f10529a57cb166ce6bfd61bab10
    sha256: fd66c89912a8039ef2d8fb7c550f4ed2db86209b77558c73b0dd6715e835584c
  category: main
  optional: false
  size: 28402
  build_number: 13
- name: h5py
  version: 2.10.0
  manager: conda
  platform: linux-64
  dependencies:
    hdf5: '>=1.10.6,<1.10.7.0a0'
    libgcc-ng: '>=7.5.0'
    numpy: '>=1.16.6,<2.0a0'
    python: '>=3.6,<3.7.0a0'
    python_abi: 3.6.*
    six: ''
  url: conda-forge/linux-64/h5py-2.10.0-nompi_py36hc1bc4f5_105.tar.bz2
  hash:
    md5: 20c202f74014c8b888e99860e9ba8c0f
    sha256: 5fe773ec1c406bc361772bf0bc77c96eeea6a7190f068730dc5660b267537708
  category: main
  optional: false
  size: 1075286
  build_number: 105
  provides:
    h5py: 2.10.0
- name: hdf5
  version: 1.10.6
  manager: conda
  platform: linux-64
  dependencies:
    libcurl: '>=7.71.1,<9.0a0'
    libgcc-ng: '>=9.3.0'
    libgfortran-ng: ''
    libgfortran5: '>=9.3.0'
    libstdcxx-ng: '>=9.3.0'
    openssl: '>=1.1.1i,<1.1.2a'
    zlib: '>=1.2.11,<1.3.0a0'
  url: conda-forge/linux-64/hdf5-1.10.6-nompi_h6a2412b_1114.tar.bz2
  hash:
    md5: 0a2984b78f51148d7ff6219abe73509e
    sha256: ef0bf1bdefe36646f4241059c9ce3cd21e1c421f2b97baeda70a5e328fdf75f8
  category: main
  optional: false
  size: 3211189
  build_number: 1114
- name: html5lib
  version: '0.9999999'
  manager: conda
  platform: linux-64
  dependencies:
    python: 3.6.*
    six: '>=1.9'
    webencodings: ''
  url: conda-forge/linux-64/html5lib-0.9999999-py36_0.tar.bz2
  hash:
    md5: 908d8e04ae1be025a2071ee566ddee7f
    sha256: ede1528461756b64492dd4f31197b4471d14c81415c895417ad6a6b57fad5401
  category: main
  optional: false
  size: 185601
  constrains:
  - python_abi * *_cp36m
  provides:
    html5lib: '0.9999999'
- name: idna
  version: '3.10'
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.6'
  url: conda-forge/noarch/idna-3.10-pyhd8ed1ab_0.conda
  hash:
    md5: 7ba2ede0e7c795ff95088daf0dc59753
    sha256: 8c57fd68e6be5eecba4462e983aed7e85761a519aab80e834bbd7794d4b545b2
  category: main
  optional: false
  size: 49837
  noarch: python
  provides:
    idna: '3.10'
- name: importlib-metadata
  version: 4.8.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.6,<3.7.0a0'
    python_abi: 3.6.*
    typing_extensions: '>=3.6.4'
    zipp: '>=0.5'
  url: conda-forge/linux-64/importlib-metadata-4.8.1-py36h5fab9bb_0.tar.bz2
  hash:
    md5: ec50a4f999b407d69b3a433c1405f0ba
    sha256: b31bfd443a232d8db4e8050b129650c97c8dcc50564bbf3145a15b12f06060da
  category: main
  optional: false
  size: 32737
  provides:
    importlib-metadata: 4.8.1
- name: jpeg
  version: 9e
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
  url: conda-forge/linux-64/jpeg-9e-h0b41bf4_3.conda
  hash:
    md5: c7a069243e1fbe9a556ed2ec030e6407
    sha256: 8f73194d09c9ea4a7e2b3562766b8d72125cc147b62c7cf83393e3a3bbfd581b
  category: main
  optional: false
  size: 240359
  build_number: 3
  constrains:
  - libjpeg-turbo <0.0.0a
- name: kernel-headers_linux-64
  version: 3.10.0
  manager: conda
  platform: linux-64
  dependencies: {}
  url: conda-forge/noarch/kernel-headers_linux-64-3.10.0-he073ed8_18.conda
  hash:
    md5: ad8527bf134a90e1c9ed35fa0b64318c
    sha256: a922841ad80bd7b222502e65c07ecb67e4176c4fa5b03678a005f39fcc98be4b
  category: main
  optional: false
  size: 943486
  build_number: 18
  noarch: generic
  constrains:
  - sysroot_linux-64 ==2.17
- name: keyutils
  version: 1.6.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: conda-forge/linux-64/keyutils-1.6.3-h7cc23a3_1.conda
  hash:
    md5: ba55d1b89fd7775e67de8291029b4059
    sha256: dd053c96dcb0dcfd59422aefea9d2fe937a190167f34fba7893ec1e10a7e8963
  category: main
  optional: false
  size: 135295
  build_number: 1
- name: kiwisolver
  version: 1.3.1
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=9.3.0'
    libstdcxx-ng: '>=9.3.0'
    python: '>=3.6,<3.7.0a0'
    python_abi: 3.6.*
  url: conda-forge/linux-64/kiwisolver-1.3.1-py36h605e78d_1.tar.bz2
  hash:
    md5: a92afbf92c5416585457e5de5c3d98c7
    sha256: 662ecd52cd1ebb0527cf92c29ada5405ccf325fbf5aa05ed9bb64a4adc2f6b81
  category: main
  optional: false
  size: 79685
  build_number: 1
  provides:
    kiwisolver: 1.3.1
- name: krb5
  version: 1.20.1
  manager: conda
  platform: linux-64
  dependencies:
    keyutils: '>=1.6.1,<2.0a0'
    libedit: '>=3.1.20191231,<3.2.0a0,>=3.1.20191231,<4.0a0'
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    openssl: '>=1.1.1s,<1.1.2a'
  url: conda-forge/linux-64/krb5-1.20.1-hf9c8cef_0.conda
  hash:
    md5: 5f7e9efd540d7ac4b485660231ba6150
    sha256: 3274ef26e40df1c23bd34adc075e40cc6c335540688c36ac261d64561da56278
  category: main
  optional: false
  size: 1326164
- name: lcms2
  version: '2.12'
  manager: conda
  platform: linux-64
  dependencies:
    jpeg: '>=9d,<10a'
    libgcc-ng: '>=9.3.0'
    libtiff: '>=4.2.0,<4.5.0a0'
  url: conda-forge/linux-64/lcms2-2.12-hddcbb42_0.tar.bz2
  hash:
    md5: 797117394a4aa588de6d741b06fad80f
    sha256: 5b3c77a84b1dbfa53932dee830f35a42cfc5541e23ca0626f8058b04dcf518d1
  category: main
  optional: false
  size: 453156
- name: ld_impl_linux-64
  version: '2.39'
  manager: conda
  platform: linux-64
  dependencies: {}
  url: conda-forge/linux-64/ld_impl_linux-64-2.39-hcc3a1bd_1.conda
  hash:
    md5: 737be0d34c22d24432049ab7a3214de4
    sha256: 3e7f203e33ea497b6e468279cc5fdef7d556473c25e7466b35fd672940392469
  category: main
  optional: false
  size: 691423
  build_number: 1
  constrains:
  - binutils_impl_linux-64 2.39
- name: lerc
  version: '3.0'
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=9.4.0'
    libstdcxx-ng: '>=9.4.0'
  url: conda-forge/linux-64/lerc-3.0-h9c3ff4c_0.tar.bz2
  hash:
    md5: 7fcefde484980d23f0ec24c11e314d2e
    sha256: 4f08723bfa7cdcbaccb4f73bbb2399327177c27d270f15d4561dbbb320d1eefc
  category: main
  optional: false
  size: 221628
- name: libblas
  version: 3.11.0
  manager: conda
  platform: linux-64
  dependencies:
    libopenblas: '>=0.3.34,<0.3.35.0a0,>=0.3.34,<1.0a0'
  url: conda-forge/linux-64/libblas-3.11.0-11_h4a7cf45_openblas.conda
  hash:
    md5: b8cce1486f3c62f33291d6318c193d0d
    sha256: d942e0c820d60a613a6f786d074f0820fb6343e3f1ccfb110b1d98b44fb75968
  category: main
  optional: false
  size: 18246
  build_number: 11
  constrains:
  - blas 2.311   openblas
  - libcblas   3.11.0   11*_openblas
  - liblapack  3.11.0   11*_openblas
  - liblapacke 3.11.0   11*_openblas
  - mkl <2027
- name: libcblas
  version: 3.11.0
  manager: conda
  platform: linux-64
  dependencies:
    libblas: 3.11.0
  url: conda-forge/linux-64/libcblas-3.11.0-11_h0358290_openblas.conda
  hash:
    md5: 73a248c30811075059b5aeda766c2624
    sha256: f7d1bbdea61cf94ba219d17b2cb571a29830f8025385af799bff5a7ad1ef45e6
  category: main
  optional: false
  size: 18196
  build_number: 11
  constrains:
  - blas 2.311   openblas
  - liblapack  3.11.0   11*_openblas
  - liblapacke 3.11.0   11*_openblas
- name: libcurl
  version: 7.87.0
  manager: conda
  platform: linux-64
  dependencies:
    krb5: '>=1.20.1,<1.21.0a0'
    libgcc-ng: '>=12'
    libnghttp2: '>=1.47.0,<2.0a0'
    libssh2: '>=1.10.0,<2.0a0'
    libzlib: '>=1.2.13,<2.0.0a0'
    openssl: '>=1.1.1s,<1.1.2a'
  url: conda-forge/linux-64/libcurl-7.87.0-h6312ad2_0.conda
  hash:
    md5: ad07f06bd133e76e12165bc3ec2c8646
    sha256: 4e95c12244a50c8f8e9173e0bd37d6067fd753437ab636afb44ce28382a325eb
  category: main
  optional: false
  size: 347431
- name: libdeflate
  version: '1.25'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: conda-forge/linux-64/libdeflate-1.25-hd45a770_1.conda
  hash:
    md5: 40f9b31aa9cf007789867df0decd0492
    sha256: 82e134c8a08b1eed9a2ed8ab578b89aa1730dcde3dea8dd87645ed0637878e54
  category: main
  optional: false
  size: 73710
  build_number: 1
- name: libedit
  version: 3.1.20260512
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    ncurses: '>=6.6,<7.0a0'
  url: conda-forge/linux-64/libedit-3.1.20260512-pl5321h373387f_0.conda
  hash:
    md5: 27dbd7e2984b8fe48e069379636ccfdd
    sha256: 45301f14f4eb66da57cfaf2d265f3eeee73f8b07e99614ee3afc5b26eea91126
  category: main
  optional: false
  size: 135877
- name: libev
  version: '4.33'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: conda-forge/linux-64/libev-4.33-h280c20c_3.conda
  hash:
    md5: 7bc31538d6e3fb349e897353969237ec
    sha256: e4418f68d01a6307c4431b585c71b584f40189877364e542ee87deb777f5e85b
  category: main
  optional: false
  size: 43220
  build_number: 3
- name: libexpat
  version: 2.8.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: conda-forge/linux-64/libexpat-2.8.5-hd2095e1_0.conda
  hash:
    md5: 72cfd2b95b0540247220b42f58a148d7
    sha256: 6de73033a7c5f712c9c5a54124e4581e025691029835e5bceaf10a333a7e7bc0
  category: main
  optional: false
  size: 77893
  constrains:
  - expat 2.8.5.*
- name: libffi
  version: 3.4.6
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
  url: conda-forge/linux-64/libffi-3.4.6-h2dba641_1.conda
  hash:
    md5: ede4673863426c0883c0063d853bbd85
    sha256: 764432d32db45466e87f10621db5b74363a9f847d2b8b1f9743746cd160f06ab
  category: main
  optional: false
  size: 57433
  build_number: 1
- name: libgcc
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _openmp_mutex: '>=4.5'
  url: conda-forge/linux-64/libgcc-16.2.0-ha9f2e26_7.conda
  hash:
    md5: 735629b400b70eeab21a2ba8f5b1c2ce
    sha256: e031634c3a928f9594eba868bc46ef5230d6571a364a0c63215b06c4563bfcea
  category: main
  optional: false
  size: 1058444
  build_number: 7
  constrains:
  - libgcc-ng ==16.2.0=*_7
  - libgomp 16.2.0 he0feb66_7
- name: libgcc-devel_linux-64
  version: 9.5.0
  manager: conda
  platform: linux-64
  dependencies: {}
  url: conda-forge/linux-64/libgcc-devel_linux-64-9.5.0-h0a57e50_19.tar.bz2
  hash:
    md5: ab924f432810933b22bac6803733574d
    sha256: 7466ea3e709d14a104fab9c50559fe547368f5a91883e32e76ecadcf8973fa9d
  category: main
  optional: false
  size: 4194866
  build_number: 19
- name: libgcc-ng
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    libgcc: 16.2.0
  url: conda-forge/linux-64/libgcc-ng-16.2.0-h69a702a_7.conda
  hash:
    md5: 2005515ac9340f816fb2ac7e83afe553
    sha256: 03b54d7008de080a17cc2174b0e4acd6d06e1c981b2eb19846f46d8f59966034
  category: main
  optional: false
  size: 28616
  build_number: 7
- name: libgfortran
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    libgfortran5: 16.2.0
  url: conda-forge/linux-64/libgfortran-16.2.0-h69a702a_7.conda
  hash:
    md5: 3a8d285f5f22138ef826ad54cf267e73
    sha256: 9682ae4dd11487e10b904b3cb3ab6379cad25233d45fdfdf90d54349df244494
  category: main
  optional: false
  size: 28571
  build_number: 7
  constrains:
  - libgfortran-ng ==16.2.0=*_7
- name: libgfortran-ng
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    libgfortran: 16.2.0
  url: conda-forge/linux-64/libgfortran-ng-16.2.0-h69a702a_7.conda
  hash:
    md5: a31f744c0c83d31dacf9c01b2e3c12a2
    sha256: d5c80029e15b2e4c404a9a7189b607be566c7ea6142d43291c81648958ffe1f0
  category: main
  optional: false
  size: 28630
  build_number: 7
- name: libgfortran5
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=16.2.0'
  url: conda-forge/linux-64/libgfortran5-16.2.0-h6b99dfc_7.conda
  hash:
    md5: 7719ed7be38ad8c492c4bd5cc2bce0c4
    sha256: 04dbab12c925b92977bb835dd2f5eda413607afa79f95a554e5a04b07a380322
  category: main
  optional: false
  size: 2528180
  build_number: 7
  constrains:
  - libgfortran 16.2.0
- name: libgomp
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
  url: conda-forge/linux-64/libgomp-16.2.0-he0feb66_7.conda
  hash:
    md5: d904c7ddd95e026254b4b80808ee9e12
    sha256: 92a0bb350c7be6a4eedcb4e111c60aefd176018e6b1c009a6e025dbe9bbcd758
  category: main
  optional: false
  size: 640566
  build_number: 7
- name: liblapack
  version: 3.11.0
  manager: conda
  platform: linux-64
  dependencies:
    libblas: 3.11.0
  url: conda-forge/linux-64/liblapack-3.11.0-11_h47877c9_openblas.conda
  hash:
    md5: 5622a13917855ce4b953b9e655cf9262
    sha256: 1ad3f43c9319ef398a8ef45989f4903a06e3965b51e77fc669a4c894168a8411
  category: main
  optional: false
  size: 18227
  build_number: 11
  constrains:
  - blas 2.311   openblas
  - libcblas   3.11.0   11*_openblas
  - liblapacke 3.11.0   11*_openblas
- name: liblzma
  version: 5.8.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: conda-forge/linux-64/liblzma-5.8.3-hb03c661_1.conda
  hash:
    md5: 1390b7c5ac0b1d8e447bc5efa6d3c8c2
    sha256: 9787df8c22a59c9a70d3e5a10db9ad663485e75e9ccc3f09bd092cb7b95e0dab
  category: main
  optional: false
  size: 112995
  build_number: 1
  constrains:
  - xz 5.8.3.*
- name: liblzma-devel
  version: 5.8.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    liblzma: 5.8.3
  url: conda-forge/linux-64/liblzma-devel-5.8.3-hb03c661_1.conda
  hash:
    md5: 6d83d6a332c19424e9e66b69b180ec11
    sha256: adef6e8b60afb684110b06b5310977c6836e1c923ce3ec199f45c0f000b42f20
  category: main
  optional: false
  size: 491970
  build_number: 1
- name: libnghttp2
  version: 1.51.0
  manager: conda
  platform: linux-64
  dependencies:
    c-ares: '>=1.18.1,<2.0a0'
    libev: '>=4.33,<4.34.0a0'
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    libzlib: '>=1.2.13,<2.0.0a0'
    openssl: '>=1.1.1s,<1.1.2a'
  url: conda-forge/linux-64/libnghttp2-1.51.0-hdcd2b5c_0.conda
  hash:
    md5: c42b460bae0365fb9777b1ff9d09a554
    sha256: 3f76e99eacfc4ce3deac3b78d5508449efb8b72dea3e31d9f2c6db7f5cf00e75
  category: main
  optional: false
  size: 622739
- name: libnsl
  version: 2.0.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
  url: conda-forge/linux-64/libnsl-2.0.1-hb9d3cd8_1.conda
  hash:
    md5: d864d34357c3b65a4b731f78c0801dc4
    sha256: 927fe72b054277cde6cb82597d0fcf6baf127dcbce2e0a9d8925a68f1265eef5
  category: main
  optional: false
  size: 33731
  build_number: 1
- name: libopenblas
  version: 0.3.34
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libgfortran: ''
    libgfortran5: '>=15.3.0'
  url: conda-forge/linux-64/libopenblas-0.3.34-pthreads_hf13c14d_2.conda
  hash:
    md5: 7e19fcd73d7f0997d3cb3326d2586a86
    sha256: 69a722751e14eab2eb3bfdcb9acb1187afbd962b0c49b48d829341e0f6787f60
  category: main
  optional: false
  size: 6845411
  build_number: 2
  constrains:
  - openblas >=0.3.34,<0.3.35.0a0
- name: libpng
  version: 1.6.43
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libzlib: '>=1.2.13,<2.0.0a0'
  url: conda-forge/linux-64/libpng-1.6.43-h2797004_0.conda
  hash:
    md5: 009981dd9cfcaa4dbfa25ffaed86bcae
    sha256: 502f6ff148ac2777cc55ae4ade01a8fc3543b4ffab25c4e0eaa15f94e90dd997
  category: main
  optional: false
  size: 288221
- name: libprotobuf
  version: 3.18.0
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=9.4.0'
    libstdcxx-ng: '>=9.4.0'
    zlib: '>=1.2.11,<1.3.0a0'
  url: conda-forge/linux-64/libprotobuf-3.18.0-h780b84a_1.tar.bz2
  hash:
    md5: 0e5dcfc74f5829be343e3c4872ad07e7
    sha256: 82dad1869d40604090da6be7d45e509ddc61ddfab171d67db8e0c152eff37000
  category: main
  optional: false
  size: 2692535
  build_number: 1
- name: libsanitizer
  version: 9.5.0
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=9.5.0'
  url: conda-forge/linux-64/libsanitizer-9.5.0-h2f262e1_19.tar.bz2
  hash:
    md5: ec1a30921d0fac7d7b0a89686fa507ef
    sha256: fa184f936c0bbada2f62921ffccefb41e34339df510fe4ddf655d311859cb2f9
  category: main
  optional: false
  size: 7260367
  build_number: 19
- name: libsqlite
  version: 3.46.0
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libzlib: '>=1.2.13,<2.0a0'
  url: conda-forge/linux-64/libsqlite-3.46.0-hde9e2c9_0.conda
  hash:
    md5: 18aa975d2094c34aef978060ae7da7d8
    sha256: daee3f68786231dad457d0dfde3f7f1f9a7f2018adabdbb864226775101341a8
  category: main
  optional: false
  size: 865346
- name: libssh2
  version: 1.10.0
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libzlib: '>=1.2.12,<2.0.0a0'
    openssl: '>=1.1.1q,<1.1.2a'
  url: conda-forge/linux-64/libssh2-1.10.0-haa6b8db_3.tar.bz2
  hash:
    md5: 89acee135f0809a18a1f4537390aa2dd
    sha256: 3c2ed83502bedf4ec8c5b972accb6ff1b6c018f72fb711cdb65cb8540d5ab89e
  category: main
  optional: false
  size: 239461
  build_number: 3
- name: libstdcxx
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: 16.2.0
  url: conda-forge/linux-64/libstdcxx-16.2.0-h934c35e_7.conda
  hash:
    md5: 9b6707e0caca917fa6ea9ee473f37a5d
    sha256: fa7018298629fc429971fffd6ecba3d27a7b02e4e890d6a93ea01ffebe8cb745
  category: main
  optional: false
  size: 6615436
  build_number: 7
  constrains:
  - libstdcxx-ng ==16.2.0=*_7
- name: libstdcxx-devel_linux-64
  version: 9.5.0
  manager: conda
  platform: linux-64
  dependencies: {}
  url: conda-forge/linux-64/libstdcxx-devel_linux-64-9.5.0-h0a57e50_19.tar.bz2
  hash:
    md5: 110182af718f862c43ac3be597a02c8a
    sha256: a2a46472d0b6329fe96dd9ed9b150852384ab227ca44f5297b1882c8f9b78333
  category: main
  optional: false
  size: 10352922
  build_number: 19
- name: libstdcxx-ng
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    libstdcxx: 16.2.0
  url: conda-forge/linux-64/libstdcxx-ng-16.2.0-hdf11a46_7.conda
  hash:
    md5: 25a23bde5e26d548374f3e02b4669670
    sha256: 337f481db36cc357884f05f404ccd1b3a7e0fc1ee48ec5c884e4281d213bc863
  category: main
  optional: false
  size: 28665
  build_number: 7
- name: libtiff
  version: 4.3.0
  manager: conda
  platform: linux-64
  dependencies:
    jpeg: '>=9e,<10a'
    lerc: '>=3.0,<4.0a0'
    libdeflate: '>=1.10,<1.26.0a0'
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    libwebp-base: ''
    libzlib: '>=1.2.11,<2.0.0a0'
    xz: '>=5.2.5,<6.0.0a0'
    zstd: '>=1.5.2,<1.6.0a0'
  url: conda-forge/linux-64/libtiff-4.3.0-h0fcbabc_4.tar.bz2
  hash:
    md5: 2cdb3944029c2cb99cbe981b182a2e9a
    sha256: 46ede756ba5cd5249e4c3c09206751546eb5ad8ddce58adf17b13c7dfc8d174a
  category: main
  optional: false
  size: 650721
  build_number: 4
- name: libuv
  version: 1.52.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: conda-forge/linux-64/libuv-1.52.1-h280c20c_1.conda
  hash:
    md5: 01c4ed87826af55996768af6dbc936b4
    sha256: 67761d0206f84140047a367eaf9befe03a7e157a29ee25aee0047b40801cc6b6
  category: main
  optional: false
  size: 420040
  build_number: 1
- name: libwebp-base
  version: 1.6.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: conda-forge/linux-64/libwebp-base-1.6.0-hd42ef1d_1.conda
  hash:
    md5: 9332b53d0ea93c5d39e33be03a0c611a
    sha256: 8415001414f488c85b72b9d8cc2071dfb3981a47bc3c8eb56ef91a57d12eae7f
  category: main
  optional: false
  size: 428430
  build_number: 1
  constrains:
  - libwebp 1.6.0
- name: libzlib
  version: 1.2.13
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
  url: conda-forge/linux-64/libzlib-1.2.13-h4ab18f5_6.conda
  hash:
    md5: 27329162c0dc732bcf67a4e0cd488125
    sha256: 8ced4afed6322172182af503f21725d072a589a6eb918f8a58135c1e00d35980
  category: main
  optional: false
  size: 61571
  build_number: 6
  constrains:
  - zlib 1.2.13 *_6
- name: make
  version: 4.4.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: conda-forge/linux-64/make-4.4.1-h1114479_4.conda
  hash:
    md5: 538c2493de55d1fe2d90e0adc23d4948
    sha256: d6a81e5c142d7be6a992f618097351e7996f81a6295045df3f9b4f498e1066a8
  category: main
  optional: false
  size: 553374
  build_number: 4
- name: markdown
  version: 3.3.7
  manager: conda
  platform: linux-64
  dependencies:
    importlib-metadata: '>=4.4'
    python: '>=3.6'
  url: conda-forge/noarch/markdown-3.3.7-pyhd8ed1ab_0.tar.bz2
  hash:
    md5: 0a0bed31742342688a8570b3b8a50f36
    sha256: 4af5d3f376295753d787be5013900ebca572bd8f30d59e34fbae512ec414eb5e
  category: main
  optional: false
  size: 69002
  noarch: python
  provides:
    markdown: 3.3.7
- name: matplotlib-base
  version: 3.3.4
  manager: conda
  platform: linux-64
  dependencies:
    certifi: '>=2020.06.20'
    cycler: '>=0.10'
    freetype: '>=2.10.4,<3.0a0'
    kiwisolver: '>=1.0.1'
    libgcc-ng: '>=9.3.0'
    libstdcxx-ng: '>=9.3.0'
    numpy: '>=1.16.6,<2.0a0'
    pillow: '>=6.2.0'
    pyparsing: '>=2.0.3,!=2.0.4,!=2.1.2,!=2.1.6'
    python: '>=3.6,<3.7.0a0'
    python-dateutil: '>=2.1'
    python_abi: 3.6.*
    setuptools: ''
    tk: '>=8.6.10,<8.7.0a0'
    tornado: ''
  url: conda-forge/linux-64/matplotlib-base-3.3.4-py36hd391965_0.tar.bz2
  hash:
    md5: ed3c55ad68aa87ba9c2b2d5f6ede7f14
    sha256: 7afe5567c1609cec5325ebe59c5a79b7385c363f70ae56c8944f33c3b341e5d1
  category: main
  optional: false
  size: 7110973
  provides:
    matplotlib: 3.3.4
- name: mock
  version: 5.1.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.6'
  url: conda-forge/noarch/mock-5.1.0-pyhd8ed1ab_0.conda
  hash:
    md5: 926c67c0310094cf421ad13f7d3f38e5
    sha256: c83ca0a2f3bdcaa3cec5d7b5c796748f66de530f7a2f1bdb27d3de424fb5b304
  category: main
  optional: false
  size: 33581
  noarch: python
  provides:
    mock: 5.1.0
- name: ncurses
  version: '6.6'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: conda-forge/linux-64/ncurses-6.6-hdb14827_1.conda
  hash:
    md5: ee6c0cd80a60961a1f48aa3e0b91f986
    sha256: 5d46557214ed184381dafe835b7c94a474a1c3b307a08a250b1ea4779b44ffb3
  category: main
  optional: false
  size: 911196
  build_number: 1
- name: numpy
  version: 1.16.6
  manager: conda
  platform: linux-64
  dependencies:
    libblas: '>=3.8.0,<4.0a0'
    libcblas: '>=3.8.0,<4.0a0'
    libgcc-ng: '>=9.3.0'
    liblapack: '>=3.8.0,<4.0a0'
    python: '>=3.6,<3.7.0a0'
    python_abi: 3.6.*
  url: conda-forge/linux-64/numpy-1.16.6-py36h2aa4a07_0.tar.bz2
  hash:
    md5: d80b1d713815f07ef3fa989643ed82e1
    sha256: 748488741357cd3c0d13073fd92943510490b4362d91045c830ce997c0edaf78
  category: main
  optional: false
  size: 4580299
  provides:
    numpy: 1.16.6
- name: olefile
  version: '0.46'
  manager: conda
  platform: linux-64
  dependencies:
    python: ''
  url: conda-forge/noarch/olefile-0.46-pyh9f0ad1d_1.tar.bz2
  hash:
    md5: 0b2e68acc8c78c8cc392b90983481f58
    sha256: 4e203bc6cba69662991ae491aedf840f5ffe26a826943a1164de25ad89af044a
  category: main
  optional: false
  size: 33119
  build_number: 1
  noarch: python
  provides:
    olefile: '0.46'
- name: openjpeg
  version: 2.5.0
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=10.3.0'
    libpng: '>=1.6.37,<1.7.0a0'
    libstdcxx-ng: '>=10.3.0'
    libtiff: '>=4.3.0,<4.5.0a0'
    libzlib: '>=1.2.11,<2.0.0a0'
    zlib: '>=1.2.11,<1.3.0a0'
  url: conda-forge/linux-64/openjpeg-2.5.0-h7d73246_0.tar.bz2
  hash:
    md5: 93c291532f899698f193e82f8bd7a009
    sha256: b0b0cc644791a04da17a24360f15d188e6c26a7ad80ee8a4619b8f532ff2ffd3
  category: main
  optional: false
  size: 527229
- name: openssl
  version: 1.1.1w
  manager: conda
  platform: linux-64
  dependencies:
    ca-certificates: ''
    libgcc-ng: '>=12'
  url: conda-forge/linux-64/openssl-1.1.1w-hd590300_0.conda
  hash:
    md5: 301e70057a3bd399640bb16bbdf87995
    sha256: 4fe19885c77f0758084feb54954bd1977dfeeab7134fba0a1d9c0cfff821d6bd
  category: main
  optional: false
  size: 1956010
- name: pillow
  version: 8.3.2
  manager: conda
  platform: linux-64
  dependencies:
    freetype: '>=2.10.4,<3.0a0'
    jpeg: '>=9d,<10a'
    lcms2: '>=2.12,<3.0a0'
    libgcc-ng: '>=9.4.0'
    libtiff: '>=4.3.0,<4.4.0a0'
    olefile: ''
    openjpeg: '>=2.4.0,<3.0.0a0'
    python: '>=3.6,<3.7.0a0'
    python_abi: 3.6.*
    tk: '>=8.6.11,<8.7.0a0'
    zlib: '>=1.2.11,<1.3.0a0'
  url: conda-forge/linux-64/pillow-8.3.2-py36h676a545_0.tar.bz2
  hash:
    md5: 38f5006cc5d5743ba92859bbee17fef1
    sha256: 689f490f7a5560d8ce1556d822afd4d204c8e6db1daf13ce7f859a47d229f475
  category: main
  optional: false
  size: 719368
  provides:
    pillow: 8.3.2
- name: pip
  version: 21.3.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.6'
    setuptools: ''
    wheel: ''
  url: conda-forge/noarch/pip-21.3.1-pyhd8ed1ab_0.tar.bz2
  hash:
    md5: e4fe2a9af78ff11f1aced7e62128c6a8
    sha256: 5491649d26dbfe0b28adbf916226e15fb4bd76b650bc5363ad566c4dee9906e1
  category: main
  optional: false
  size: 1259053
  noarch: python
  provides:
    pip: 21.3.1
- name: protobuf
  version: 3.18.0
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=9.4.0'
    libprotobuf: 3.18.0.*,>=3.18.0,<3.19.0a0
    libstdcxx-ng: '>=9.4.0'
    python: '>=3.6,<3.7.0a0'
    python_abi: 3.6.*
    setuptools: ''
    six: ''
  url: conda-forge/linux-64/protobuf-3.18.0-py36hc4f0c31_0.tar.bz2
  hash:
    md5: 8850093920ce0e2f156f407cdc04b432
    sha256: 126f6f49d46c25bea3fe48300cfaaa958202cc4100f4945a0139fd66826e683a
  category: main
  optional: false
  size: 352259
  provides:
    protobuf: 3.18.0
- name: pycparser
  version: '2.21'
  manager: conda
  platform: linux-64
  dependencies:
    python: 2.7.*|>=3.4
  url: conda-forge/noarch/pycparser-2.21-pyhd8ed1ab_0.tar.bz2
  hash:
    md5: 076becd9e05608f8dc72757d5f3a91ff
    sha256: 74c63fd03f1f1ea2b54e8bc529fd1a600aaafb24027b738d0db87909ee3a33dc
  category: main
  optional: false
  size: 102747
  noarch: python
  provides:
    pycparser: '2.21'
- name: pyopenssl
  version: 22.0.0
  manager: conda
  platform: linux-64
  dependencies:
    cryptography: '>=35.0,<39'
    python: '>=3.6'
  url: conda-forge/noarch/pyopenssl-22.0.0-pyhd8ed1ab_1.tar.bz2
  hash:
    md5: 2e7e3630919d29c8216bfa2cd643d79e
    sha256: 72af60a6164a380730c00ee996bda265267b53a99662d7ceb2ec6ed47dd74a0b
  category: main
  optional: false
  size: 123150
  build_number: 1
  noarch: python
  provides:
    pyopenssl: 22.0.0
- name: pyparsing
  version: 3.1.4
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.6'
  url: conda-forge/noarch/pyparsing-3.1.4-pyhd8ed1ab_0.conda
  hash:
    md5: 4d91352a50949d049cf9714c8563d433
    sha256: 8714a83f1aeac278b3eb33c7cb880c95c9a5924e7a5feeb9e87e7d0837afa085
  category: main
  optional: false
  size: 90129
  noarch: python
  provides:
    pyparsing: 3.1.4
- name: pysocks
  version: 1.7.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.6,<3.7.0a0'
    python_abi: 3.6.*
  url: conda-forge/linux-64/pysocks-1.7.1-py36h5fab9bb_3.tar.bz2
  hash:
    md5: 4dfb9be0b2975bc7933f32c6db7af205
    sha256: 194a90327fd2d5c008740d66dce3a8ea1b143c1ad68c66b5d5808e7049a6bf10
  category: main
  optional: false
  size: 28018
  build_number: 3
  provides:
    pysocks: 1.7.1
- name: python
  version: 3.6.15
  manager: conda
  platform: linux-64
  dependencies:
    ld_impl_linux-64: '>=2.34'
    libffi: '>=3.4.2,<3.5.0a0'
    libgcc-ng: '>=9.4.0'
    libnsl: '>=2.0.0,<2.1.0a0'
    libstdcxx-ng: '>=9.4.0'
    libzlib: '>=1.2.11,<2.0.0a0'
    ncurses: '>=6.2,<7.0.0a0'
    openssl: '>=1.1.1l,<1.1.2a'
    pip: ''
    readline: '>=8.1,<9.0a0'
    sqlite: '>=3.37.0,<4.0a0'
    tk: '>=8.6.11,<8.7.0a0'
    xz: '>=5.2.5,<6.0.0a0'
  url: conda-forge/linux-64/python-3.6.15-hb7a2778_0_cpython.tar.bz2
  hash:
    md5: 2263dbd2d8116aa8dd974602faabb1a2
    sha256: 439a34f8bfb5b7860eea8361fbff192420df66bf8f399edadb0049f3468d68de
  category: main
  optional: false
  size: 40217344
  constrains:
  - python_abi 3.6.* *_cp36m
- name: python-dateutil
  version: 2.8.2
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.6'
    six: '>=1.5'
  url: conda-forge/noarch/python-dateutil-2.8.2-pyhd8ed1ab_0.tar.bz2
  hash:
    md5: dd999d1cc9f79e67dbb855c8924c7984
    sha256: 54d7785c7678166aa45adeaccfc1d2b8c3c799ca2dc05d4a82bb39b1968bd7da
  category: main
  optional: false
  size: 245987
  noarch: python
  provides:
    python-dateutil: 2.8.2
- name: python_abi
  version: '3.6'
  manager: conda
  platform: linux-64
  dependencies:
    python: 3.6.*
  url: conda-forge/linux-64/python_abi-3.6-2_cp36m.tar.bz2
  hash:
    md5: 6f5b92d833a339da29ad8578c2a648ad
    sha256: 0572137e715cfc699fc5a771ae81ae797b271a3fc4ca02fdcaff634fe2a03789
  category: main
  optional: false
  size: 4011
  build_number: 2
  constrains:
  - pypy <0a0
- name: readline
  version: '8.3'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    ncurses: '>=6.6,<7.0a0'
  url: conda-forge/linux-64/readline-8.3-hd6e31c0_1.conda
  hash:
    md5: 69c01c781e7c8190bbdaf79e3848c5ca
    sha256: 01b3fe073a66e321970d09e04b388708f8cbdca5cdfbfcb7c9eeb470ad10383d
  category: main
  optional: false
  size: 348899
  build_number: 1
- name: requests
  version: 2.28.1
  manager: conda
  platform: linux-64
  dependencies:
    certifi: '>=2017.4.17'
    charset-normalizer: '>=2,<3'
    idna: '>=2.5,<4'
    python: '>=3.6,<4.0'
    urllib3: '>=1.21.1,<1.27'
  url: conda-forge/noarch/requests-2.28.1-pyhd8ed1ab_0.tar.bz2
  hash:
    md5: 70d6e72856de9551f83ae0f2de689a7a
    sha256: 11f191f2f879563ec2e50e8ec675a24736d55b32ff04a4a60ef8971eedeee840
  category: main
  optional: false
  size: 54464
  noarch: python
  constrains:
  - chardet >=3.0.2,<6
  provides:
    requests: 2.28.1
- name: rhash
  version: 1.4.3
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
  url: conda-forge/linux-64/rhash-1.4.3-hd590300_2.conda
  hash:
    md5: 4cabe3858a856bff08d9a0992e413084
    sha256: 475f68cac8981ff2b10c56e53c2f376fc3c805fbc7ec30d22f870cd88f1479ba
  category: main
  optional: false
  size: 184509
  build_number: 2
- name: setuptools
  version: 58.0.4
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.6,<3.7.0a0'
    python_abi: 3.6.*
  url: conda-forge/linux-64/setuptools-58.0.4-py36h5fab9bb_2.tar.bz2
  hash:
    md5: d584b24af029d1fc78b6a0d2cc294d40
    sha256: 1bde5b6c7e28a4df47d9f6ee910f183b1ce43500457095f36b58a16d8dba355c
  category: main
  optional: false
  size: 988813
  build_number: 2
  provides:
    setuptools: 58.0.4
- name: six
  version: 1.16.0
  manager: conda
  platform: linux-64
  dependencies:
    python: ''
  url: conda-forge/noarch/six-1.16.0-pyh6c4a22f_0.tar.bz2
  hash:
    md5: e5f25f8dbc060e9a8d912e432202afc2
    sha256: a85c38227b446f42c5b90d9b642f2c0567880c15d72492d8da074a59c8f91dd6
  category: main
  optional: false
  size: 14259
  noarch: python
  provides:
    six: 1.16.0
- name: sqlite
  version: 3.46.0
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libsqlite: 3.46.0
    libzlib: '>=1.2.13,<2.0a0'
    ncurses: '>=6.5,<7.0a0'
    readline: '>=8.2,<9.0a0'
  url: conda-forge/linux-64/sqlite-3.46.0-h6d4b2fc_0.conda
  hash:
    md5: 77ea8dff5cf8550cc8f5629a6af56323
    sha256: e849d576e52bf3e6fc5786f89b7d76978f2e2438587826c95570324cb572e52b
  category: main
  optional: false
  size: 860352
- name: sysroot_linux-64
  version: '2.17'
  manager: conda
  platform: linux-64
  dependencies:
    kernel-headers_linux-64: 3.10.0
    tzdata: ''
  url: conda-forge/noarch/sysroot_linux-64-2.17-h0157908_18.conda
  hash:
    md5: 460eba7851277ec1fd80a1a24080787a
    sha256: 69ab5804bdd2e8e493d5709eebff382a72fab3e9af6adf93a237ccf8f7dbd624
  category: main
  optional: false
  size: 15166921
  build_number: 18
  noarch: generic
- name: tensorflow
  version: 1.3.0
  manager: conda
  platform: linux-64
  dependencies:
    backports.weakref: 1.0rc1
    bleach: 1.5.0
    html5lib: '0.9999999'
    markdown: '>=2.6.8'
    mock: '>=2.0.0'
    numpy: '>=1.11.0'
    protobuf: '>=3.2.0'
    python: 3.6.*
    six: '>=1.10.0'
    werkzeug: '>=0.11.10'
  url: conda-forge/linux-64/tensorflow-1.3.0-py36_0.tar.bz2
  hash:
    md5: 12a1e24641149fbdd9f96e41098deccf
    sha256: 930be9001569ba26bbd0cc5b7bac6b00091ab988ead3bc99fe204e97906fbfa6
  category: main
  optional: false
  size: 37974048
  constrains:
  - python_abi * *_cp36m
  provides:
    tensorflow: 1.3.0
- name: tk
  version: 8.6.13
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libzlib: '>=1.2.13,<2.0.0a0'
  url: conda-forge/linux-64/tk-8.6.13-noxft_h4845f30_101.conda
  hash:
    md5: d453b98d9c83e71da0741bb0ff4d76bc
    sha256: e0569c9caa68bf476bead1bed3d79650bb080b532c64a4af7d8ca286c08dea4e
  category: main
  optional: false
  size: 3318875
  build_number: 101
- name: tornado
  version: '6.1'
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=9.3.0'
    python: '>=3.6,<3.7.0a0'
    python_abi: 3.6.*
  url: conda-forge/linux-64/tornado-6.1-py36h8f6f2f9_1.tar.bz2
  hash:
    md5: 3d19680e14cb7cf6f383ba1fd3a72f2c
    sha256: 2edab970d409c6c0f2982902dfebafe1166dc11233f6d94a19dc79e99ac179bc
  category: main
  optional: false
  size: 658937
  build_number: 1
  provides:
    tornado: '6.1'
- name: typing_extensions
  version: 4.1.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.6'
  url: conda-forge/noarch/typing_extensions-4.1.1-pyha770c72_0.tar.bz2
  hash:
    md5: 74761ba7bc682e9009520163a1031ace
    sha256: f3699013510bcfdad7538251aebe4db243af3db0c8ce13619fbaa060bf8bc93e
  category: main
  optional: false
  size: 30016
  noarch: python
  provides:
    typing-extensions: 4.1.1
- name: tzdata
  version: 2026c
  manager: conda
  platform: linux-64
  dependencies: {}
  url: conda-forge/noarch/tzdata-2026c-h151e31d_0.conda
  hash:
    md5: fcb489df604d100968b737f2cb6076c6
    sha256: b928c30ddcb0e3f544c6eade8352737e6e610e263276b90232db6a578ef899d8
  category: main
  optional: false
  size: 118849
  noarch: generic
- name: urllib3
  version: 1.26.15
  manager: conda
  platform: linux-64
  dependencies:
    brotlipy: '>=0.6.0'
    certifi: ''
    cryptography: '>=1.3.4'
    idna: '>=2.0.0'
    pyopenssl: '>=0.14'
    pysocks: '>=1.5.6,<2.0,!=1.5.7'
    python: <4.0
  url: conda-forge/noarch/urllib3-1.26.15-pyhd8ed1ab_0.conda
  hash:
    md5: 27db656619a55d727eaf5a6ece3d2fd6
    sha256: 213bdf6c3a5d721fa83b45d527d3ecd340f9547c0d6bbd0b8d9d746ec9a1fb4b
  category: main
  optional: false
  size: 112502
  noarch: python
  provides:
    urllib3: 1.26.15
- name: webencodings
  version: 0.5.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=2.6'
  url: conda-forge/noarch/webencodings-0.5.1-pyhd8ed1ab_2.conda
  hash:
    md5: daf5160ff9cde3a468556965329085b9
    sha256: 2adf9bd5482802837bc8814cbe28d7b2a4cbd2e2c52e381329eaa283b3ed1944
  category: main
  optional: false
  size: 15600
  build_number: 2
  noarch: python
  provides:
    webencodings: 0.5.1
- name: werkzeug
  version: 2.0.2
  manager: conda
  platform: linux-64
  dependencies:
    dataclasses: ''
    python: '>=3.6'
  url: conda-forge/noarch/werkzeug-2.0.2-pyhd8ed1ab_0.tar.bz2
  hash:
    md5: c199afe23fc1b99cf6135a0e9c07fd43
    sha256: 6b9f34a544e1b09c28c876e8052ab0f2b05b42471e8c19d1a6f6202ff96e4af0
  category: main
  optional: false
  size: 225920
  noarch: python
  provides:
    werkzeug: 2.0.2
- name: wheel
  version: 0.37.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '!=3.0,!=3.1,!=3.2,!=3.3,!=3.4'
  url: conda-forge/noarch/wheel-0.37.1-pyhd8ed1ab_0.tar.bz2
  hash:
    md5: 1ca02aaf78d9c70d9a81a3bed5752022
    sha256: aede66e6370f3b936164a703e48362f9080d7162234058fb2ee63cc84d528afc
  category: main
  optional: false
  size: 32022
  noarch: python
  provides:
    wheel: 0.37.1
- name: xz
  version: 5.8.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    liblzma: 5.8.3
    liblzma-devel: 5.8.3
    xz-gpl-tools: 5.8.3
    xz-tools: 5.8.3
  url: conda-forge/linux-64/xz-5.8.3-ha02ee65_1.conda
  hash:
    md5: 36a079606b3aaf9d726211825f182452
    sha256: 547b2392d8f7b76efd4a0970946f6da2a1136ad5fe3dc936af81e02eb7181076
  category: main
  optional: false
  size: 23610
  build_number: 1
- name: xz-gpl-tools
  version: 5.8.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    liblzma: 5.8.3
  url: conda-forge/linux-64/xz-gpl-tools-5.8.3-ha02ee65_1.conda
  hash:
    md5: 137db930adb0b3c5407485e0e1a50cfa
    sha256: ed6dbec5e4f0f71e7ac629b90dc4c9fba38d194cc88eab891c29e461b408977a
  category: main
  optional: false
  size: 40118
  build_number: 1
  constrains:
  - xz 5.8.3.*
- name: xz-tools
  version: 5.8.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    liblzma: 5.8.3
  url: conda-forge/linux-64/xz-tools-5.8.3-hb03c661_1.conda
  hash:
    md5: 10d693a2db6e8339e4eebcb3a3dae88d
    sha256: c74fa3eddd3ea648456517948f85068d8a07acad7752fd83c7e95b6cebb7114a
  category: main
  optional: false
  size: 96459
  build_number: 1
  constrains:
  - xz 5.8.3.*
- name: zipp
  version: 3.6.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.6'
  url: conda-forge/noarch/zipp-3.6.0-pyhd8ed1ab_0.tar.bz2
  hash:
    md5: 855e2c4622f5eb50a4f6f7167b9ba17a
    sha256: 73b8a770369cd5e769882dd4e26b01056549159e7173d245c815365bcfbf2e02
  category: main
  optional: false
  size: 11873
  noarch: python
  provides:
    zipp: 3.6.0
- name: zlib
  version: 1.2.13
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libzlib: 1.2.13
  url: conda-forge/linux-64/zlib-1.2.13-h4ab18f5_6.conda
  hash:
    md5: 559d338a4234c2ad6e676f460a093e67
    sha256: 534824ea44939f3e59ca8ebb95e3ece6f50f9d2a0e69999fbc692311252ed6ac
  category: main
  optional: false
  size: 92883
  build_number: 6
- name: zstd
  version: 1.5.6
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    libzlib: '>=1.2.13,<2.0.0a0'
  url: conda-forge/linux-64/zstd-1.5.6-ha6fb4c9_0.conda
  hash:
    md5: 4d056880988120e29d75bfff282e0f45
    sha256: c558b9cc01d9c1444031bd1ce4b9cff86f9085765f17627a6cd85fc623c8a02b
  category: main
  optional: false
  size: 554846
- name: atari-py
  version: 0.0.21
  manager: pip
  platform: linux-64
  dependencies:
    numpy: '*'
    six: '*'
  url: pypi/atari-py/atari-py-0.0.21.tar.gz
  hash:
    sha256: 54da337a00af310bb85d2208eca2bb760b327d8755a34cdc3cfb1d90a0a0ad48
  category: main
  optional: false
  size: 752701
  requires_dist:
  - numpy
  - six
- name: future
  version: 1.0.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: pypi/future/future-1.0.0-py3-none-any.whl
  hash:
    sha256: 929292d34f5872e70396626ef385ec22355a1fae8ad29e1a734c3e43f9fbc216
  category: main
  optional: false
  size: 491326
- name: gym
  version: 0.8.1
  manager: pip
  platform: linux-64
  dependencies:
    numpy: '>=1.10.4'
    pyglet: '>=1.2.0'
    requests: '>=2.0'
    six: '*'
  url: pypi/gym/gym-0.8.1.tar.gz
  hash:
    sha256: 246974a1cf227112f449e3f793ac2cac3720e847f2b69c454e4f5c09e15f9e70
  category: main
  optional: false
  size: 150382
  requires_dist:
  - numpy>=1.10.4
  - pyglet>=1.2.0
  - requests>=2.0
  - six
- name: opencv-python-headless
  version: 3.4.18.65
  manager: pip
  platform: linux-64
  dependencies:
    numpy: '>=1.13.3'
  url: pypi/opencv-python-headless/opencv_python_headless-3.4.18.65-cp36-abi3-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  hash:
    sha256: 11343fb44fb08f9cb46d5aa764ac1ffdcdc975b92075f7ef167ebca74dffcbf4
  category: main
  optional: false
  size: 45744197
  requires_dist:
  - numpy>=1.13.3; python_version < "3.7"
- name: pyglet
  version: 1.3.3
  manager: pip
  platform: linux-64
  dependencies:
    future: '*'
  url: pypi/pyglet/pyglet-1.3.3-py2.py3-none-any.whl
  hash:
    sha256: a5ddc0e5f55827c5e7d4c5de3299f43e923a18b87492978a9279d670aef8e862
  category: main
  optional: false
  size: 1017012
  requires_dist:
  - future
