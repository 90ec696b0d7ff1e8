// Package cocoa hears the links and files that macOS opens with the app. It uses
// only the Objective-C runtime, so with the tag standin it builds against GCC's.
package cocoa
