package native

import (
	"errors"

	"fyne.io/fyne/v2/driver"

	"carrom/ui/native/internal/android"
)

func init() {
	Connect(func(request string) (reply string, err error) {
		err = driver.RunNative(func(context any) (err error) { // on a thread that Java knows
			c, ok := context.(*driver.AndroidContext)
			if !ok {
				return errors.ErrUnsupported
			}
			reply, err = android.Call(c.Env, c.Ctx, request)
			return err
		})
		return reply, err
	})
}
