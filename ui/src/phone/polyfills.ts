// What Chromium 87 lacks. tools/oldTelevisions.ts fails the build if the pages need any other.
import 'core-js/es/array/at';
import 'core-js/es/array/find-last-index';
import 'core-js/es/array/to-reversed';
