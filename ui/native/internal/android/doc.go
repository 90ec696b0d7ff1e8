// Package android is the app's side of Android. The Java under java/ calls the
// system, and goes into the APK beside Fyne's activity; the Go calls that Java
// through JNI. With the tag standin, it builds anywhere against the JDK's jni.h.
package android
