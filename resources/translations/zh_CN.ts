<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
 <!-- Model-translated. tools/translate.py keeps the entries up to date. -->
 <context>
  <name>tfsetup</name>
  <message>
   <source>%1 to %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>cuDNN %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>a CUDA from %1 to %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TF Setup knows no TensorFlow version %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Give a version from 1.0 to 1.15 or from 2.0 to %1, such as 2.10.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is a folder, where a file must go.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Move that folder away, and try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It lacks %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This cuDNN seems incomplete</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use NVIDIA's whole archive, if the test at the end fails.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing was changed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Some files were copied. Undo takes them back.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>for CUDA %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 holds more than one cuDNN.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose the archive or folder of just one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is really cuDNN %2: the file has been renamed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A renamed library loads and then fails. Download the real cuDNN %1 from NVIDIA.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Get cuDNN %1 from NVIDIA: the file %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Get a cuDNN for %1 and this CUDA.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This cuDNN is for %1, and the toolkit is for %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This is %1, and the toolkit is CUDA %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow on CUDA %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This is cuDNN %1, and %2 needs %3 or a later %4.x.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is really cuDNN %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 has cuDNN %2, and TensorFlow %3 needs %4 or later.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The cuDNN in %1 is for CUDA %2, and the toolkit is %3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This cuDNN is for another CUDA</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is cuDNN %2, and %3 is %4.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy all the files of one archive again, and let them replace those that are there.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Files of two cuDNNs are mixed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>cuDNN %1 loads it, and NVIDIA's archive does not have it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 lacks %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Some of cuDNN's files were not copied</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy every file from the archive's folder. Without one, TensorFlow fails at the first convolution.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy the files themselves, not the folder around them: move what is in %1 to %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is in %2, where nothing looks for it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 has %2, and TensorFlow %3 asks for %4.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 Don't rename the one that you have.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This is another version of cuDNN</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Terminals and editors that are open keep the old PATH: close them and open them again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is a toolkit for %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 can't go on PATH, because of a %2 or % or a line break in its name.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rename the folder.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>PATH would grow past Windows' limit of %1 characters.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remove entries that you no longer need, under “Edit environment variables for your account”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your PATH is stored in the registry as something other than text, so TF Setup leaves it alone.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Save it once under “Edit environment variables for your account”, which makes it text again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 comes before %2, and has files of the same names.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 has %2, where it needs %3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The wrong folder is on %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 has %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is on the computer's own PATH, which comes before yours, and has %2 too.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Did you mean %1?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This is CUDA %1, and TensorFlow %2 needs %3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install CUDA %1 beside it. You need not remove the other.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This toolkit is incomplete</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Run NVIDIA's installer again, with Runtime and Development ticked.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is really %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Download it again from NVIDIA, and let the download finish.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is cut short or damaged.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Unpack it yourself and choose the folder, or use NVIDIA's own file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is packed in an unusual way.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Could not read %1: %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Check the file's name and place.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose the .zip, .tgz or .tar.xz from NVIDIA's cuDNN page, or the folder unpacked from it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 holds more than the limit of %2 or %3 files.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No cuDNN is that large. Check that this is what you meant to choose.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>NVIDIA's archives have no password. Download it from NVIDIA.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is locked with a password.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 has a file that would land outside its folder: %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Don't use this archive. Download cuDNN from NVIDIA.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Free some space on the drive of %1, and try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no room to unpack it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Library</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>is an option for pip</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>is an address</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>is a path</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>is not a package's name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Give a name, such as pandas.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>it is not a text file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>it names no course and no packages</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>it has more than %1 packages</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Name packages only, such as pandas or pandas&gt;=2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>no TensorFlow that TF Setup knows fits %1 and the other lines</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>it has curly quotes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 was written for a newer TF Setup.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use the newest TF Setup.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is not one of name, tensorflow and packages</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>the name must be text in quotes, of 100 characters at most</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>packages must be a list of names in quotes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1, line %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Look up the packages</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Download them</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Write the list of contents</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pack will hold NVIDIA's CUDA and cuDNN libraries. NVIDIA's licences limit who may pass them on, and how. Read both before you hand the pack out, and don't publish it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Save these for %1 in %2:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>, with cuDNN %1 for capability %2 and up</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>• Each with Python, %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>At least %1 to download.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Files can't be saved in %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose a folder of your own.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 already holds %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose a new folder.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow %1 can't be packed: packs start at 2.10.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Hand out the course file alone, or choose a later version.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Make a pack for %1 in %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pack is not finished. What was fetched is kept for the next try.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is too large for a stick.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Leave that package out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 was made by a newer TF Setup.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pack's file %1 is damaged.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy the whole pack again, or ask your instructor for it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pack was never finished: %1 lists no files.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Whoever made it should run the same `tfsetup pack` again. That keeps what was fetched.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 does not hold %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Start again from the pack.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is a zip file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Unpack it, and choose the folder.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is not a pack: it has no %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose the folder that holds that file, or copy the whole pack again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is for %2, and this computer is %3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask your instructor for a pack for this system, or set up without the pack, over the internet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It holds TensorFlow %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its cuDNN has no code for your card.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Couldn't check</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Driver %1 runs, but does not offer the card.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It is set to %1, which hides %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>did not answer within %1 seconds</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>crashed when it was asked</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The driver %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The driver answered with error %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The driver is there in part: its CUDA library is missing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The driver lists a card, but CUDA gives error %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>nvidia-smi did not end in %1 seconds.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>nvidia-smi says: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Lib</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>NVIDIA GPU Computing Toolkit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>an unknown amount</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 (process %2) holds %3 of GPU %4.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A program</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The driver did not say which programs hold GPU memory.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No program holds GPU memory now.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>System</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Processor</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Windows parts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Graphics card</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>NVIDIA driver</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Python</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Disk</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>, build %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>, inside WSL</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>WSL has %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1, on Arm, for which there is no TensorFlow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>, on Arm</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 lacks AVX, which TensorFlow needs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1: couldn't check for AVX</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>, with AVX</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Long paths are on.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Long paths are off, which is fine in a short folder.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The Visual C++ runtime is installed. %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The Visual C++ runtime is missing. %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>compute capability %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 multiprocessors</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 MiB of memory</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Couldn't check, because of the driver</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No NVIDIA card found</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1, which today's TensorFlow can't use</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1; CUDA_VISIBLE_DEVICES hides a card</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Couldn't read its version</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>None, and none is needed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>nvidia-smi shows %1 as its CUDA Version. That is the driver's limit, not an installed CUDA.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1, which supports CUDA up to %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not installed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>. That is fine: a setup brings its own.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>an unknown version</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 in %2 (%3)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>programs load this copy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 installed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not installed. That is fine: a setup brings its own.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>with TensorFlow %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>without TensorFlow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 at %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>, TensorFlow %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 found, %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 free</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>For %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>version mismatch</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>access blocked</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>couldn't communicate</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>driver not loaded</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>gpu is lost</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>macOS %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Linux</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Windows %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 reports no AVX.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A setup with TF Setup's private Python brings its own. For any other Python, install Microsoft's 64-bit Visual C++ Redistributable.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is free for %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Less likely</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Most likely</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 The log alone can't settle it. %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>under 1 MiB</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The card in this log has %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This computer's card has %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>If %1 is your batch size, try %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Even a batch of 1 may not fit: use smaller images or a smaller model.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>If it is not, this is a layer's weights, and that layer must be smaller.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1: one tensor needed %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It found cuDNN %1, and was built for %2. %3</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This TensorFlow wants %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>For TensorFlow %1, run `pip install "numpy%2"`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>For TensorFlow %1, run `pip install "protobuf%2"`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow %1 needs a 64-bit Python %2. %3</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow %1 wants CUDA %2 and cuDNN %3. %4</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>On this computer: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This computer has driver %1, for its %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This computer shows no NVIDIA card. Without one, you can ignore the message.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This computer shows no NVIDIA card. Without one, CUDA and cuDNN are of no use.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This computer has cuDNN %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This computer has no cuDNN.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This computer has CUDA %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This computer has no CUDA.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This computer's processor has AVX.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This computer's processor lacks AVX.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This computer has that runtime.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This computer lacks that runtime.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 has none.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This Python has %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is gone.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow %1 needs %2%3, and this Python has %4.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Run `pip install "%1%2"`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>`prime-select query` says intel.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bumblebee is installed, which keeps the card off until it is asked for.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>To use the GPU again, turn it off in the settings, or run `tfsetup settings --no-cpu-only`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This Python is set to “Processor only”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow %1 here was built without CUDA.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install the package %1 again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1: installed in this Python, but not where TensorFlow looks.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add a start-up file that finds them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1: in %2, where Python does not look.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow %1 wants CUDA %2 and cuDNN %3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not found: %1. %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is cuDNN %2, and TensorFlow %3 needs %4.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>cuDNN %1 has no code for your %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This cuDNN has no code for this GPU</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use cuDNN 9.10.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1: not beside %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>cuDNN %1 needs it, and it is not on PATH.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is in none of the places where TensorFlow looks.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It gives no reason.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>the processor only</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>CUDA %1 and cuDNN %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 only starts another Python.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Run `import sys; print(sys.executable)` in it, and choose the one that this prints.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose a frozen .pb file, a SavedModel's folder, or a .meta file with its checkpoint beside it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nccl</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Build the model with ordinary LSTM or GRU layers, and load the weights into that.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Build the model with channels_last (NHWC), and load the weights into that.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Build the model without a multi-GPU strategy, and save it again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Write a copy without device pins to %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is a Keras file, which names no devices.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Paste its error into “Explain an error”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no model at %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is larger than the limit of %2 for a graph.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is there already.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose another name for the copy.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose another place for the copy.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 has no checkpoint beside it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy %1.index and its .data files there too.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy %1 to %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>These have no code for a processor: %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is not a TensorFlow graph, or it is damaged.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The copy did not load on the processor.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use a Python with the TensorFlow that saved the model. The details say more.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Change the packages</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add the start-up file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remove %1 %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install %1 %2 again</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Change %1 from %2 to %3</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add a start-up file to %1, so that TensorFlow finds NVIDIA's libraries</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Repair %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This computer has no GPU %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The first GPU is number 0.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A cap of %1 MiB won't work.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Give at least %1 MiB, and no more than the card has.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow 1 takes a cap, and logging, from your code alone.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use the lines of code that are shown.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Change the settings of %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>os.environ["%1"] = "%2"</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cancelled.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Start it again whenever you are ready.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The disk is full.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Free some space and try again, or choose a folder on another drive.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Could not use %1: %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>a file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Close programs that may be using it, check that you may change it, and try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TF Setup met a problem of its own (%1: %2).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Try again. If it happens again, send the details to TF Setup's developers.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>of %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>about %1 left</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Time for one matrix product, by size</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>GPU wins</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One training step</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TF Setup met a problem of its own.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TF Setup</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your files are safe. If work was cut off, the Start page offers to continue or undo it. If this happens again, send the details to TF Setup's developers.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The log is at %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show the log</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>From %1 to %2:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>State</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Do it by hand</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>S&amp;kip this step</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Looking…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Check again</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This page notices by itself when it is done.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>First matrix</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Second matrix</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Product</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Next</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cancel</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Check</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your computer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Details</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Check &amp;again</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Checking your computer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This only looks: nothing is changed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Something needs your attention</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mend it and check again, or go on to see what works as it is.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Next, TF Setup picks the versions that suit it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Jupyter</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose a setup</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No particular version</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Keras 3</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>My course needs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>My course needs:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Also install:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Go on without it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It adds %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose a setup for %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>These would work:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 (recommended)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>, included</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1, included</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>not needed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Driver</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 or later</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You have</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You need</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Course</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Set up for a course</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose what your instructor gave you: a course file, a requirements.txt, or a pack's tfsetup-pack.json.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Course file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>File:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Are you the instructor?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A pack holds every download, so that a whole class can install from a stick, with no network.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Make a pack</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In the installer choose Custom, and untick Driver components: that driver is older than yours. Untick GeForce Experience and Visual Studio Integration too.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Take the runfile, and run it with sudo. Untick Driver, or answer no to it: that driver is older than yours.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install the CUDA Toolkit %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow %1 asks for CUDA's files by name, so it needs CUDA %2 and no other. Several versions can be installed side by side.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>On NVIDIA's page, choose CUDA Toolkit %1, not the newest.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Download the local installer for your system, and start it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>CUDA %1 is installed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>CUDA %1 is not installed yet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TF Setup can download NVIDIA's installer (about 3 GB), check it, and start it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Do it for me</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It is in another &amp;folder…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open NVIDIA's page</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Won't do</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fits</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>On this computer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>NVIDIA's installer has started</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Follow it to its end.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Downloading NVIDIA's installer…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Where is the CUDA Toolkit?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>New</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Replaces a file, which is kept</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There already</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add cuDNN</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>cuDNN is NVIDIA's library for neural networks. Its files are copied into the toolkit's folders.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>cuDNN %1 is in place</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Download %1 from NVIDIA's page, and unpack it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy the files inside each of its folders into the toolkit's folder of the same name. Don't copy the folder around them, and don't rename any file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>cuDNN, unpacked</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>all its files</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open the toolkit's folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>I &amp;accept NVIDIA's licence</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Read it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You need cuDNN %1 for CUDA %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>the archive's name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In Downloads: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use this</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Have it already?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Drop the archive, its unpacked folder or NVIDIA's wheel on this page, or choose it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose a &amp;file…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose a f&amp;older…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 fits. These files will be copied:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Files to copy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>File</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Goes to</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Change</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You will be asked for an administrator's approval, for this copy alone. Without it, the files go to %1, and that goes on your PATH.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Co&amp;py the files</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose another</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Downloading cuDNN…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Checking its files…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copying and comparing…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>cuDNN (*.zip *.tgz *.tar.xz *.tar.gz *.whl);;All files (*)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose cuDNN's unpacked folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>, %1 replacing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Diagnose</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Test it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Checking your setup</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Starting TensorFlow, to see what it loads…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Only a test can show that it computes right answers.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>S&amp;ettings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Working out a repair…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Repairing…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TF Setup finds nothing to change here</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Repair</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This accepts:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TF Setup can repair this, and Undo takes it back</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This can't be mended in place</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A new setup can go beside it, with your other packages: %1. This Python stays as it is.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>These don't fit it, and stay behind: %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Make a new setup</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Folder:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Built for:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>GPUs listed:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not found</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>GPU libraries</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It needs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It loads</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your Python</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Which Python do you use?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>If you are not sure, run  import sys; print(sys.executable)  in your notebook or editor.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pythons on this computer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The path of Python</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Python:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>B&amp;rowse…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No TensorFlow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Set up TensorFlow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No Python was found</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Browse to yours, or make a new setup.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Explain</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Explain an error</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Paste what TensorFlow, pip or nvidia-smi printed. It stays on this computer.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Paste the text here, or drop a file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The text of the error</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open a &amp;file…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>C&amp;lear</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reading…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>These lines look alarming, and are harmless</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>C&amp;heck my existing setup</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1&lt;b style="background: #ffe08a; color: black"&gt;%2&lt;/b&gt;%3</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Installing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You can use the computer meanwhile. If you cancel, what was downloaded is kept.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The install has stopped</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>C&amp;ontinue</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Try again</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>My setups</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Windows, with or without an NVIDIA GPU</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Windows, with the newest TensorFlow in WSL2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Windows, on the processor only</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Linux, with or without an NVIDIA GPU</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Linux, on the processor only</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pack</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Make the pack</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Make a pack for your class</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Each student's own GPU decides what they get from it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pack's folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Students have</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Course file:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Students have:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Save in:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An example</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Save lines like these as course.toml. A requirements.txt serves too.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>I have &amp;read NVIDIA's licences, and accept them</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>NVIDIA's terms</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy the folder to a stick, and put TF-Setup.exe in it. Students double-click that.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pack is ready</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Added</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Needed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Duplicate</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No such folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Other CUDA</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Put CUDA on PATH</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Programs look for CUDA's files in a list of folders, from the top, and take the first that they find.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A new terminal finds CUDA and cuDNN</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>PATH does not have CUDA yet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Make one &amp;Python use the right one…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>your own PATH</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>a script of its own, run by one line in %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The remaining folders are optional: only profilers and compilers use them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1TF Setup adds to %2. It removes nothing, and Undo takes it back.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 now</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 afterwards</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Press the Windows key, type “environment”, and open “Edit environment variables for your account”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Select Path, then Edit. With New, add each of these on a line of its own, and move it to the top.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>a folder for PATH</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Click OK in both windows. Never use setx for this: it cuts PATH short.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add these lines at the end of %1, and save it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>a line for the shell</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Changing PATH…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That Python now puts the right folder first</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Adding a start-up file…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>(all users)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Model</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Make a copy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Load a GPU model without a GPU</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Leave empty to use your newest setup</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Model:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Make the copy?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Go ahead</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copying, and loading the copy…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Device pins removed: %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The copy loads on the processor</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>the copy's path</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Report</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A report for your teacher or a forum</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your user name, computer name and passwords are taken out. Read it before you share it: nothing is sent.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Checking your computer and testing TensorFlow…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The report</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>the report</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>S&amp;ave…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Saved</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Review</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Install</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ready to install</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1. Nothing has been changed yet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Leave empty to use the one that pip is set to</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Package index</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use a mirror</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Package index:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Where should the setup go?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>About %1 to download, and %2 of disk space.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing to download, and about %1 of disk space.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TF Setup will:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The next three pages add CUDA, cuDNN and PATH, and each shows its changes first. Then TF Setup will:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your other Pythons and programs stay as they are.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>By installing, you accept these licences:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Settings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>S&amp;ave</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>GPU settings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>For every program that runs in %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Processor only</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use GPU %1: %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Also use a small &amp;GPU that TensorFlow skips beside a bigger one</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Take GPU &amp;memory only as it is needed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Never take more &amp;than</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Most GPU memory</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Log where each operation runs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Code for</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow 2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow 1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The same in code</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The same in code, for</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>the code</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Loo&amp;k again</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>GPU memory</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Restart any running notebook. Undo takes this back.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You have no setups yet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Undo the latest change…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Delete the Linux %1…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Delete %1?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Delete everything in it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Removing…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Removed %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Test</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Repair</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Continue installing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remove…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Checking your computer…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remove %1?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remove</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Undo “%1”?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Undo</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Undoing…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Undone</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Finds the versions that suit this computer, installs them, and tests your GPU.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>From your instructor's course file or pack. Instructors make packs here too.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Check my existing setup</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Finds what is wrong with a TensorFlow that you have, and repairs it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Paste the red text, and learn which line matters.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open, test or remove what TF Setup has installed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Write a &amp;report</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Load a GPU &amp;model without a GPU</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Start</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Get TensorFlow running on your GPU</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You need no Python, administrator or NVIDIA account. Nothing changes until you have seen the plan, and what TF Setup changes it can undo.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>More tools:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A pack, which needs no network</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A course file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Set up for this course</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Finish</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Start using it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow lives in this one Python. Choose it in your editor, and it works.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A first program</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>the program</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Start &amp;JupyterLab</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Notebooks in your browser.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open a &amp;terminal</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>With this Python as python and pip.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>the path of Python</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose it in VS Code</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose it in PyCharm</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open this folder in VS Code, or start JupyterLab and open start.ipynb.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The project is ready</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In any Jupyter, choose the kernel “%1”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your Start menu has “%1”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The packages are installed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Restart any running notebook.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The project's folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>pandas opencv-python</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Packages to add</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Create a starter &amp;project</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Register a Jupyter &amp;kernel</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>For a Jupyter or VS Code that you already have.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add Start &amp;menu shortcuts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>For the terminal and JupyterLab.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Add packages</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>JupyterLab is installed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Click Start JupyterLab again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It opens in a window of its own</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Close that window to stop it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show in &amp;Explorer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open in &amp;VS Code</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This setup lives inside WSL</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>VS Code needs its WSL extension.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Verify</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Testing TensorFlow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It gets five tasks, and each answer is checked. This takes a minute or two.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Test again</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Test on the &amp;processor</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Find the cause</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Set up &amp;another version</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Try TensorFlow %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Timing it, for a chart. You need not wait.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The test did not finish</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing has been removed, so you can test again once this is mended.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow %1 passed all five tests</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 on the processor. The GPU was left out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Computed on %1 (%2)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>your processor</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>WSL is not installed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Turn WSL on</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>WSL is turned off</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>WSL needs an update</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Update WSL</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Get WSL ready</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>WSL is a Linux inside Windows. Today's TensorFlow needs it for the GPU. You type no Linux commands.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose a setup &amp;without WSL</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Waiting for Windows…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Windows reports it so. You can still try.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Restart now…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>WSL needs a Linux</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add Ubuntu to WSL?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Adding Ubuntu…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add &amp;Ubuntu…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Linux to use</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Linux to use:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is ready</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The setup brings its own Python, and no driver.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Starting %1…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Restart the computer now?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Save your work first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TF Setup opens again afterwards.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Restart</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Progress</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Output</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Note</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open the download page</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Step %1 of %2: %3</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Continue</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Forget it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Continue where you left off?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An undo did not finish</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Finish undoing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Continue</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This did not finish</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Undo…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Done</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Working…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Browse…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Consolas</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>DejaVu Sans Mono</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copied</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Start page</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Back</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Cancel</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Stop and close TF Setup?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>What is done so far is kept, and you can continue later.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Stop and close</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TF Setup found no terminal program to open.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open one yourself, and run: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>source %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>[ -f ~/.bashrc ] &amp;&amp; . ~/.bashrc; cd %1; . %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 arrived damaged: it does not match its checksum, so it was thrown away.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Try again. If it happens again, use another network or package index: something on the way is changing the file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>connection error: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Range</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>connection error: the server sent another part than the one asked for</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>connection broken before the end of the file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The download server does not have %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Try again later. If you use a mirror, it may be behind: try without it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The network sent a web page in place of %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open your browser and sign in to the Wi-Fi, then try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This step needs an administrator's approval, which was not given.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Try again and answer Yes, or ask someone who is an administrator of this computer.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is larger than the limit of %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Check that this is the file you meant.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The package index %1 is not a web address.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Give an address that starts with https://, or none to use the usual index.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Library/Application Support/pip</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>pip's configuration in %1 can't be read, at line %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Correct that file, or rename it so that it is ignored.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The download server's certificate is not trusted on this computer.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Check the computer's date and time. A school network or an antivirus program may be inspecting traffic: try another network, or ask your IT team to install their root certificate.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your network's proxy wants a user name and password.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Set HTTPS_PROXY to http://name:password@proxy:port and start TF Setup again, or use another network.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The download server refused access.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>If you use a private package index, check its address and password. Otherwise try another network.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The download server is busy or out of order.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Wait a few minutes and try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Could not reach the download server.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Check your internet connection, sign in to the Wi-Fi if it asks you to, and try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A part of TF Setup, the program uv, is missing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install or download TF Setup again. An antivirus program may have removed that file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Delete the folder %1, if it is then empty</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Delete the downloads in %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Delete what was installed in %1, and keep any files of your own</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Kept %1 of yours in %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Kept your file %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Put back the earlier %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Delete %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The earlier one is at %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Kept %1, which has been changed since.%2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Kept %1: the copy of the earlier one is gone.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Take %1 off the list of setups, and delete the downloads that no other setup uses</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Take cuDNN's files out of %1, and put back those that they replaced</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Take %1 off your PATH</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Take TF Setup's line out of %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Take out %1, and put back %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Take out %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Put back %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for another version of it, leave its version out, or leave the package out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1%2 was not found in the</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The package index has no package called %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Check the package's spelling. If you use a mirror, it may be behind: try without it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no version %2 of %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That version of %1 needs another Python than this TensorFlow runs on.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 has no ready-built files for this system and this Python.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 or earlier</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>below %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>above %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>not %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No versions of the packages fit together.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 needs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>this setup asks for</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The packages don't fit together: %1, but %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask for another version of the package, leave its version out, or choose another TensorFlow.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install %1 in %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The setup %1 is not finished. What was downloaded is kept for the next try, and removing the setup deletes it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>remove the other TensorFlow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This needs the program micromamba, which fetches a Python.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use TF-Setup.exe, which carries it, or install micromamba and put it on PATH.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>fetch Python</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Part of it is undone. The rest is still on record.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Close Python, Jupyter, terminals and editors that use it, and try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Another TF Setup is making changes right now.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing was changed here.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Wait for it to finish, or close it, and try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 was not installed by pip in this Python, so TF Setup can't replace it safely.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Make a new setup beside it instead.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>install the packages</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A running program is using %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Close Python, Jupyter, your editor and anything else that uses the GPU, and try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is not as it should be after copying.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An antivirus program may have removed it, or the disk may be failing. Try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 changed while it was copied.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>cuDNN in %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Even as administrator, the files in %1 could not be changed (code %2).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Put cuDNN in a folder of your own instead, or copy the files by hand.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>NVIDIA cuDNN</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow (Apache 2.0)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is not enough disk space: this needs about %1, and %2 is free.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing was downloaded.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Free some space, or choose a folder on another drive.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose a new or empty folder of your own.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Python can't work in a folder with %1 in its path.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>is a file, not a folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>does not exist</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 already holds another setup, %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose another folder, or first remove the setup called %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 already holds files, such as %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose a new or empty folder, such as %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You are not allowed to create files in %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Check the pack</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Check the files in %1, and use no network</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Put a private Python %1 in %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use this computer's Python %1, or else put a private one in %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Get Python %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Download the packages</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Save the downloads in %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install TensorFlow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Make it work from any editor</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add a start-up file there that finds its libraries, and limits that keep pip from breaking it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>OneDrive would upload several GB, and locks files while it does.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow is reported to have trouble with letters other than A to Z.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its path is so long that some of TensorFlow's files pass Windows' limit.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>get Python %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 You can also install the 64-bit Python %2 yourself, and TF Setup will use it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>unpack Python</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>create the environment</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not finished. Install it again to continue, or remove it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its folder was moved or deleted. Install it again, or remove it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Installed, and not tested yet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Passed its last test on the GPU.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Passed its last test on the processor.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Failed its last test.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your setups: %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You have no setups yet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no setup called %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>look up the packages</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Some helper packages are not available in their usual versions, so others are used.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 was written by a newer TF Setup.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>is missing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>is cut short or changed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>is damaged</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pack's file %1 %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy the whole pack again, and eject the stick before pulling it out. Or ask your instructor for it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Kept the packages in %1 as they are, because %2 has been changed since.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Could not %1: another program is holding one of its files.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Close Python, Jupyter and your editor, give an antivirus scan a minute to finish, and try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Could not %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Try again. If it fails the same way, choose another folder, or show the details to your teacher.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow %1 on the processor (no GPU)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow %1 on your GPU, inside WSL2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow %1 on your GPU, with the CUDA Toolkit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow %1 on your GPU</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your GPU works</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow works on your processor</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow works, but not on your GPU</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow is not working yet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>NVIDIA's driver from branch %1, the last that supports your %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>NVIDIA's newest driver for your %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>(%1 or later)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In Windows, install %1, then restart the computer. Never install a Linux driver inside WSL.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your distribution's own packages are the safest way (on Ubuntu: Additional Drivers).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install %1, then restart the computer.%2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your %1 has no working driver.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Neither the driver nor the catalog knows %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Some users report that it works</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reports are lacking</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow %1 must compile its code for compute capability %2. %3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow %1 has few ready-made kernels for your %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You have driver %1, and TensorFlow %2 needs %3 on this card.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You have driver %1. On this card, failures are reported with drivers before 580.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>With driver %1 or later, this card can run TensorFlow %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>it asks for files by name, such as %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>it needs features of that version</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow %1 was built for CUDA %2, and %3. So CUDA %4 won't do.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You have CUDA %1, but TensorFlow %2 needs CUDA %3</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your %1 has compute capability %2, and today's cuDNN needs 5.0 or higher.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your %1 is too old for today's TensorFlow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use the processor, which is often as fast as a card of that age.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No release that meets your wishes can use your %1 on this system.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This setup will not use your GPU</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose a GPU setup if one is offered. On an old Windows, run Windows Update to get WSL2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>If this laptop should have one, an eco or battery-saving mode may have switched it off: plug the laptop in, choose a standard or performance mode in its maker's app, and check again. Otherwise TensorFlow still works on the processor.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow %1 comes with Keras 2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow %1 can't use Keras 3</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose TensorFlow 2.16 or later, or do without Keras 3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The %1 route is for %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The %1 route needs an NVIDIA card and an Intel or AMD processor.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A GPU in WSL2 needs Windows build %1 or later, and this is %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Run Windows Update, or choose one of the setups offered.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow publishes no package for Windows on Arm.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use Google Colab, or install WSL2 and run TF Setup inside it: TensorFlow for Linux on Arm runs on the processor.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow %1 has no package for %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow %1 needs glibc %2, and this Linux has %3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The processor reports no AVX.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>On Windows itself, TensorFlow %1 uses only the processor.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your %1 can't run TensorFlow %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The card has compute capability %1. TensorFlow %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 needs %2 or higher.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 uses CUDA %2 and works up to %3: it may list the card, and then fails.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>WSL2 needs compute capability 6.0 or higher, and the card has %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>WSL2 can't use your %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 needs driver %2, which no longer supports it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No TensorFlow can use this card here. Use the processor, or Google Colab.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>(above 2.10 inside WSL2)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This card can run TensorFlow %1 to %2%3. Other versions run on the processor only.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The classic method is for a GPU: the processor needs no CUDA.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Inside WSL2, TF Setup uses the automatic method, from TensorFlow 2.10.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>NVIDIA has no library packages for TensorFlow %1 on this card.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use the classic method, with the CUDA Toolkit.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>cuDNN is held at %1: later ones have no code for cards before the RTX 20s.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>2.10 is the last TensorFlow that uses a GPU on Windows itself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is the newest TensorFlow.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is %2 with its later fixes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is the last update of TensorFlow %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is the newest TensorFlow that your driver can run.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 has the best reports on cards like your %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is the newest TensorFlow for %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>this computer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>your card</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It comes with Keras 3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It comes with Keras 2: notebooks written for Keras 3 may not run.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It runs in WSL2, the Linux inside Windows, which may need an administrator and a restart to turn on.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The classic method installs the CUDA Toolkit for the whole computer, then adds cuDNN and sets PATH.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>CUDA and cuDNN come inside the setup: you need no administrator or NVIDIA account.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A much smaller download, and fast enough for small models. Large ones train slowly.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>NVIDIA's GPUs don't work on macOS. Apple's tensorflow-metal add-on is reported to work up to 2.18.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Today's TensorFlow can't use your %1 on this computer.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No NVIDIA card was found. The processor is fast enough for small models.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>For large models, Google Colab lends a GPU for free.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Microsoft's DirectML add-on can use AMD and Intel graphics, but with TensorFlow 2.10.0 only.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>NVIDIA card</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 hours</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 minutes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 seconds</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 and %2 more</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 ms</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose the python.exe (on Linux, bin/python) of the environment that you use.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no Python at %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is not a Python that runs.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is Python %2; TF Setup needs 3.5 or later.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Still working. The first run on a GPU may compile its code for up to half an hour; later runs are quick.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Still working. The first start of TensorFlow is slow, and on a new GPU it can take many minutes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Linear regression, 9 inputs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Small CNN, 64 pictures</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Each step on a GPU costs a fixed time for sending work over and waiting for the answer. A small model has too little arithmetic to win that back.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>If your model is slower on the GPU: use larger batches, feed it with tf.data in place of feed_dict, and write summaries less often. For a small model, choose “Processor only” in the settings.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow uses no GPU here, so this is the processor alone.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your GPU is faster from matrices of %1 × %2 on.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your GPU did not win even on the largest matrices. Plug the laptop in, and close other programs.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The timing stopped: %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The timing stopped.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Test this Python first, to see what is wrong.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Start TensorFlow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Look for GPUs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Multiply matrices</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Run a convolution</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Train small models</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The test left this stage out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The test's report could not be read: %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It did nothing for a long time, and was stopped.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Python ended with an illegal instruction.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>signal %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>exit code %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Python ended with %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Version %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not asked for</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>None listed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The loss fell, and the saved models load</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Right answers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It should have run on %1, and ran on %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The product came out as %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The results are off by %1, where %2 is allowed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The loss did not fall: %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Failed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow lists no GPU, and gives no reason.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Download %1 from %2, which needs a free NVIDIA account.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>NVIDIA serves this cuDNN only from its own page.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Or do it by hand. %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This cuDNN needs %1, which TF Setup is getting from conda-forge.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TF Setup could not download it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It is in %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Put %1 on PATH</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is not an installed Python.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose its python.exe itself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Make %1 use %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install the CUDA Toolkit %1 from %2, without its driver. Then run `tfsetup cudnn` and `tfsetup path`, or let the wizard guide you.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow %1 needs CUDA %2 and cuDNN %3 to use the GPU.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The CUDA Toolkit %1 is not installed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 Then run `tfsetup cudnn FILE --cuda-dir "%2"`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Something later in %1 sets it anew. Move TF Setup's line to the end of that file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Something is wrong with this setup</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It starts, and can be improved</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No problem was found</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>WSL shows no GPU.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy the text of the error from your terminal or notebook, from its first line to its last.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The log is larger than the limit of %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Give its last part alone.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This is not text. It may be a picture or a program.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no text to explain.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>These work: %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TF Setup can't make a setup with Python %1, the only one that this TensorFlow has here.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose TensorFlow 1.2, which runs the same code. Or install Python %1 yourself, and in it run `pip install %2==%3`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>it is empty</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 does not describe a machine: %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Start from the output of `tfsetup detect --json`. The least is {"os": {"name": "windows"}}, and versions go in quotes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This needs a Python on Windows itself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A setup for the processor will do.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remove %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The latest change, “%1”, can't be undone.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install it again to get it back.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Another undo takes back “%1”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open Settings, then Python, then Interpreter.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Click Add Interpreter, then Add Local Interpreter, then Select existing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Paste the path of this Python, and click OK.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Click Add Interpreter, then On WSL, and choose Existing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Press Ctrl+Shift+P, and choose “Python: Select Interpreter”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose “Enter interpreter path”, and paste the path of this Python.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In a notebook, click Select Kernel at the top right, and choose the same one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Keep your data inside WSL, in the project's folder: Explorer opens it like any other. Files on C: can be reached as /mnt/c, but read many times more slowly.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>print(product.numpy(), "computed on", product.device)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You have no finished setup yet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>`tfsetup install` makes one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 can't be used.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This Python has no JupyterLab.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add the package jupyterlab first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Write %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add %1 to %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 would clash with this setup's TensorFlow.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Make a new setup for it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Register %1 with Jupyter</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 is not inside WSL.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose one such as %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Create a starter project in %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add shortcuts for %1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No Python with TensorFlow was found.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Name one with --python, or run `tfsetup install` to make a setup.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No released TensorFlow has ready code for your %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Try TensorFlow %1. %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use NVIDIA's TensorFlow container, or Google Colab, which lends a GPU for free.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No release is left to try</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Take back “%1”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 won't do: Windows' drives are slow from inside WSL.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose a folder in /home.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose a folder such as %1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 already holds files.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose a new or empty folder.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Put TF Setup's helper in WSL</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Put TF Setup's helper in %1, in %2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Delete what was installed in %1, and keep any files of your own. %2 itself stays</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The setup %1 is not finished. What was downloaded is kept for the next try.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This route has not yet been confirmed on real WSL2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Windows asks for an administrator's approval, and may need a restart afterwards. TF Setup never restarts the computer unasked. Undo does not turn WSL off again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TF Setup downloads %1 from Microsoft's list (about 400 MB), and makes the ordinary user %2 in it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>wsl.exe %1 ended with code %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Windows is downloading Ubuntu. This can take ten minutes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TF Setup did not make %1, so it won't delete it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remove its setups alone.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Delete the Linux called %1 with ALL its files, your own notebooks and data too.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This can't be undone.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>@@tfsetup-engine</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 runs on WSL 1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 has no /dev/dxg.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 has no glibc, which TensorFlow needs.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 has NVIDIA's Linux driver %2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>%1 has %2 MiB.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The NVIDIA driver is not installed or not running</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install NVIDIA's driver for your card, then restart the computer. In a container, start it with --gpus all. Installing CUDA does not help: the driver is a separate download.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The NVIDIA driver is too old for this TensorFlow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Update the NVIDIA driver, then restart the computer.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A newer driver would do better</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Update the NVIDIA driver, then check again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The NVIDIA driver is half updated</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Restart the computer, so that the running driver matches its files. If that does not help, remove all NVIDIA drivers and install one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The NVIDIA driver does not answer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Restart the computer. If it happens again, reinstall the NVIDIA driver.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The system does not let this program use the GPU</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In WSL, run `wsl --update` and then `wsl --shutdown` in Windows, and update the Windows driver. A card in TCC mode can't be used from WSL.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The driver offers no GPU</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>If CUDA_VISIBLE_DEVICES is set, in your terminal or in your code, remove it or set it to 0. On a laptop, plug it in and turn off eco mode. Then restart the computer.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No NVIDIA graphics card was found</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow still works on the processor, which is enough for most coursework. Google Colab lends a GPU for free.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>CUDA_VISIBLE_DEVICES hides a GPU</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remove CUDA_VISIBLE_DEVICES from your environment variables and from your code, then open a new terminal.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TF Setup could not tell which generation this card is</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install or update the NVIDIA driver and check again. You can also go on: the test at the end shows whether it works.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This GPU is too old for this TensorFlow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use an older TensorFlow that has code for this card, or use the processor. A newer driver or CUDA does not help.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This GPU is too new for this TensorFlow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use a newer TensorFlow. For an RTX 50 card, try 2.21 on Linux or in WSL2, then NVIDIA's container (25.02-tf2-py3) or Google Colab. A newer CUDA Toolkit does not help.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No TensorFlow release has ready-made code for this card yet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Go on, and let the test at the end decide. If it fails, try the other release offered, then NVIDIA's container (25.02-tf2-py3) or Google Colab.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The first run can take many minutes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The driver compiles TensorFlow's code for your card once and keeps it. Let it finish.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow skips a small GPU beside a bigger one</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The bigger GPU is in use, so nothing is broken. To use the small one too, turn on its setting in TF Setup, or set TF_MIN_GPU_MULTIPROCESSOR_COUNT to its multiprocessor count.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This processor can't run TensorFlow 1.6 or later</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>They need AVX instructions, even to use a GPU. Use Google Colab or another computer, or TensorFlow 1.5. In a virtual machine, turn on AVX for it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Microsoft's Visual C++ runtime is missing or too old</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install the current 64-bit Visual C++ Redistributable from Microsoft, then try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A file's path is too long for Windows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install into a short folder such as C:\tfsetup, or turn on long paths in Windows' settings.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is little free disk space</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Something could not be checked</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You can go on. The test at the end shows whether TensorFlow works.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This folder may cause trouble</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It will install. If TensorFlow later fails to find its own files, install again into a folder such as C:\tfsetup.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This TensorFlow is not made for this kind of computer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose another version, or use Google Colab.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no TensorFlow for this Python</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow needs a 64-bit Python of a version that it supports. Let TF Setup make a setup: it brings the right Python. Upgrading pip does not help.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That way of installing does not work on this computer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose one of the setups offered.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The installed CUDA is not the one that this TensorFlow needs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install the right CUDA Toolkit beside it. You need not remove the other.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This TensorFlow can't use a GPU</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>On Windows, 2.10 is the last release that can: use it, or use a newer one inside WSL2. Elsewhere, install a GPU setup in place of this package. Installing CUDA and cuDNN does not help.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The tensorflow-gpu package no longer exists</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install `tensorflow` in its place. On Windows only `tensorflow==2.10.1` can use the GPU; newer ones need WSL2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>tensorflow[and-cuda] is for Linux only</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>On Windows, use TensorFlow 2.10.1, or run that command inside WSL2. Another Python version does not help.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A CUDA library is missing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install the exact CUDA that this TensorFlow was built for, or let TF Setup make a setup that carries its own. The newest CUDA, or a renamed file, does not help.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>cuDNN is missing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install all the files of the cuDNN that this TensorFlow was built for, or let TF Setup make a setup that carries its own. Never rename another version's file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The cuDNN that loaded is the wrong version</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install a cuDNN with the same first number as the one that TensorFlow was built with, and an equal or higher second number.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow could not load NVIDIA's libraries</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Run `tfsetup verify --python` with this Python to learn which one, or let TF Setup make a setup that carries its own.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>cuDNN needs zlibwapi.dll, which is missing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use cuDNN 8.1, or 8.9.5 or later, which do without it; or put a trusted 64-bit zlibwapi.dll beside cuDNN. Never take it from a DLL download site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow can't find CUDA's libdevice file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Set XLA_FLAGS to --xla_gpu_cuda_data_dir= followed by the CUDA folder that holds nvvm/libdevice. A variable called CUDA_DIR has no effect.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow can't find a usable ptxas, CUDA's compiler</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Put the bin folder of the CUDA Toolkit, or of NVIDIA's nvcc package, at the front of PATH.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>cuDNN loaded but could not start</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This is usually a lack of GPU memory. Close other programs and notebooks that use the GPU, and set TF_FORCE_GPU_ALLOW_GROWTH to true.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>cuBLAS loaded but could not start</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The GPU is listed, but the driver would not start work on it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Restart the computer and update the NVIDIA driver, then test again. Until then you can work on the processor.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This Python has no TensorFlow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>If you installed TensorFlow, it went into another Python: choose that one, in your editor too. Otherwise let TF Setup make a setup.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>NumPy does not fit this TensorFlow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install a NumPy that fits: for TensorFlow before 2.18, `pip install "numpy&lt;2"`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>protobuf does not fit this TensorFlow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install TensorFlow's own version again with pip, which brings a protobuf that fits, or start from a new setup.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Keras does not fit this TensorFlow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Up to TensorFlow 2.15, install the Keras with the same version number. Keras 3 needs TensorFlow 2.16 or later; there, code written for Keras 2 needs the tf-keras package.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The GPU ran out of memory</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Use a smaller batch size, also when you evaluate: don't pass a whole test set at once. Close other programs that use the GPU.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The code insists on a device that can't run it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remove the `tf.device(...)` around it, or allow soft placement: `tf.config.set_soft_device_placement(True)`, or in TensorFlow 1 `tf.ConfigProto(allow_soft_placement=True)`. If you expected a GPU, TensorFlow has not found one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A saved model names a GPU that is not there</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Make a copy that names no device, with `tfsetup portable-model` or “More tools” in the wizard. Or load it with `clear_devices=True`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The model uses something that runs only on a GPU</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Build it with ordinary LSTM or GRU layers in place of CuDNN ones, and with channels_last (NHWC) in place of channels_first, then load the weights. Soft placement does not help.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This code was written for TensorFlow 1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Start it with `import tensorflow.compat.v1 as tf` and `tf.disable_v2_behavior()`, or set up TensorFlow 1.15, which `tf.contrib` needs. Reinstalling does not help.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow does not see your GPU</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Let TF Setup make a new setup for this card, or restart the computer and test again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The answer was wrong</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Don't rely on this setup. Update the NVIDIA driver, undo any overclocking and test again, or use another TensorFlow version.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The work did not run on the device that was asked for</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Test again. If it stays so, make a new setup.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow stopped in the middle of the test</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Close other programs and test again. If it stays so, update the NVIDIA driver or make a new setup.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow stopped answering</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Restart the computer and test again. If it stays so, reinstall the NVIDIA driver.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow reported an error that TF Setup does not recognise</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Make a new setup, which starts clean. If that fails too, show the details to your teacher.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow found the GPU</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In "devices: 0" and "GPU:0", the 0 is the first GPU's number, not a count.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Harmless: the note about CPU instructions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your processor can do more than this build uses. Nothing is wrong.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Harmless: the note about oneDNN</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The last digits of results on the processor may vary. Nothing is wrong.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Harmless: TensorRT is not installed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorRT is optional, and training does not use it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Harmless: the note about NUMA</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It concerns servers with several processors. Nothing is wrong.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Harmless: "Unable to register … factory"</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow registers some of its parts twice, and says so. They work.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Harmless: the allocator wished for more memory</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow went on with less. A smaller batch may be faster.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Harmless: CUPTI is not available</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Only the profiler uses it. Training is not affected.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Harmless: a note about logging or old names</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing is wrong.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not recognised</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TF Setup knows none of the messages in this text, which does not mean that all is well. Try again with the whole output, from its first line to its last.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A cuDNN file has been renamed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Tutorials advise this, but another version has other functions inside: it loads, and then crashes or gives wrong results. Delete the renamed file, and install the cuDNN that this TensorFlow was built for.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A CUDA file has been renamed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Another version has other functions inside, whatever the file is called. Delete the renamed file, and install the CUDA that this TensorFlow was built for.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>cuDNN was copied into the wrong folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy the files that are inside the archive's bin folder straight into the toolkit's bin folder.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing says which CUDA this cuDNN is for</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You can go on. The test at the end shows whether it works.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>cuDNN went into a folder of your own, which is now on your PATH</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That needs no administrator, and works just as well. Open terminals and editors must be restarted.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>NVIDIA's libraries are installed where programs don't look</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Add the folder that holds the library files themselves to PATH (on Linux, to LD_LIBRARY_PATH), then open a new terminal.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Another CUDA comes first</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The first folder that has a file wins. Move the right folder above the other.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Another CUDA is set for all users, and wins over yours</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TF Setup's own setups are not affected. For another Python, `tfsetup path --python` adds a start-up file that puts the right folder first. Or have an administrator move the right folder above the other, under System variables.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>CUDA files were copied into Windows' own folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Windows looks there before PATH, so those copies win. Delete them, which needs an administrator. Leave nvcuda.dll, which is the driver's.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This toolkit is for another system</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Programs on this system can't load its libraries. Set PATH on the system that it is for.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Two TensorFlow packages share one folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Uninstall both, then install one. Removing only one leaves holes in the other.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Files of TensorFlow are missing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install it again. An antivirus program, or removing another TensorFlow package, may have deleted them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The laptop is set to leave its NVIDIA card off</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Run `sudo prime-select on-demand`, and restart the computer. With Bumblebee, start Python as `optirun python`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The pack has no setup for this computer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ask your instructor for a pack with your route, or set up without the pack, over the internet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>WSL is not turned on</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Let TF Setup turn it on. That needs an administrator's approval, and perhaps a restart.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Windows must restart before WSL works</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Save your work and restart the computer. Then open TF Setup again, and it goes on from here.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Let TF Setup update it, or run `wsl --update`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Virtualization is turned off in the computer's firmware</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Restart into the firmware settings (often F2 or Del), and turn on Intel VT-x or AMD SVM. Or choose a setup that needs no WSL.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Turning WSL on needs an administrator's approval, which was not given</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Try again and answer Yes, or ask whoever looks after this computer. Or choose a setup that needs no WSL.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>WSL 1 can't use a GPU</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Let TF Setup add an Ubuntu on WSL 2 beside it. Or back it up, and run `wsl --set-version NAME 2`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TensorFlow does not run on this Linux</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose another distribution, or let TF Setup add an Ubuntu.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That Linux is not in WSL any more</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remove its setups from the list, and set up again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>TF Setup has no helper in this Linux</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Set up TensorFlow in it with TF Setup first. That adds the helper.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Windows could not download Linux</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Check your internet connection, turn off any VPN, and try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>WSL does not answer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Save any work inside WSL, restart the computer, and try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>WSL could not do that</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Restart the computer and try again. The details hold WSL's own message, which you can search for.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Windows does not pass the GPU on to WSL</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Install NVIDIA's newest Windows driver and all Windows updates, then restart. Take gpuSupport=false out of .wslconfig, if it is there.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A Linux NVIDIA driver is installed inside WSL</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It hides Windows' own. Let TF Setup add a clean Ubuntu beside this one, or remove its nvidia-driver and libnvidia packages.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no network inside WSL</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Turn off any VPN, restart the computer, and try again. A class pack needs no network.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>WSL has little memory</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Close other programs. To give it more, raise Memory Size in WSL Settings, or memory= in .wslconfig, and restart.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Another release may work on this new card</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>If none does, NVIDIA's TensorFlow container has code for the newest cards, and Google Colab lends a GPU for free.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>cuDNN 9.11 and later dropped GTX 10-series and older cards: `pip install nvidia-cudnn-cu12==9.10.2.21`.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>`tfsetup recommend` says which releases have code for your card.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>If cudnn_cnn_infer64_8.dll lies beside cudnn64_8.dll, it is zlibwapi.dll that is missing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ptxas is missing, so the driver compiles in its place</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Training goes on, so you can leave this. To be rid of it, put the CUDA Toolkit's bin folder on PATH.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>`tfsetup detect` shows whether your processor has AVX. If it has, the Visual C++ runtime is too old.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>`tfsetup detect` shows whether the Visual C++ runtime is installed and whether your processor has AVX.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>`tfsetup detect` shows which CUDA, cuDNN and Visual C++ runtime you have. If the plain `tensorflow` package fails too, it is the Visual C++ runtime.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>If this came while loading a saved model, the model names the GPU. Otherwise your code does, with tf.device.</source>
   <translation type="unfinished" />
  </message>
 </context>
</TS>
