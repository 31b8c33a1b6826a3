// Command empty is the floor that the hook's start-up time is compared with.
package main

func main() {}
